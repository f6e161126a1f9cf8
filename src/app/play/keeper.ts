/**
 * The one place that decides when a game in play is stored. It watches the game's log and marks, so
 * a screen only plays turns.
 */
import { hashState } from "../../core/save.ts";
import { newId } from "../files/game_ids.ts";
import { mark, type Playthrough } from "../files/playthrough.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { routeOf } from "./address.ts";
import type { Launch } from "./game.ts";
import { finishGame } from "./results.ts";
import { recordGame, storeGame } from "./saver.ts";

/** The most play that is lost if the program dies without warning. */
const STORE_EVERY_MS = 10_000;

export interface Keeping {
  /** Whether nothing is left to play. A won stage with more to come is not finished. */
  isFinished(): boolean;
  /** Set if the game is online. */
  seat?: { role: "host" | "guest"; player: number };
}

/** Makes a game's screen store its game, and gives an offline game its address. */
export function keepingGame<State, S extends Screen>(
  shell: Shell,
  launch: Launch<State>,
  screen: S,
  { isFinished, seat }: Keeping,
): S {
  const { game, playthrough } = launch;
  const { update, close } = screen;
  const wasOver = isFinished();
  let ending = playthrough.finished && hashState(game.rules, playthrough.timeline.state);
  let seen = { timeline: playthrough.timeline, position: playthrough.timeline.position };
  let last = { at: shell.now, milestone: milestoneOf(true), marks: playthrough.marks };

  /** A game is stored at once when this changes. In a board game it changes with every move. */
  function milestoneOf(onTop: boolean): string {
    const { timeline: { rules, state, position, stageStarts }, marks, stored } = playthrough;
    const progress = rules.pastOf ? position : stageStarts.length;
    const isFirstMove = playthrough.worthStoring && !stored;
    return [progress, rules.standing(state).outcome, marks, isFirstMove, onTop].join();
  }

  /** A host keeps whatever is played. Otherwise only a person at this device starts a game's entry. */
  function hasPlayed(): boolean {
    const { timeline } = playthrough;
    const from = timeline === seen.timeline ? seen.position : timeline.position;
    seen = { timeline, position: timeline.position };
    return timeline.log.slice(from, timeline.position).some((_, index) =>
      seat?.role === "host" || game.isOwnTurn(timeline, from + index, seat?.player)
    );
  }

  function watch(onTop: boolean, isUrgent = false) {
    const { timeline, stored } = playthrough;
    const hasChanged = timeline.position !== seen.position || playthrough.marks !== last.marks;
    const isLookingBack = timeline.rules.pastOf && stored?.entry.finished &&
      timeline.position < timeline.log.length;
    if (hasPlayed() || stored && hasChanged) playthrough.worthStoring = true;
    const isAtEnding = ending && hasChanged && ending === hashState(timeline.rules, timeline.state);
    if (isLookingBack || isAtEnding) playthrough.worthStoring = false;
    if (isAtEnding) playthrough.finished = true;
    if (timeline.rules.standing(timeline.state).outcome === "unfinished") {
      playthrough.finished = false;
    } else if (isFinished() && !playthrough.finished) {
      const counts = playthrough.worthStoring || Boolean(stored) && !wasOver;
      if (counts || stored) finishGame(shell, launch, { counts, takenBack: Boolean(ending) });
      ending = hashState(timeline.rules, timeline.state);
      playthrough.finished = true;
    }
    const isDue = shell.now - last.at >= STORE_EVERY_MS || milestoneOf(onTop) !== last.milestone;
    if (!isDue && !isUrgent) return;
    storeGame(shell, game, playthrough, { hurry: onTop && !isUrgent });
    last = { at: shell.now, milestone: milestoneOf(onTop), marks: playthrough.marks };
  }

  return Object.assign(screen, {
    route: seat ? undefined : () => routeOf(launch),
    hasUnsavedPlay: () =>
      playthrough.marks.includes("debug") && playthrough.worthStoring && !playthrough.finished,
    update(onTop: boolean) {
      const wake = update?.(onTop);
      watch(onTop);
      return wake;
    },
    store: () => watch(false, true),
    close() {
      close?.();
      watch(false, true);
      recordGame(shell, game, playthrough);
    },
  });
}

/** Debug mode plays a game of its own, so that it can't touch the entry or the result of a real one. */
export function startDebugging<State>(
  { ports }: Pick<Shell, "ports">,
  playthrough: Playthrough<State>,
): void {
  if (playthrough.marks.includes("debug")) return;
  mark(playthrough, "debug");
  playthrough.id = newId(ports);
  playthrough.stored = undefined;
  playthrough.worthStoring = false;
}
