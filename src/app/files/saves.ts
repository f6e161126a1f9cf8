/** Where saves are kept, and which one Continue takes. */
import { expectValue, messageOf } from "../../core/problem.ts";
import { parseSaveText, type Save } from "../../core/save.ts";
import type { Game } from "../game.ts";
import { defaultMode, type GameId } from "../games.ts";
import type { Shell } from "../shell.ts";
import { backupName, replaceFile } from "./keep.ts";

export type SaveKind = "save" | "autosave" | "earlier save" | "earlier autosave";

/** A save that is there, though it may not be readable. */
export interface Slot {
  game: GameId;
  mode: string;
  kind: SaveKind;
  name: string;
  /** When it was written, or 0 if not even that can be read. */
  time: number;
}

export function saveName(game: GameId, mode: string, kind: SaveKind): string {
  const stem = `saves/${mode === defaultMode(game) ? game : `${game}-${mode}`}`;
  const name = `${stem}${kind.endsWith("autosave") ? ".auto" : ""}.json`;
  return kind.startsWith("earlier") ? backupName(name) : name;
}

function readStored(shell: Shell, name: string) {
  return shell.stranded.get(name) ?? shell.ports.storage.read(name);
}

/** The saves of these kinds that exist for a mode, newest first. */
export function findSlots(
  shell: Shell,
  game: GameId,
  mode: string,
  kinds: SaveKind[] = ["autosave", "save"],
): Slot[] {
  return kinds.flatMap((kind) => {
    const slot = { game, mode, kind, name: saveName(game, mode, kind) };
    try {
      const stored = readStored(shell, slot.name);
      return stored ? [{ ...slot, time: stored.time }] : [];
    } catch {
      return [{ ...slot, time: 0 }];
    }
  }).sort((a, b) => b.time - a.time);
}

/** Throws a message that names the file and the cause if it can't be used. */
export function readSlot<State>(
  shell: Shell,
  game: Game<State>,
  { name }: Slot,
): { save: Save<State>; text: string } {
  const file = shell.ports.storage.describe(name);
  let text: string;
  try {
    text = readStored(shell, name)?.text ?? "";
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
  return { save: expectValue(file, parseSaveText(game.rules, text)), text };
}

/**
 * Writes a save over `ours`, the text that this game last had under that name. Any other text
 * there is another game's, and is kept as the backup. Throws if storage fails, though the save can
 * still be continued in this run. Gives the new name of a file that was in the way.
 */
export function writeSlot<State>(
  shell: Shell,
  game: Game<State>,
  name: string,
  text: string,
  ours: string | undefined,
): string | undefined {
  shell.stranded.set(name, { text, time: shell.ports.time() });
  const kept = replaceFile(shell.ports, name, text, {
    readable: (old) => old === ours || parseSaveText(game.rules, old).ok,
    superseded: (old) => old === ours,
  });
  shell.stranded.delete(name);
  return kept;
}

/** Such as "the autosave from 5 minutes ago". */
export function describeSlot(shell: Shell, { kind, time }: Slot): string {
  const minutes = Math.floor((shell.ports.time() - time) / 60_000);
  const [count, unit] = minutes >= 2880
    ? [Math.floor(minutes / 1440), "days"]
    : minutes >= 120
    ? [Math.floor(minutes / 60), "hours"]
    : [minutes, "minutes"];
  if (time === 0) return `the ${kind}`;
  return `the ${kind} from ${count < 2 ? "a moment" : `${count} ${unit}`} ago`;
}
