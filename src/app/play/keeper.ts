/**
 * The one place that decides when a game in play is stored. It watches the game's log and marks, so
 * a screen only plays turns.
 */
import { newId } from "../files/game_ids.ts";
import { mark, type Playthrough } from "../files/playthrough.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { routeOf } from "./address.ts";
import type { Launch } from "./game.ts";
import { recordGame } from "./recorder.ts";
import { enterResult } from "./results.ts";
import { storeGame } from "./saver.ts";

/** The most play that is lost if the program dies without warning. */
const STORE_EVERY_MS = 10_000;

export interface Keeping {
  /** Whether nothing is left to play. A won stage with more to come is not finished. */
  isFinished(): boolean;
  /** Called each time that the game has been stored. */
  onStored?(): void;
}

/** Makes a game's screen store its game, and gives an offline game its address. */
export function keepingGame<State, S extends Screen>(
  shell: Shell,
  launch: Launch<State>,
  screen: S,
  { isFinished, onStored }: Keeping,
): S {
  const { game, playthrough } = launch;
  const seat = launch.room?.seat;
  const { update, close } = screen;
  let seen = { timeline: playthrough.timeline, position: playthrough.timeline.position };
  let last = { at: shell.now, milestone: "" };
  let isPlayed = false;
  /** Whether the game has finished, and its result has yet to be stored. */
  let isResultDue = false;

  /**
   * Whether a turn that makes the game worth storing has been played since the last call. For a
   * host, any turn counts. Otherwise a person at this device must have played it.
   */
  function hasNewOwnTurn(): boolean {
    const { timeline } = playthrough;
    const from = timeline === seen.timeline ? seen.position : timeline.position;
    seen = { timeline, position: timeline.position };
    return timeline.log.slice(from, timeline.position).some((_, index) =>
      seat?.role === "host" || game.isOwnTurn(timeline, from + index, seat?.player)
    );
  }

  function storeIfDue(onTop: boolean, isUrgent = false) {
    const { timeline: { rules, state, position, log, stageStarts }, marks, stored } = playthrough;
    const { outcome } = rules.standing(state);
    isPlayed = hasNewOwnTurn() || isPlayed;
    const isWorthStoring = isPlayed || stored !== undefined;
    if (outcome === "unfinished") playthrough.finished = isResultDue = false;
    else if (isFinished() && !playthrough.finished) {
      playthrough.finished = true;
      isResultDue = isWorthStoring;
    }

    // The game is stored at once when anything in `milestone` changes. In a board game, that is at
    // every move.
    const progress = rules.pastOf ? position : stageStarts.length;
    const milestone = [progress, outcome, playthrough.finished, marks, isWorthStoring, onTop]
      .join();
    if (!isUrgent && milestone === last.milestone && shell.now - last.at < STORE_EVERY_MS) return;
    last = { at: shell.now, milestone };
    // Stepping back through a finished board game changes nothing until a new move is made.
    const isLookingBack = rules.pastOf && stored?.entry.finished && position < log.length;
    if (!isWorthStoring || isLookingBack) return;
    // An entry is marked as finished only once its result is stored, so a failure is tried again.
    isResultDue &&= !enterResult(shell, launch);
    const finished = playthrough.finished && !isResultDue;
    storeGame(shell, game, playthrough, { finished, hurry: onTop && !finished });
    onStored?.();
  }

  function hasUnsavedPlay(): boolean {
    const { marks, finished, landmarks, timeline } = playthrough;
    const isSaved = landmarks?.at(-1) === timeline.position;
    return marks.includes("debug") && isPlayed && !finished && !isSaved;
  }

  return Object.assign(screen, {
    route: seat ? undefined : () => routeOf(launch),
    hasUnsavedPlay,
    update(onTop: boolean) {
      const wake = update?.(onTop);
      storeIfDue(onTop);
      return wake;
    },
    store: () => storeIfDue(false, true),
    close() {
      close?.();
      storeIfDue(false, true);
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
}
