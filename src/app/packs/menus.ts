/** The list of packs, and one pack's menu. */
import { plain } from "../../core/problem.ts";
import { STAGE_MODES } from "../../games/battle_city/mode_list.ts";
import { game, pickerItem } from "../battle_city/mod.ts";
import { stageReached } from "../battle_city/progress.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { canSteerTwo } from "../devices.ts";
import type { ReadFile } from "../events.ts";
import { removeBundle } from "../files/bundle.ts";
import { findStoredPack } from "../files/find_pack.ts";
import { deleteThing } from "../menus/deleting.ts";
import { askText } from "../menus/dialogs.ts";
import { openOverGameMenu, withModule } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { type Tiles, tilesOf } from "../menus/pages.ts";
import { tryStoring } from "../notices.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Pack } from "../ports.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close, closeToGameMenu } from "../stack.ts";
import type { Picture } from "../view.ts";
import { counted } from "../words.ts";
import { addStages, storedFolder } from "./changes.ts";
import { exportItem, showPackEditor } from "./editor.ts";
import { contentsOf } from "./folder.ts";
import { askForFiles, importFiles, type ShowPack } from "./import.ts";
import { packIdFor, TEXT_LENGTHS } from "./pack_file.ts";
import { readRow, readRows, type Row } from "./rows.ts";
import { attempt, type EditedPack, editStage, showStage } from "./stage_menu.ts";
import { deletedPack, listPacks, writePack } from "./store.ts";
import { showVersusMenu } from "./versus_menu.ts";

/** Its first stage's picture, and how far the player has got. */
function summarize(
  shell: Shell,
  pack: Pack,
): { picture: Picture; detail: string } {
  const folder = storedFolder(shell.ports.storage, pack.id);
  const { stages } = contentsOf(folder);
  const reached = Math.min(stages.length, stageReached(shell, pack));
  const count = counted(stages.length, "stage");
  const credit = pack.author ? `By ${pack.author}. ` : "";
  const detail = `${credit}${count}${reached > 1 ? `; you have reached stage ${reached}` : ""}.`;
  return { picture: thumbnailOf(stages[0] && readRow(folder, stages[0]).stage?.map || []), detail };
}

function editPack(shell: Shell, id: string): EditedPack {
  const pack = { folder: storedFolder(shell.ports.storage, id), id, savesItself: true };
  showPackEditor(shell, pack);
  return pack;
}

/** Plays at once if every stage can be played. Otherwise it says which can't, and offers the editor. */
function warnBeforePlay(shell: Shell, id: string, rows: Row[], play: () => void): void {
  const [broken, ...others] = rows.filter((row) => row.fault);
  if (!broken) return play();
  const leaveFor = (act: () => void) => () => {
    close(shell.stack, dialog);
    act();
  };
  const dialog = showMenu(shell, () => ({
    title: `Stage ${rows.indexOf(broken) + 1} can't be played yet`,
    lines: [
      plain(`${broken.title}: ${broken.fault}`),
      ...others.length > 0 ? [`Nor can ${counted(others.length, "other stage")}.`] : [],
    ],
    items: [
      {
        label: "Edit it",
        keys: ["e"],
        run: leaveFor(() => editStage(shell, editPack(shell, id), broken.name)),
      },
      rows.some((row) => row.stage) && { label: "Play without it", run: leaveFor(play) },
      backItem(shell),
    ],
  }));
}

