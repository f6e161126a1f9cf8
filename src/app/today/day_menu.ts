/**
 * One day's page: its three challenges and how they went. The page stays open under a challenge
 * that is being played, so that leaving the game returns here.
 */
import { type Entry, listEntries } from "../files/entries.ts";
import { type FirstTry, firstTryAt, openDiary, streakOn } from "../files/first_tries.ts";
import { firstId } from "../files/game_ids.ts";
import { dailyPack } from "../files/generated_packs.ts";
import { type JobRunner, notLoaded, openOverGameMenu, whileLoading } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { say } from "../notices.ts";
import type { GameLoader } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { counted } from "../words.ts";
import {
  CHALLENGES,
  DAILY_GAMES,
  type DailyGame,
  detailOf,
  isDailyGame,
  resultOf,
} from "./words.ts";

const PUZZLE_ID = /^[\da-f]+$/;

async function puzzleScreen(shell: Shell, date: string, id?: string): Promise<Screen> {
  return (await import("../castle/learn/puzzle.ts").catch(notLoaded)).dayPuzzle(shell, date, id);
}

/** The stored copies of a first try, the latest first. */
function entriesOf(shell: Shell, game: DailyGame, first: FirstTry): Entry[] {
  return listEntries(shell, game).filter((entry) => firstId(entry.id) === first.id);
}

/** Resumes the day's first try if it is unfinished, and otherwise starts a new game. */
export async function challengeScreen(
  shell: Shell,
  loadGame: GameLoader,
  { date, game: id }: { date: string; game: DailyGame },
  runJob: JobRunner,
): Promise<Screen> {
  if (id === "castle") return puzzleScreen(shell, date);
  const game = await loadGame(id);
  const first = firstTryAt(shell, date, id);
  if (first && !first.result) {
    const left = entriesOf(shell, id, first);
    const { storedGameScreen } = await import("../play/resume.ts").catch(notLoaded);
    if (left.length > 0) return storedGameScreen(shell, game, left, runJob);
    say(shell.notices, "Your first try is no longer stored here, so this is practice.");
  }
  return newGameScreen(shell, game, { pack: dailyPack(date) });
}

function shareFirstTry(shell: Shell, loadGame: GameLoader, id: DailyGame, first: FirstTry): void {
  const entry = entriesOf(shell, id, first)
    .find((it) => it.finished && it.standing?.score === first.result?.score);
  if (!entry) return say(shell.notices, "That game is no longer stored here as it ended.");
  const load = async (runJob: JobRunner) => {
    const [game, { shareResult }, { readPlaythrough }] = await Promise.all([
      loadGame(id),
      import("../play/challenge/share.ts").catch(notLoaded),
      import("../play/reopen.ts").catch(notLoaded),
    ]);
    const playthrough = await readPlaythrough(shell, game, entry, runJob);
    return () => shareResult(shell, { game, playthrough, opening: "waiting" });
  };
  whileLoading(shell, load, (share) => share());
}

export function describeStreak(streak: number): string {
  return streak > 0
    ? `Your streak is ${counted(streak, "day")}.`
    : "Finish one of today's to start a streak.";
}

export function dayMenu(shell: Shell, loadGame: GameLoader, date: string): Screen {
  let diary = openDiary(shell);
  const open = (game: DailyGame) =>
    openOverGameMenu(shell, (runJob) => challengeScreen(shell, loadGame, { date, game }, runJob));

  function shareItem(game: DailyGame) {
    const first = diary(date)[game];
    return game !== "castle" && first?.result && {
      label: `Share the ${CHALLENGES[game].label}`,
      detail: "Your first try, as a link to watch or to beat.",
      run: () => shareFirstTry(shell, loadGame, game, first),
    };
  }

  const menu = menuScreen(shell, () => ({
    title: dailyPack(date).title!,
    lines: [
      "The same for everyone. After a first try, it's practice.",
      date === shell.ports.today()
        ? describeStreak(streakOn(diary, date))
        : "Only today's challenge adds to a streak.",
    ],
    items: [
      ...DAILY_GAMES.map((game) => ({
        id: game,
        label: CHALLENGES[game].label,
        value: resultOf(game, diary(date)[game]),
        detail: detailOf(game, diary(date)[game]),
        run: () => open(game),
      })),
      ...DAILY_GAMES.map(shareItem),
      { ...backItem(shell), keys: ["q"] },
    ],
  }));

  return Object.assign(menu, {
    isGameMenu: true,
    route: () => `/today/${date}`,
    openNamed(name: string) {
      if (isDailyGame(name)) open(name);
      else if (PUZZLE_ID.test(name)) openOverGameMenu(shell, () => puzzleScreen(shell, date, name));
    },
    reveal() {
      diary = openDiary(shell);
      menu.select!(DAILY_GAMES.find((game) => !diary(date)[game]?.result) ?? "Back");
    },
  });
}

/**
 * The screens that open a day's page. If `game` is given, that challenge starts over the page. If
 * `selected` is given, that challenge's item is only selected.
 */
export async function dayScreens(
  shell: Shell,
  loadGame: GameLoader,
  { date, game, selected }: { date: string; game?: DailyGame; selected?: DailyGame },
  runJob: JobRunner,
): Promise<Screen[]> {
  const menu = dayMenu(shell, loadGame, date);
  if (selected) menu.select!(selected);
  return game ? [menu, await challengeScreen(shell, loadGame, { date, game }, runJob)] : [menu];
}
