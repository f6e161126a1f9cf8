/** The drafts that were begun in the menu, to open or delete. */
import { plain } from "../../core/problem.ts";
import { valueAt } from "../../core/source.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { deleteThing } from "../menus/deleting.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { tilesOf } from "../menus/pages.ts";
import { ageOf } from "../play/entry_words.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { deletedDraft, type Draft, listDrafts, removeDraft, type StoredDraft } from "./drafts.ts";
import { generatedItem } from "./generated_item.ts";
import { readStageText } from "./stage_text.ts";

interface Choices {
  /** The draft in the editor beneath the menu. */
  current: Draft;
  open(draft: Draft): void;
  /** Begins a new draft, of this text or else of a blank stage. */
  begin(text?: string): void;
}

export function describeDraft(
  { ports }: Shell,
  draft: StoredDraft,
): Required<Pick<Item, "label" | "picture" | "detail">> {
  const detail = plain(`${draft.name}, ${ageOf(ports, draft)}.`);
  try {
    const { keys, map } = readStageText(draft.name, draft.text);
    const name = valueAt(keys, ["stage_name"]);
    const label = typeof name === "string" && plain(name).trim() || "No name";
    return { label, picture: thumbnailOf(map), detail };
  } catch {
    return { label: "Can't be read", picture: [], detail };
  }
}

function showDraft(shell: Shell, draft: StoredDraft, { current, open, begin }: Choices): void {
  const { label, detail } = describeDraft(shell, draft);
  const remove = () =>
    deleteThing(shell, deletedDraft(draft, label), () => {
      removeDraft(shell.ports.storage, draft);
      const [latest] = listDrafts(shell.ports.storage);
      if (draft.key !== current.key) close(shell.stack, menu);
      else if (latest) open(latest);
      else begin();
    });
  const menu = showMenu(shell, () => ({
    title: label,
    lines: [detail],
    items: [
      { label: "Open", run: () => open(draft) },
      { label: "Delete", keys: ["Delete"], run: remove },
      backItem(shell),
    ],
  }));
}

export function showDraftsMenu(shell: Shell, choices: Choices): void {
  const { storage, browser } = shell.ports;
  const tileOf = (draft: StoredDraft): Item => (
    { id: draft.key, ...describeDraft(shell, draft), run: () => showDraft(shell, draft, choices) }
  );
  const tiles = tilesOf(() => listDrafts(storage), tileOf);
  const menu = showMenu(shell, () => ({
    title: "Open a stage",
    layout: tiles.all().length > 0 ? "tiles" : undefined,
    items: [
      ...tiles.items(),
      { label: "A new stage", keys: ["n"], run: () => choices.begin() },
      generatedItem(shell, choices.begin),
      browser && { label: "A file", run: browser.pickFile },
      backItem(shell),
    ],
  }), { name: "drafts" });
  menu.reveal = () => tiles.readAgain();
}
