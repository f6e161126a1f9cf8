/** Adding stages to a pack: a blank one, a generated one, a draft, or files. */
import { makeStage } from "../../games/battle_city/stage.ts";
import { listDrafts, type StoredDraft } from "../editor/drafts.ts";
import { describeDraft } from "../editor/drafts_menu.ts";
import { generatedItem } from "../editor/generated_item.ts";
import { newStageText, setKey } from "../editor/stage_text.ts";
import type { ReadFile } from "../events.ts";
import { tell } from "../menus/dialogs.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { tilesOf } from "../menus/pages.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { counted } from "../words.ts";
import { addStages } from "./changes.ts";
import { askForFiles, convertFiles } from "./import.ts";
import { readRows, unusedTitle } from "./rows.ts";
import { attempt, type EditedPack, editStage, showStage } from "./stage_menu.ts";

export function addBlankStage(shell: Shell, pack: EditedPack): void {
  attempt(shell, () => {
    const rows = readRows(pack.folder);
    const title = unusedTitle(`Stage ${rows.length + 1}`, rows);
    editStage(
      shell,
      pack,
      addStages(pack.folder, [setKey(newStageText(), "stage_name", title)])[0],
    );
  });
}

export function addFiles(shell: Shell, { folder }: EditedPack, files: ReadFile[]): void {
  attempt(shell, () => {
    const { stages, lines } = convertFiles(files);
    if (stages.length === 0) return tell(shell, "Nothing was added", lines);
    addStages(folder, stages.map(makeStage));
    tell(shell, `${counted(stages.length, "stage")} added`, lines);
  });
}

export function showAddMenu(shell: Shell, pack: EditedPack): void {
  const add = (text: string, open: typeof showStage) =>
    attempt(shell, () => {
      const [name] = addStages(pack.folder, [text]);
      close(shell.stack, menu);
      open(shell, pack, name);
    });
  const importFiles = (files: ReadFile[]) => {
    close(shell.stack, menu);
    addFiles(shell, pack, files);
  };
  const tileOf = (draft: StoredDraft): Item => (
    { id: draft.key, ...describeDraft(shell, draft), run: () => add(draft.text, showStage) }
  );
  const tiles = tilesOf(() => listDrafts(shell.ports.storage), tileOf);

  const menu = showMenu(shell, () => ({
    title: tiles.all().length > 0 ? "Add a draft, or another stage" : "Add a stage",
    layout: tiles.all().length > 0 ? "tiles" : undefined,
    items: [
      ...tiles.items(),
      generatedItem(shell, (text) => add(text, editStage)),
      { label: "A file", run: () => askForFiles(shell, "Add a stage", importFiles) },
      backItem(shell),
    ],
  }), { name: "add" });
  menu.importFiles = importFiles;
}
