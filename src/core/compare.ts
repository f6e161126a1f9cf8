/**
 * The one way to tell whether one moment of a game follows another. Only a log proves that, or, for
 * a save with no log, the recorded hash of an ancestor. Tick counts prove nothing.
 */
import { hashOf } from "./canonical.ts";
import type { Turn } from "./rules.ts";
import { hashState } from "./save.ts";
import {
  branch,
  isLoad,
  KEYFRAME_TURNS,
  loadCommand,
  playLogged,
  playTurn,
  seek,
  type Timeline,
  timelineAt,
} from "./timeline.ts";

/** Where a game stands, with as much of its past as is known. */
export interface Moment<State> {
  timeline: Timeline<State>;
  ancestors?: string[];
}

/** `apart` means that neither can be proved to follow the other. */
export type Relation = "same" | "earlier" | "later" | "apart";

/**
 * Says whether `a` is the same as `b`, earlier, later or apart. Unless they are apart, the result's
 * `timeline` stands at the later moment and holds both logs.
 */
export function compare<State>(
  a: Moment<State>,
  b: Moment<State>,
): { relation: Relation; timeline?: Timeline<State> } {
  const onward = continuation(a, b);
  const timeline = onward ?? continuation(b, a);
  if (hashAt(a.timeline) !== hashAt(b.timeline)) {
    return { relation: onward ? "earlier" : timeline ? "later" : "apart", timeline };
  }
  const longer = a.timeline.position >= b.timeline.position ? a : b;
  return { relation: "same", timeline: timeline ?? longer.timeline };
}

/** The hash of the state at which a timeline stands. */
export function hashAt<State>({ rules, state }: Timeline<State>): string {
  return hashState(rules, state);
}

/** How many turns into its log the timeline was in this state. Undefined if it never was. */
export function positionOf<State>(timeline: Timeline<State>, state: State): number | undefined {
  const { rules, keyframes, log, position } = timeline;
  const hash = hashState(rules, state);
  const ticksAhead = (from: State) => rules.standing(state).ticks - rules.standing(from).ticks;
  const isWanted = (it: State) => ticksAhead(it) === 0 && hashState(rules, it) === hash;
  if (isWanted(timeline.state)) return position;

  const scan = branch(timeline);
  for (let start = 0; start < position; start += KEYFRAME_TURNS) {
    const end = Math.min(start + KEYFRAME_TURNS, position);
    const ahead = ticksAhead(keyframes[start / KEYFRAME_TURNS]);
    // Without a command, each turn adds at most one tick. So a stretch can be skipped if the wanted
    // state's tick is outside it.
    const hasCommand = log.slice(start, end).some((turn) => typeof turn !== "string");
    if (!hasCommand && (ahead < 0 || ahead > KEYFRAME_TURNS)) continue;
    for (seek(scan, start); scan.position < end; playLogged(scan)) {
      if (isWanted(scan.state)) return scan.position;
    }
  }
}

/** A second timeline, with the same past as far as a position, and no future. */
export function branchAt<State>(timeline: Timeline<State>, position: number): Timeline<State> {
  const other = branch(timeline);
  seek(other, position);
  return branch(other);
}

/**
 * A timeline that ends at `state`. If `past` went through that state, this is `past` cut off there.
 * Otherwise it is all of `past`, and then a command that loads the state.
 */
export function timelineVia<State>(past: Timeline<State>, state: State): Timeline<State> {
  if (past.rules.pastOf) return timelineAt(past.rules, state);
  const position = positionOf(past, state);
  const timeline = branchAt(past, position ?? past.position);
  if (position === undefined) playTurn(timeline, loadCommand(state));
  return timeline;
}

function turnsOf<State>({ log, position }: Timeline<State>, from = 0): Turn[] {
  return log.slice(from, position);
}

function begins(turns: Turn[], beginning: Turn[]): boolean {
  const isSame = (a: Turn, b?: Turn) => a === b || typeof b === "object" && hashOf(a) === hashOf(b);
  return beginning.every((turn, index) => isSame(turn, turns[index]));
}

/**
 * Joins two logs into one timeline, or returns undefined if `later` doesn't continue `earlier`. The
 * two logs need not start at the same point of the game.
 */
function join<State>(
  earlier: Timeline<State>,
  later: Timeline<State>,
): Timeline<State> | undefined {
  const inLater = positionOf(later, earlier.keyframes[0]);
  if (inLater !== undefined) {
    return begins(turnsOf(later, inLater), turnsOf(earlier)) ? later : undefined;
  }
  const inEarlier = positionOf(earlier, later.keyframes[0]);
  if (inEarlier === undefined || !begins(turnsOf(later), turnsOf(earlier, inEarlier))) return;
  const whole = branch(earlier);
  for (const turn of turnsOf(later, earlier.position - inEarlier)) playTurn(whole, turn);
  return whole;
}

function continuation<State>(
  { timeline: earlier }: Moment<State>,
  { timeline: later, ancestors }: Moment<State>,
): Timeline<State> | undefined {
  const joined = join(earlier, later);
  if (joined) return joined;
  if (later.position === 0 && ancestors?.includes(hashAt(earlier))) {
    return timelineVia(earlier, later.state);
  }
  // `earlier` may end by loading a save that `later` reached by playing. Then the load is dropped,
  // and the two logs are joined without it.
  const endsInJump = earlier.position > 0 && isLoad(earlier.log[earlier.position - 1]);
  if (!endsInJump || positionOf(later, earlier.state) === undefined) return undefined;
  return join(branchAt(earlier, earlier.position - 1), later);
}
