/** One game in progress: its state and its recording. */
import { addMark, hashState, type Mark, type Save } from "../../core/save.ts";
import { addTurn, makeReplayText, type Segment, startSegment } from "../files/replay.ts";
import type { Game, Request } from "../game.ts";

export interface Session<State> extends Save<State> {
  game: Game<State>;
  /** What began it, and so what begins it again. */
  request: Request;
  /** How it opens: at once, waiting for the first key, or under the pause menu. */
  opening: "running" | "ready" | "paused";
  /** The last one is still being recorded. */
  segments: Segment[];
  /** Whether a person has ever moved in it, and so whether it is worth an autosave. */
  moved: boolean;
  /** Whether one has moved since it was last saved or loaded. */
  unsaved: boolean;
  /** Debug mode writes no autosave. */
  debugging?: boolean;
  /** The text that it last read or wrote under each name. */
  ours: Map<string, string>;
}

export function newSession<State>(
  game: Game<State>,
  save: Save<State>,
  request: Request = { mode: game.modeOf(save.state) },
): Session<State> {
  return {
    ...save,
    game,
    request,
    opening: "running",
    segments: [startSegment(game.rules, save)],
    moved: false,
    unsaved: false,
    ours: new Map(),
  };
}

export function outcomeOf<State>({ game, state }: Session<State>) {
  return game.rules.standing(state).outcome;
}

/** Records a turn that has been played, and takes the state that it led to. */
export function recordTurn<State>(session: Session<State>, turn: string, state: State): void {
  addTurn(session.segments.at(-1)!, turn);
  session.state = state;
}

export function noteMove<State>(session: Session<State>): void {
  session.moved = session.unsaved = true;
}

/** Makes a change that is no turn, such as a cheat or the next stage. `change` may work in place. */
export function intervene<State>(session: Session<State>, change: () => State, mark?: Mark): void {
  const segments = sealed(session);
  if (segments.at(-1)!.runs.length === 0) segments.pop();
  session.state = change();
  if (mark) session.marks = addMark(session.marks, mark);
  segments.push(startSegment(session.game.rules, session));
}

export function enterDebugMode<State>(session: Session<State>): void {
  session.debugging = true;
  intervene(session, () => session.state, "debug");
}

/** The segments, with the last brought up to the present state. */
export function sealed<State>({ game, segments, state }: Session<State>): Segment[] {
  segments.at(-1)!.hash = hashState(game.rules, state);
  return segments;
}

export function replayText<State>(session: Session<State>): string {
  return makeReplayText(session.game.rules, sealed(session));
}
