/** The editor on a stage that has a file: one on disk, or one in a pack. */
import { displace } from "../menus/deleting.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { stageNumber } from "../files/stage_names.ts";
import { say, tryStoring } from "../notices.ts";
import type { StageFile } from "../ports.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { isSaved, keepDraft, newDocument, saveItem, saveStage, writeStage } from "./document.ts";
import { copyOfKey, deletedDraft, draftKey, draftsOf, FILE_DRAFTS, removeDraft } from "./drafts.ts";
import { linkItem } from "./link.ts";
import { editorScreen } from "./screen.ts";
import { newStageText } from "./stage_text.ts";

interface Options {
  /** Tells this file from any other, such as its absolute path. */
  identity: string;
  /** Whether it is saved, without a question, whenever the player leaves or looks away. */
  savesItself?: boolean;
  onLeave(): void;
}

export function fileEditor(shell: Shell, file: StageFile, options: Options): Screen {
  const { identity, savesItself, onLeave } = options;
  const { ports, notices } = shell;
  const key = draftKey(FILE_DRAFTS, identity);
  const base = file.read();
  const [kept, ...others] = draftsOf(ports.storage, key).filter((draft) => draft.text !== base);
  const text = base ?? newStageText(stageNumber(file.name) ?? 1);
  const doc = newDocument(kept ?? { key, name: file.name, base, text }, file);
  if (kept && !savesItself) {
    const more = others.length > 0 ? " Another draft of this file will come back after it." : "";
    say(notices, `Your unsaved work is back. To drop it, leave and choose Discard.${more}`);
  }

  /**
   * The draft is moved to a new key, so that a second editor with the same draft open can't
   * overwrite it.
   */
  function keepAndLeave() {
    const shared = { ...doc.draft };
    doc.draft.key = copyOfKey(ports, doc.draft.key);
    if (keepDraft(shell, doc)) {
      tryStoring(shell, "that change", () => removeDraft(ports.storage, shared));
    }
    onLeave();
  }

  function discardAndLeave() {
    const drop = () => removeDraft(ports.storage, doc.draft);
    displace(shell, deletedDraft(doc.draft, file.name), "that change", drop, onLeave);
  }

  function leave() {
    if (isSaved(doc)) return onLeave();
    if (savesItself) return saveStage(shell, doc, onLeave);
    const detail = "Editing this file again brings it back.";
    showMenu(shell, () => ({
      title: "Save before leaving?",
      items: [
        { label: "Save", keys: ["s"], run: () => saveStage(shell, doc, onLeave) },
        { label: "Keep as a draft", keys: ["k"], detail, run: keepAndLeave },
        {
          label: "Discard",
          keys: ["d"],
          detail: "Recently deleted keeps it.",
          run: discardAndLeave,
        },
        backItem(shell, "Cancel"),
      ],
    }));
  }

  /**
   * The player didn't ask for this save, so it is silent unless it fails. If the file has changed
   * meanwhile, the work stays a draft, and a later Save asks what to do.
   */
  function store() {
    if (!savesItself || isSaved(doc)) return;
    tryStoring(shell, "the stage", () => file.read() === doc.draft.base && writeStage(shell, doc));
  }

  const items = () => [
    saveItem(shell, doc),
    linkItem(shell, () => doc.parsed),
    { label: "Leave", keys: ["q"], run: leave },
  ];
  return editorScreen(shell, doc, items, store);
}
