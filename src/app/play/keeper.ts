/** What is stored of a session, and when. */
import { messageOf } from "../../core/problem.ts";
import { makeSaveText } from "../../core/save.ts";
import { makeReplayText } from "../files/replay.ts";
import { retireSlot, saveName, writeSlot } from "../files/saves.ts";
import { defaultMode } from "../games.ts";
import type { Screen } from "../screen.ts";
import { say, type Shell, sound } from "../shell.ts";
import { outcomeOf, sealed, type Session } from "./session.ts";

function nameOf<State>({ game, state }: Session<State>, kind: "save" | "autosave"): string {
  return saveName(game.id, game.modeOf(state), kind);
}

/** Says so if it fails, and gives whether it worked. */
function store<State>(shell: Shell, session: Session<State>, name: string): boolean {
  const text = makeSaveText(session.game.rules, session);
  // A game that is over is no better than its last save, which is therefore kept as a backup.
  const ours = outcomeOf(session) === "unfinished" ? session.ours.get(name) : undefined;
  try {
    writeSlot(shell, session.game, name, text, ours);
    session.ours.set(name, text);
    return true;
  } catch (error) {
    say(shell, `Couldn't save to ${shell.ports.storage.describe(name)}: ${messageOf(error)}`);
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

/** Keeps a game that can go on. A finished one's autosave is no longer one to continue. */
function autosave<State>(shell: Shell, session: Session<State>, finished: boolean): void {
  const name = nameOf(session, "autosave");
  if (session.debugging) return;
  if (finished) retireSlot(shell, session.game, name, session.ours.get(name));
  else if (session.moved) store(shell, session, name);
}

/** Adds the session to what `--record` writes. */
function handInRecording<State>(shell: Shell, session: Session<State>): void {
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

/** The parts of a screen that see to its session. `finished` is whether nothing is left to play. */
export function sessionKeeper<State>(
  shell: Shell,
  session: Session<State>,
  finished: () => boolean,
): Required<Pick<Screen, "route" | "hide" | "unsaved" | "close">> {
  const { id, modeOf } = session.game;
  return {
    route() {
      const mode = modeOf(session.state);
      const query = session.moved ? "" : session.request.query?.toString();
      return `/${id}${mode === defaultMode(id) ? "" : `/${mode}`}${query ? `?${query}` : ""}`;
    },
    hide: () => autosave(shell, session, finished()),
    unsaved: () => session.unsaved && !finished(),
    close() {
      autosave(shell, session, finished());
      handInRecording(shell, session);
    },
  };
}