function showPack(shell: Shell, id: string): void {
  const { storage } = shell.ports;
  const read = () => {
    const pack = findStoredPack(storage, id)?.pack ?? { id };
    return { pack, rows: readRows(storedFolder(storage, id)), ...summarize(shell, pack) };
  };
  let now = read();
  const play = (mode: string) => () =>
    warnBeforePlay(shell, id, now.rows, () => {
      openOverGameMenu(shell, () => newGameScreen(shell, game, { mode, pack: now.pack }));
    });
  const showScores = (mode?: string) =>
    withModule(shell, import("../play/score_table.ts"), (it) => {
      it.showScores(shell, game, { mode, pack: now.pack });
    });
  const remove = () => {
    const deleted = deletedPack(shell, id);
    if (!deleted) return close(shell.stack, menu);
    deleteThing(shell, deleted, () => {
      removeBundle(shell, deleted.name);
      close(shell.stack, menu);
    });
  };
  const playItems = () => [
    ...STAGE_MODES.filter((mode) => !mode.steersTwo || canSteerTwo(shell.devices))
      .map((mode) => ({ label: mode.label, run: play(mode.id) })),
    pickerItem(shell, now.pack),
    { label: "High scores", run: () => showScores() },
  ];

  const menu = showMenu(shell, () => ({
    title: now.pack.title ?? id,
    picture: now.picture.length > 0 ? now.picture : undefined,
    lines: [now.detail],
    items: [
      ...now.rows.some((row) => !row.stage?.arena) ? playItems() : [],
      now.rows.some((row) => row.stage?.arena) && {
        label: "Versus",
        opens: "versus",
        run: () => showVersusMenu(shell, now.pack),
      },
      { label: "Edit", keys: ["e"], opens: "edit", run: () => editPack(shell, id) },
      exportItem(shell, storedFolder(storage, id), id),
      { label: "Delete", keys: ["Delete"], run: remove },
      backItem(shell),
    ],
  }), { name: id });
  menu.reveal = () => now = read();
  menu.openNamed = (name) => name.startsWith("scores-") && showScores(name.slice("scores-".length));
}

function askForNewPack(shell: Shell, onMade: (id: string) => void): void {
  const input = { label: "Title", text: "My pack", length: TEXT_LENGTHS.title };
  askText(shell, "A new pack", input, (typed) => {
    const title = typed.trim() || input.text;
    const id = packIdFor(title, shell.ports.seed());
    const write = () => writePack(shell, id, { info: { title } });
    if (tryStoring(shell, "the pack", write)) onMade(id);
  });
}

function packTiles(shell: Shell, choose: (id: string) => void): Tiles<Pack> {
  const tileOf = (pack: Pack): Item => (
    {
      id: pack.id,
      label: pack.title ?? pack.id,
      ...summarize(shell, pack),
      run: () => choose(pack.id),
    }
  );
  return tilesOf(() => listPacks(shell.ports.storage).map((it) => it.pack), tileOf);
}

/** The pack gets a copy of the stage, and work goes on there. The draft stays as it is. */
export function showPackChooser(shell: Shell, text: string): void {
  const addTo = (id: string) =>
    attempt(shell, () => {
      const [name] = addStages(storedFolder(shell.ports.storage, id), [text]);
      closeToGameMenu(shell.stack);
      showPacks(shell);
      showPack(shell, id);
      showStage(shell, editPack(shell, id), name);
    });
  const tiles = packTiles(shell, addTo);
  showMenu(shell, () => ({
    title: "Add it to a pack",
    layout: tiles.all().length > 0 ? "tiles" : undefined,
    items: [
      ...tiles.items(),
      { label: "A new pack", run: () => askForNewPack(shell, addTo) },
      backItem(shell),
    ],
  }));
}

export function showPacks(shell: Shell): void {
  const tiles = packTiles(shell, (id) => showPack(shell, id));
  const open: ShowPack = (id, then) => {
    if (findStoredPack(shell.ports.storage, id)) showPack(shell, id);
    then?.();
  };
  const take = (files: ReadFile[]) => importFiles(shell, files, open);
  const make = () => askForNewPack(shell, (id) => open(id, () => editPack(shell, id)));

  const menu = showMenu(shell, () => ({
    title: "Packs",
    layout: tiles.all().length > 0 ? "tiles" : undefined,
    lines: tiles.all().length > 0
      ? undefined
      : ["A pack is a set of stages, with scores of its own."],
    items: [
      ...tiles.items(),
      { label: "A new pack", run: make },
      {
        label: "Import a pack or stages",
        run: () => askForFiles(shell, "Import a pack or a stage", take),
      },
      backItem(shell),
    ],
  }), { name: "packs" });
  menu.reveal = () => tiles.readAgain();
  menu.openNamed = open;
  menu.importFiles = take;
}
