/** One stage of a pack that is being edited: drawing, testing, moving, copying and deleting it. */
import { messageOf, plain } from "../../core/problem.ts";
import { openingScene } from "../battle_city/field.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { deletedDraft } from "../editor/drafts.ts";
import { fileEditor } from "../editor/file_editor.ts";
import { linkItem } from "../editor/link.ts";
import { setKey } from "../editor/stage_text.ts";
import { testPlay } from "../editor/trial.ts";
import { packName } from "../files/find_pack.ts";
import { deleteThing } from "../menus/deleting.ts";
import { tell } from "../menus/dialogs.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import type { Shell } from "../shell.ts";
import { close, push } from "../stack.ts";
import { insertStage, setOrder, type WritableFolder } from "./changes.ts";
import { contentsOf } from "./folder.ts";
import { readRow, readRows, type Row, unusedTitle } from "./rows.ts";

export interface EditedPack {
  folder: WritableFolder;
  id: string;
  /** Whether a stage is saved without asking, as in the store. A file on disk waits for Save. */
  savesItself?: boolean;
  /** What Leave does, if it is more than closing the screen. */
  onLeave?(): void;
}

export function attempt(shell: Shell, act: () => void): void {
  try {
    act();
  } catch (error) {
    tell(shell, "That didn't work", [messageOf(error)]);
  }
}

/** The part of an address that names a stage. */
export function stepOf(name: string): string {
  return name.toLowerCase().replace(/\.json$/, "").replace(/[^a-z0-9]+/g, "-");
}

function drawStage(shell: Shell, { folder, savesItself }: EditedPack, name: string): void {
  const file = {
    name: savesItself ? "the pack" : folder.describe(name),
    read: () => folder.names().includes(name) ? folder.read(name) : undefined,
    write: (text: string) => folder.write(name, text),
  };
  const onLeave = () => close(shell.stack, screen);
  const screen = fileEditor(shell, file, { identity: folder.describe(name), savesItself, onLeave });
  push(shell.stack, Object.assign(screen, { route: undefined, name: () => "draw" }));
}

export function showStage(shell: Shell, pack: EditedPack, name: string): void {
  const { folder } = pack;
  let order: string[] = [];
  let row: Row = { name, title: "" };
  const readAgain = () => {
    order = contentsOf(folder).stages;
    row = readRow(folder, name);
  };
  const change = (act: (others: string[], place: number) => void) =>
    attempt(shell, () => {
      readAgain();
      act(order.filter((it) => it !== name), order.indexOf(name));
      readAgain();
    });

  const move = (by: number) =>
    change((others, place) =>
      setOrder(folder, others.toSpliced((place + by + order.length) % order.length, 0, name))
    );
  const copy = () =>
    change((_, place) => {
      const text = setKey(
        folder.read(name),
        "stage_name",
        unusedTitle(row.title, readRows(folder)),
      );
      const added = insertStage(folder, text, place + 1);
      close(shell.stack, menu);
      showStage(shell, pack, added);
    });
  const remove = () =>
    change((others, place) => {
      const takeOut = () => {
        setOrder(folder, others);
        folder.remove(name);
        close(shell.stack, menu);
      };
      if (!folder.names().includes(name)) return takeOut();
      const text = folder.read(name);
      const deleted = {
        ...deletedDraft({ name, text }, row.title),
        detail: `A stage of ${contentsOf(folder).info.title ?? packName(pack.id)}`,
        from: pack.savesItself ? { pack: pack.id, place } : undefined,
      };
      deleteThing(shell, deleted, takeOut, () => insertStage(folder, text, place));
    });

  readAgain();
  const menu = showMenu(shell, () => ({
    title: row.title,
    picture: row.stage && thumbnailOf(row.stage.map),
    lines: row.fault ? [plain(`It can't be played yet. ${row.fault}`)] : undefined,
    items: [
      {
        label: "Draw",
        keys: ["e"],
        opens: "draw",
        run: () => attempt(shell, () => drawStage(shell, pack, name)),
      },
      {
        label: "Test play",
        keys: ["t"],
        opens: "test",
        disabled: !row.stage,
        run: () => testPlay(shell, row.stage!),
      },
      {
        label: "Place",
        value: `${order.indexOf(name) + 1} of ${order.length}`,
        adjustable: true,
        run: move,
      },
      { label: "Copy", keys: ["c"], run: copy },
      row.stage && linkItem(shell, () => ({ ...row, text: folder.read(name) })),
      { label: "Delete", keys: ["Delete"], run: remove },
      backItem(shell),
    ],
  }), { name: stepOf(name) });
  menu.reveal = readAgain;
  menu.preview = () => row.stage && openingScene(row.stage);
}

/** Opens the editor on a stage, with the stage's menu beneath it. */
export function editStage(shell: Shell, pack: EditedPack, name: string): void {
  showStage(shell, pack, name);
  attempt(shell, () => drawStage(shell, pack, name));
}
