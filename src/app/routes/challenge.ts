/** What a challenge link opens: the friend's score, to beat or to watch. Opening it stores nothing. */
import { branchAt } from "../../core/compare.ts";
import { canSteerTwo } from "../devices.ts";
import { firstTryAt } from "../files/first_tries.ts";
import { originOf } from "../files/generated_packs.ts";
import { findMode } from "../games.ts";
import { type JobRunner, openOverGameMenu, withModule } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { challengeRoute } from "../play/address.ts";
import { readCode } from "../play/challenge/code.ts";
import { playChallenge } from "../play/challenge/playback.ts";
import { describeChallenge } from "../play/challenge/words.ts";
import type { Request } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import { replayScreen } from "../play/replay_screen.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { push } from "../stack.ts";
import { loadDays } from "../today/home_items.ts";
import { isDailyGame } from "../today/words.ts";
import { loadGame } from "./load_game.ts";
import { menusOf } from "./stacks.ts";

export async function challengeStack(
  shell: Shell,
  code: string,
  runJob: JobRunner,
): Promise<Screen[]> {
  const challenge = await readCode(code);
  const game = await loadGame(challenge.game);
  const played = await playChallenge(shell.ports, game, challenge, runJob);
  const { setup, timeline, marks } = played;
  const { title, score } = await describeChallenge(game, played);
  const { picture } = game.summarize(timeline.keyframes[0]);
  const mode = findMode(game.id, setup.mode)!;
  const canBeBeaten = mode.goal === "score" || mode.people === 1;
  const date = originOf(setup.pack)?.date;

  /** Nothing of a day's challenge is shown until the player's own first try at it has ended. */
  const isSecret = () =>
    date !== undefined && date >= shell.ports.today() && !firstTryAt(shell, date, game.id)?.result;
  const isToCome = () => date !== undefined && date > shell.ports.today();
  const isBegun = () => date !== undefined && firstTryAt(shell, date, game.id) !== undefined;

  function begin(changes?: Request) {
    const { options, seed, stage, pack } = { ...setup, ...changes };
    const rival = { code, seed, stage, hidesGhost: isSecret() || undefined };
    const request = { mode: setup.mode, options, seed, stage, pack, rival };
    openOverGameMenu(shell, () => newGameScreen(shell, game, request));
  }

  function beatIt() {
    if (isSecret() && isBegun() && isDailyGame(game.id)) {
      const day = { date: date!, game: game.id };
      return openOverGameMenu(
        shell,
        async (runJob) => (await loadDays()).challengeScreen(shell, loadGame, day, runJob),
      );
    }
    if (!challenge.stages) return begin();
    withModule(
      shell,
      import("../packs/linked_stages.ts"),
      (it) => it.storeLinkedStages(shell, challenge, (id) => begin({ pack: { id }, stage: 1 })),
    );
  }

  function beatDetail(): string {
    if (isToCome()) return "That day hasn't begun here yet.";
    if (mode.steersTwo && !canSteerTwo(shell.devices)) return "It needs two sets of keys.";
    if (isSecret() && isBegun()) return "Go on with your first try, which has no ghost.";
    if (date && !isBegun()) {
      return `This counts as your first try.${isSecret() ? " It has no ghost." : ""}`;
    }
    return `The same game, with your friend as a ghost.${
      challenge.stages ? " Its stages stay under Packs." : ""
    }`;
  }

  function watch() {
    const watched = { timeline: branchAt(timeline, timeline.position), marks };
    // Playing on from it would put the friend's points in the player's own table.
    const source = { name: "Replay", isGrowing: () => false, isOnlyWatched: true };
    push(shell.stack, replayScreen(shell, game, watched, source));
  }

  const menu = menuScreen(shell, () => ({
    title: "A friend's challenge",
    picture: isSecret() ? undefined : picture,
    lines: [
      `${title}: ${score}.`,
      ...isSecret() ? ["Play it yourself before you watch, so that it isn't spoilt."] : [],
      ...canBeBeaten ? [] : ["Two people played it, so it has no score to beat."],
    ],
    items: [
      canBeBeaten && {
        label: "Beat it",
        detail: beatDetail(),
        disabled: isToCome() || mode.steersTwo && !canSteerTwo(shell.devices),
        run: beatIt,
      },
      {
        label: "Watch",
        disabled: isSecret(),
        opens: "watch",
        run: watch,
      },
      backItem(shell),
    ],
  }));
  return [...menusOf(shell, game), Object.assign(menu, { route: () => challengeRoute(code) })];
}
