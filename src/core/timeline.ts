/**
 * One game's state and the log of turns that led to it. Play, replays, previews, rewind and undo
 * all move a timeline, and nothing else advances a game.
 */
import { clamp } from "./grid.ts";
import type { Command, GameEvent, Rules, Turn } from "./rules.ts";

/** A seek plays at most this many turns, and an hour of play keeps 360 copies of its state. */
export const KEYFRAME_TURNS = 600;

/** The one command that every game has. It puts another state in place, as after an edited save. */
export interface LoadCommand<State> extends Command {
  command: "load";
  state: State;
}

export interface Timeline<State> {
  readonly rules: Rules<State>;
  /** The state after the first `position` turns. The next turn may change it in place. */
  state: State;
  position: number;
  /**
   * Every turn. After a seek backward, the turns from `position` on are the future, which can be
   * played again.
   */
  readonly log: Turn[];
  /** A copy of the state at every multiple of `KEYFRAME_TURNS`. The first is the game's start. */
  readonly keyframes: State[];
  /** The positions at which a stage or a wave begins, in order. The first is 0. */
  readonly stageStarts: number[];
}

export function loadCommand<State>(state: State): LoadCommand<State> {
  return { command: "load", state };
}

export function isLoad<State>(turn: Turn): turn is LoadCommand<State> {
  return typeof turn !== "string" && turn.command === "load";
}

/** A timeline whose log starts at `state`. */
export function newTimeline<State>(rules: Rules<State>, state: State): Timeline<State> {
  return { rules, state, position: 0, log: [], keyframes: [rules.copy(state)], stageStarts: [0] };
}

/**
 * A timeline that stands at `state`. If the state records its own past, as Castle's does, the log
 * has those turns.
 */
export function timelineAt<State>(rules: Rules<State>, state: State): Timeline<State> {
  const { start, turns } = rules.pastOf?.(state) ?? { start: state, turns: [] };
  const timeline = newTimeline(rules, start);
  for (const turn of turns) playTurn(timeline, turn);
  return timeline;
}

function applyTurn<State>(timeline: Timeline<State>, turn: Turn): GameEvent[] {
  const { rules } = timeline;
  const { state, events } = isLoad<State>(turn)
    ? { state: rules.copy(turn.state), events: [] }
    : rules.advance(timeline.state, turn);
  timeline.state = state;
  timeline.position++;
  return events;
}

/**
 * Plays a new turn, and discards any turns that were logged after this position. Throws if the
 * rules refuse it.
 */
export function playTurn<State>(timeline: Timeline<State>, turn: Turn): GameEvent[] {
  const { rules, log, keyframes, stageStarts } = timeline;
  cutFuture(timeline);
  const events = applyTurn(timeline, turn);
  // Most ticks repeat the one before. Sharing its string keeps a long log small.
  const last = log.at(-1);
  log.push(turn === last ? last : turn);
  if (log.length % KEYFRAME_TURNS === 0) keyframes.push(rules.copy(timeline.state));
  if (isLoad(turn) || rules.isStageStart(timeline.state)) stageStarts.push(log.length);
  return events;
}

export function hasFuture<State>({ position, log }: Timeline<State>): boolean {
  return position < log.length;
}

/** Plays the turn that the log has at the current position. The timeline must not be at its end. */
export function playLogged<State>(timeline: Timeline<State>): GameEvent[] {
  return applyTurn(timeline, timeline.log[timeline.position]);
}

/** Goes to the state after so many turns, or to the nearer end of the log. The log stays whole. */
export function seek<State>(timeline: Timeline<State>, position: number): void {
  const target = clamp(position, 0, timeline.log.length);
  const keyframe = Math.floor(target / KEYFRAME_TURNS);
  if (target < timeline.position || timeline.position < keyframe * KEYFRAME_TURNS) {
    timeline.state = timeline.rules.copy(timeline.keyframes[keyframe]);
    timeline.position = keyframe * KEYFRAME_TURNS;
  }
  while (timeline.position < target) playLogged(timeline);
}

export function cutFuture<State>(timeline: Timeline<State>): void {
  if (!hasFuture(timeline)) return;
  const { position, log, keyframes, stageStarts } = timeline;
  log.length = position;
  keyframes.length = Math.floor(position / KEYFRAME_TURNS) + 1;
  stageStarts.length = stageStarts.findLastIndex((start) => start <= position) + 1;
}

/** Where the stage or wave began that is in play at `position`. */
export function stageStartAt<State>({ stageStarts }: Timeline<State>, position: number): number {
  return stageStarts.findLast((start) => start <= position) ?? 0;
}

/** A copy of the timeline, whose log ends at the current position. */
export function branch<State>(timeline: Timeline<State>): Timeline<State> {
  const { rules, state, log, keyframes, stageStarts } = timeline;
  if (rules.pastOf) return timelineAt(rules, state);
  const other = {
    ...timeline,
    state: rules.copy(state),
    log: [...log],
    keyframes: [...keyframes],
    stageStarts: [...stageStarts],
  };
  cutFuture(other);
  return other;
}

/** A second timeline that shares this one's log, and has a state and a position of its own. */
export function follower<State>(timeline: Timeline<State>): Timeline<State> {
  return { ...timeline, state: timeline.rules.copy(timeline.state) };
}
