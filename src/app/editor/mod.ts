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
import { newStageText, setKey } from "./stage_text.ts";

/** Where a terminal saves the stages begun in the menu. */
const OWN_STAGES = "my_levels";

type AddToPack = (shell: Shell, text: string) => void;

/** The latest draft, or else a new stage. */
export function editLatestDraft(shell: Shell, addToPack: AddToPack): Screen {
  return openDraft(shell, addToPack, listDrafts(shell.ports.storage)[0] ?? newDraft(shell));
}

/**
 * Opens a stage's text as a draft. If the same text was opened before, the changes made then are
 * brought back.
 */
export function editText(
  shell: Shell,
  addToPack: AddToPack,
  { name, text }: Pick<Draft, "name" | "text">,
): Screen {
  const key = draftKey(MENU_DRAFTS, text);
  const kept = readDraft(shell.ports.storage, key);
  if (!kept || kept.text === text) {
    return openDraft(shell, addToPack, { key, name, base: text, text });
  }
  say(shell.notices, "Your changes to this stage are back. Undo shows it as it came.");
  return openDraft(shell, addToPack, kept, [text]);
}

function newDraft(shell: Shell, text = newStageText()): Draft {
  const { storage, seed, browser } = shell.ports;
  const taken = [...storage.list(OWN_STAGES), ...listDrafts(storage).map((it) => it.name)];
  const number = Math.max(0, ...taken.map((name) => stageNumber(name) ?? 0)) + 1;
  const name = `${browser ? "" : `${OWN_STAGES}/`}level${String(number).padStart(2, "0")}.json`;
  return { key: draftKey(MENU_DRAFTS, seed()), name, text: setKey(text, "level", number) };
}

function openDraft(shell: Shell, addToPack: AddToPack, draft: Draft, past: string[] = []): Screen {
  const { storage, browser } = shell.ports;
  const file: StageFile | undefined = browser ? undefined : {
    name: storage.describe(draft.name),
    read: () => storage.read(draft.name)?.text,
    write: (text) => storage.write(draft.name, text),
  };
  const stored = draft.text;
  // If the draft has no unsaved changes, the file's text is used, since it may have been edited by
  // hand.
  if (draft.text === draft.base) draft.text = draft.base = file?.read() ?? draft.text;
  const doc = { ...newDocument(draft, file), past };
  keepDraft(shell, doc, stored);
  return editorScreen(shell, doc, () => [
    saveItem(shell, doc),
    { label: "Open", keys: ["o"], opens: "drafts", run: () => showDrafts(shell, addToPack, draft) },
    { label: "To a pack", keys: ["g"], run: () => addToPack(shell, draft.text) },
    linkItem(shell, () => doc.parsed),
    { label: "Leave", keys: ["q"], run: () => closeToGameMenu(shell.stack) },
  ]);
}

function showDrafts(shell: Shell, addToPack: AddToPack, current: Draft): void {
  const open = (draft: Draft) => openOverGameMenu(shell, () => openDraft(shell, addToPack, draft));
  showDraftsMenu(shell, { current, open, begin: (text) => open(newDraft(shell, text)) });
}
