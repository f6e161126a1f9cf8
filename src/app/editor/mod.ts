/** The ways into the editor: a draft, a new stage, or a text from a link or a dropped file. */
import { stageNumber } from "../files/stage_names.ts";
import { openOverGameMenu } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { StageFile } from "../ports.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { closeToGameMenu } from "../stack.ts";
import { keepDraft, newDocument, saveItem } from "./document.ts";
import { type Draft, draftKey, listDrafts, MENU_DRAFTS, readDraft } from "./drafts.ts";
import { showDraftsMenu } from "./drafts_menu.ts";
import { linkItem } from "./link.ts";
import { editorScreen } from "./screen.ts";
import { newStageText } from "./stage_text.ts";

/** Where a terminal saves the stages begun in the menu. */
const OWN_STAGES = "my_levels";

/** The latest draft, or else a new stage. */
export function draftEditor(shell: Shell): Screen {
  return openDraft(shell, listDrafts(shell.ports.storage)[0] ?? blankDraft(shell));
}

/** The same text opened again finds the work that was done on it. */
export function textEditor(shell: Shell, name: string, text: string): Screen {
  const key = draftKey(MENU_DRAFTS, text);
  const kept = readDraft(shell.ports.storage, key);
  if (!kept || kept.text === text) return openDraft(shell, { key, name, base: text, text });
  say(shell.notices, "Your changes to this stage are back. Undo shows it as it came.");
  return openDraft(shell, kept, [text]);
}

function blankDraft(shell: Shell): Draft {
  const { storage, seed, browser } = shell.ports;
  const taken = [...storage.list(OWN_STAGES), ...listDrafts(storage).map((it) => it.name)];
  const number = Math.max(0, ...taken.map((name) => stageNumber(name) ?? 0)) + 1;
  const name = `${browser ? "" : `${OWN_STAGES}/`}level${String(number).padStart(2, "0")}.json`;
  return { key: draftKey(MENU_DRAFTS, seed()), name, text: newStageText(number) };
}

function openDraft(shell: Shell, draft: Draft, past: string[] = []): Screen {
  const { storage, browser } = shell.ports;
  const file: StageFile | undefined = browser ? undefined : {
    name: storage.describe(draft.name),
    read: () => storage.read(draft.name)?.text,
    write: (text) => storage.write(draft.name, text),
  };
  const stored = draft.text;
  // With nothing unsaved, the file itself is the newer, in case it has been edited by hand.
  if (draft.text === draft.base) draft.text = draft.base = file?.read() ?? draft.text;
  const doc = { ...newDocument(draft, file), past };
  keepDraft(shell, doc, stored);
  return editorScreen(shell, doc, () => [
    saveItem(shell, doc),
    { label: "Open", keys: ["o"], opens: "drafts", run: () => showDrafts(shell, draft) },
    linkItem(shell, () => doc.parsed),
    { label: "Leave", keys: ["q"], run: () => closeToGameMenu(shell.stack) },
  ]);
}

function showDrafts(shell: Shell, current: Draft): void {
  showDraftsMenu(shell, {
    current,
    open: (draft) => openOverGameMenu(shell, () => openDraft(shell, draft ?? blankDraft(shell))),
  });
}
