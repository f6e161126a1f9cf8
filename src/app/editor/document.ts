/** The stage being edited: its undo history, its draft, and saving it. */
import { messageOf } from "../../core/problem.ts";
import type { Stage } from "../../games/battle_city/mod.ts";
import { ask } from "../menus/dialogs.ts";
import { say, tryStoring } from "../notices.ts";
import type { StageFile } from "../ports.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { type Draft, FILE_DRAFTS, removeDraft, writeDraft } from "./drafts.ts";
import { readStageText, setKey, type StageText } from "./stage_text.ts";

export interface EditorDocument {
  draft: Draft;
  /** The file that Save writes. If there is none, Save makes a download. */
  file?: StageFile;
  parsed: StageText;
  /** Earlier and undone texts, the nearest last. */
  past: string[];
  future: string[];
  /** The stage as it was when it was rated, for as long as that rating's marks are on the map. */
  marked?: Stage;
}

export function newDocument(draft: Draft, file?: StageFile): EditorDocument {
  return { draft, file, parsed: readStageText(draft.name, draft.text), past: [], future: [] };
}

export function isSaved({ draft }: EditorDocument): boolean {
  return draft.text === draft.base;
}

/**
 * Stores the draft, and returns whether that worked. `before` is the text that the draft had until
 * now.
 */
export function keepDraft(shell: Shell, doc: EditorDocument, before = doc.draft.text): boolean {
  const { key } = doc.draft;
  return tryStoring(shell, "a draft, so save often", () => {
    if (key.startsWith(FILE_DRAFTS) && isSaved(doc)) {
      removeDraft(shell.ports.storage, { key, text: before });
    } else writeDraft(shell.ports, doc.draft, before);
  });
}

function show(shell: Shell, doc: EditorDocument, text: string): void {
  const before = doc.draft.text;
  doc.parsed = readStageText(doc.draft.name, text);
  doc.draft.text = text;
  keepDraft(shell, doc, before);
}

/** Sets keys of the stage, as one step of the history. A value of undefined removes its key. */
export function change(
  shell: Shell,
  doc: EditorDocument,
  keys: Partial<Record<keyof Stage, unknown>>,
): void {
  const before = doc.parsed.text;
  let text = before;
  for (const [key, value] of Object.entries(keys)) text = setKey(text, key as keyof Stage, value);
  if (text === before) return;
  try {
    show(shell, doc, text);
    doc.past.push(before);
    doc.future = [];
  } catch (error) {
    say(shell.notices, messageOf(error));
  }
}

export function undo(shell: Shell, doc: EditorDocument): void {
  doc.future.push(doc.parsed.text);
  show(shell, doc, doc.past.pop()!);
}

export function redo(shell: Shell, doc: EditorDocument): void {
  doc.past.push(doc.parsed.text);
  show(shell, doc, doc.future.pop()!);
}

/** Throws if it can't be written. */
export function writeStage(shell: Shell, doc: EditorDocument): void {
  const { draft, file } = doc;
  if (file) file.write(draft.text);
  else shell.ports.browser!.download(draft.name, draft.text);
  draft.base = draft.text;
  keepDraft(shell, doc);
}

/** Asks first if the file is no longer as it was read. `then` runs once it is saved. */
export function saveStage(shell: Shell, doc: EditorDocument, then?: () => void): void {
  const { draft, file } = doc;
  const attempt = (act: () => void) => {
    try {
      act();
    } catch (error) {
      say(shell.notices, `Couldn't save ${draft.name}: ${messageOf(error)}`);
    }
  };
  const write = () =>
    attempt(() => {
      writeStage(shell, doc);
      const done = file ? `Saved to ${file.name}` : `Downloaded ${draft.name}`;
      const caveat = doc.parsed.stage ? "" : ", but it has errors, and can't be played yet";
      say(shell.notices, done + caveat);
      playSound(shell, "saved");
      then?.();
    });
  attempt(() => {
    const now = file?.read();
    if (now === undefined || now === draft.base || now === draft.text) return write();
    const line = `${file!.name} has changed since it was opened here.`;
    ask(shell, "Overwrite the file?", [line], "Overwrite", write, "cautious");
  });
}

export function saveItem(shell: Shell, doc: EditorDocument): Item {
  const label = doc.file ? "Save" : "Download";
  return { label, keys: ["s", "ctrl+s"], run: () => saveStage(shell, doc) };
}
