/** The stage being edited: its undo history, its draft, and saving it. */
import { messageOf } from "../../core/problem.ts";
import type { Stage } from "../../games/battle_city/mod.ts";
import { ask } from "../menus/dialogs.ts";
import type { StageFile } from "../ports.ts";
import { say, type Shell, sound } from "../shell.ts";
import { type Draft, FILE_DRAFTS, writeDraft } from "./drafts.ts";
import { readSheet, setKey, type Sheet } from "./stage_text.ts";

export interface Desk {
  draft: Draft;
  /** Where saving goes. Without one, it is a download. */
  file?: StageFile;
  sheet: Sheet;
  /** Earlier and undone texts, the nearest last. */
  past: string[];
  future: string[];
}

export function newDesk(draft: Draft, file?: StageFile): Desk {
  return { draft, file, sheet: readSheet(draft.name, draft.text), past: [], future: [] };
}

export function isSaved({ draft }: Desk): boolean {
  return draft.text === draft.base;
}

export function keepDraft(shell: Shell, desk: Desk, before = desk.draft.text): void {
  const { key } = desk.draft;
  try {
    if (key.startsWith(FILE_DRAFTS) && isSaved(desk)) shell.ports.storage.remove(key);
    else writeDraft(shell.ports, desk.draft, before);
  } catch (error) {
    say(shell, `Couldn't keep a draft, so save often: ${messageOf(error)}`);
  }
}

function show(shell: Shell, desk: Desk, text: string): void {
  const before = desk.draft.text;
  desk.sheet = readSheet(desk.draft.name, text);
  desk.draft.text = text;
  keepDraft(shell, desk, before);
}

/** Sets a key of the stage, as one step of the history. */
export function change(shell: Shell, desk: Desk, key: keyof Stage, value: unknown): void {
  const before = desk.sheet.text;
  const text = setKey(before, key, value);
  if (text === before) return;
  try {
    show(shell, desk, text);
    desk.past.push(before);
    desk.future = [];
  } catch (error) {
    say(shell, messageOf(error));
  }
}

/** Undoes (from the past to the future) or redoes (the other way). */
export function travel(shell: Shell, desk: Desk, from: string[], to: string[]): void {
  to.push(desk.sheet.text);
  show(shell, desk, from.pop()!);
}

/** Asks first if the file is no longer as it was read. `then` runs once it is saved. */
export function saveStage(shell: Shell, desk: Desk, then?: () => void): void {
  const { draft, file } = desk;
  const attempt = (act: () => void) => {
    try {
      act();
    } catch (error) {
      say(shell, `Couldn't save ${draft.name}: ${messageOf(error)}`);
    }
  };
  const write = () =>
    attempt(() => {
      if (file) file.write(draft.text);
      else shell.ports.browser!.download(draft.name, draft.text);
      draft.base = draft.text;
      keepDraft(shell, desk);
      say(shell, file ? `Saved to ${file.name}` : `Downloaded ${draft.name}`);
      sound(shell, "saved");
      then?.();
    });
  attempt(() => {
    const now = file?.read();
    if (now === undefined || now === draft.base || now === draft.text) return write();
    const line = `${file!.name} has changed since it was opened here.`;
    ask(shell, "Overwrite the file?", [line], "Overwrite", write, "cautious");
  });
}
