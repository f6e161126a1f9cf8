/** One day's page: its three challenges and how they went. It stays open under each of them. */
import { listEntries } from "../files/entries.ts";
import { firstTryAt, openDiary, streakOn } from "../files/first_tries.ts";
import { firstId } from "../files/game_ids.ts";
import { dailyPack } from "../files/generated_packs.ts";
import { GAME_IDS, type GameId, isGameId } from "../games.ts";
import { type JobRunner, notLoaded, openOverGameMenu } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { say } from "../notices.ts";
import type { GameLoader } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { counted } from "../words.ts";
import { CHALLENGES, detailOf, resultOf } from "./words.ts";

async function puzzleScreen(shell: Shell, date: string, id?: string): Promise<Screen> {
  return (await import("../castle/learn/puzzle.ts").catch(notLoaded)).dayPuzzle(shell, date, id);
}

/** Resumes the day's first try if it is unfinished, and otherwise starts a new game. */
async function challengeScreen(
  shell: Shell,
  loadGame: GameLoader,
  { date, game: id }: { date: string; game: GameId },
  runJob: JobRunner,
): Promise<Screen> {
  if (id === "castle") return puzzleScreen(shell, date);
  const game = await loadGame(id);
  const first = firstTryAt(shell, date, id);
  if (first && !first.result) {
    const left = listEntries(shell, id).filter((entry) => firstId(entry.id) === first.id);
    const { storedGameScreen } = await import("../play/resume.ts").catch(notLoaded);
    if (left.length > 0) return storedGameScreen(shell, game, left, runJob);
    say(shell.notices, "Your first try is no longer stored here, so this is practice.");
  }
  return newGameScreen(shell, game, { pack: dailyPack(date) });
}

export function describeStreak(streak: number): string {
  return streak > 0
    ? `Your streak is ${counted(streak, "day")}.`
    : "Finish one today to start a streak.";
}

export function dayMenu(shell: Shell, loadGame: GameLoader, date: string): Screen {
  let diary = openDiary(shell);
  const open = (game: GameId) =>
    openOverGameMenu(shell, (runJob) => challengeScreen(shell, loadGame, { date, game }, runJob));

  const menu = menuScreen(shell, () => ({
    title: dailyPack(date).title!,
    lines: [
      "The same for everyone. After a first try, it's practice.",
      describeStreak(streakOn(diary, shell.ports.today())),
    ],
    items: [
      ...GAME_IDS.map((game) => ({
        id: game,
        label: CHALLENGES[game].label,
        value: resultOf(diary(date)[game]),
        detail: detailOf(game, diary(date)[game]),
        run: () => open(game),
      })),
      { ...backItem(shell), keys: ["q"] },
    ],
  }));

  return Object.assign(menu, {
    isGameMenu: true,
    route: () => `/today/${date}`,
    openNamed(name: string) {
      if (isGameId(name)) open(name);
      else openOverGameMenu(shell, () => puzzleScreen(shell, date, name));
    },
    reveal() {
      diary = openDiary(shell);
      menu.select!(GAME_IDS.find((game) => !diary(date)[game]?.result) ?? "Back");
    },
  });
}

/** A day's page, with the challenge of `game` over it if that is given. */
export async function dayScreens(
  shell: Shell,
  loadGame: GameLoader,
  { date, game }: { date: string; game?: GameId },
  runJob: JobRunner,
): Promise<Screen[]> {
  const menu = dayMenu(shell, loadGame, date);
  return game ? [menu, await challengeScreen(shell, loadGame, { date, game }, runJob)] : [menu];
}
