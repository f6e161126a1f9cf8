/** One game in progress: its state, its recording, and what is stored of it when. */
import { messageOf } from "../../core/problem.ts";
import { addMark, hashState, makeSaveText, type Mark, type Save } from "../../core/save.ts";
import { backupName } from "../files/keep.ts";
import { addTurn, makeReplayText, type Segment, startSegment } from "../files/replay.ts";
import { saveName, writeSlot } from "../files/saves.ts";
import type { Game, Request } from "../game.ts";
import { say, type Shell, sound } from "../shell.ts";

export interface Session<State> extends Save<State> {
  game: Game<State>;
  /** What began it, and so what begins it again. */
  request: Request;
  /** How it opens: at once, waiting for the first key, or under the pause menu. */
  opening: "running" | "ready" | "paused";
  /** The last one is still being recorded. */
  segments: Segment[];
  /** Whether a person has moved in it at all, and since it was last saved or loaded. */
  moved: boolean;
  unsaved: boolean;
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

function sealed<State>({ game, segments, state }: Session<State>): Segment[] {
  segments.at(-1)!.hash = hashState(game.rules, state);
  return segments;
}

export function replayText<State>(session: Session<State>): string {
  return makeReplayText(session.game.rules, sealed(session));
}

function nameOf<State>({ game, state }: Session<State>, kind: "save" | "autosave"): string {
  return saveName(game.id, game.modeOf(state), kind);
}

/** Says so if it fails, and gives whether it worked. */
function store<State>(shell: Shell, session: Session<State>, name: string): boolean {
  const { describe } = shell.ports.storage;
  const text = makeSaveText(session.game.rules, session);
  try {
    const kept = writeSlot(shell, session.game, name, text, session.ours.get(name));
    // The game's menu offers a backup, so only a file that no menu will show needs a word.
    if (kept && kept !== backupName(name)) {
      say(shell, `The unreadable file that was there is now ${describe(kept)}`);
    }
    session.ours.set(name, text);
    return true;
  } catch (error) {
    say(shell, `Couldn't save to ${describe(name)}: ${messageOf(error)}`);
    return false;
  }
}

export function save<State>(shell: Shell, session: Session<State>): void {
  const name = nameOf(session, "save");
  if (!store(shell, session, name)) return sound(shell, "refuse");
  session.unsaved = false;
  say(shell, `Saved to ${shell.ports.storage.describe(name)}`);
  sound(shell, "saved");
}

/** Keeps a game that can go on. A finished one takes its own autosave away. */
export function autosave<State>(shell: Shell, session: Session<State>, finished: boolean): void {
  if (session.marks.includes("debug")) return;
  const name = nameOf(session, "autosave");
  if (!finished) return void (session.moved && store(shell, session, name));
  if (!session.ours.has(name)) return;
  const { storage } = shell.ports;
  shell.stranded.delete(name);
  try {
    if (storage.read(name)?.text === session.ours.get(name)) storage.remove(name);
  } catch {
    // It stays, and Continue offers an earlier moment of the game: no loss.
  }
}

/** Adds the session to what `--record` writes. */
export function handInRecording<State>(shell: Shell, session: Session<State>): void {
  const record = shell.ports.terminal?.record;
  if (!record) return;
  const { id, rules } = session.game;
  const segments = [...shell.recorded.get(id) ?? [], ...sealed(session)];
  shell.recorded.set(id, segments);
  try {
    record(id, makeReplayText(rules, segments));
  } catch (error) {
    say(shell, `Couldn't write the replay: ${messageOf(error)}`);
  }
}
