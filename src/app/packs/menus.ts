/** The list of packs, and one pack's menu. */
import { messageOf } from "../../core/problem.ts";
import { STAGE_MODES } from "../../games/battle_city/mode_list.ts";
import { parseStage, type Stage } from "../../games/battle_city/stage.ts";
import { game, pickerItem } from "../battle_city/mod.ts";
import { stageReached } from "../battle_city/progress.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { canSteerTwo } from "../devices.ts";
import { removeBundle } from "../files/bundle.ts";
import { findStoredPack } from "../files/find_pack.ts";
import { deleteThing } from "../menus/deleting.ts";
import { askForPath, askText, tell } from "../menus/dialogs.ts";
import { openOverGameMenu, withModule } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { tilesOf } from "../menus/pages.ts";
import { tryStoring } from "../notices.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Pack } from "../ports.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import type { Picture } from "../view.ts";
import { counted } from "../words.ts";
import { storedFolder } from "./changes.ts";
import { exportItem, showPackEditor } from "./editor.ts";
import { contentsOf } from "./folder.ts";
import { importFiles, type ShowPack } from "./import.ts";
import { packIdFor, TEXT_LENGTHS } from "./pack_file.ts";
import { deletedPack, listPacks, writePack } from "./store.ts";
import { showVersusMenu } from "./versus_menu.ts";

/** Undefined if the file can't be read. */
function stageIn(folder: ReturnType<typeof storedFolder>, name: string): Stage | undefined {
  try {
    const parsed = parseStage(folder.read(name));
    return parsed.ok ? parsed.value : undefined;
  } catch {
    return undefined;
  }
}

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
  return { picture: thumbnailOf(stageIn(folder, stages[0])?.map ?? []), detail };
}

function editPack(shell: Shell, id: string): void {
  showPackEditor(shell, { folder: storedFolder(shell.ports.storage, id), id, savesItself: true });
}

function showPack(shell: Shell, id: string): void {
  const { storage } = shell.ports;
  const read = () => {
    const pack = findStoredPack(storage, id)?.pack ?? { id };
    const folder = storedFolder(storage, id);
    const areArenas = contentsOf(folder).stages.map((name) => !!stageIn(folder, name)?.arena);
    return { pack, areArenas, ...summarize(shell, pack) };
  };
  let now = read();
  const play = (mode: string) => () =>
    openOverGameMenu(shell, () => newGameScreen(shell, game, { mode, pack: now.pack }));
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
      ...now.areArenas.includes(false) ? playItems() : [],
      now.areArenas.includes(true) && {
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

/** A browser's files come back as an event. A terminal is told a path. */
function askForFiles(shell: Shell, show: ShowPack): void {
  const { browser, terminal } = shell.ports;
  if (browser) return browser.pickFile();
  askForPath(shell, "Import a pack or a stage", "", (name) => {
    try {
      importFiles(shell, [{ name, text: terminal!.readFile(name) }], show);
    } catch (error) {
      tell(shell, "That didn't open", [messageOf(error)]);
    }
  });
}

export function showPacks(shell: Shell): void {
  const tileOf = (pack: Pack): Item => {
    const { picture, detail } = summarize(shell, pack);
    const label = pack.title ?? pack.id;
    const run = () => showPack(shell, pack.id);
    return { id: pack.id, label, picture, detail, run };
  };
  const tiles = tilesOf(() => listPacks(shell.ports.storage).map((it) => it.pack), tileOf);
  const open: ShowPack = (id, then) => {
    if (findStoredPack(shell.ports.storage, id)) showPack(shell, id);
    then?.();
  };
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
      { label: "Import a pack or stages", run: () => askForFiles(shell, open) },
      backItem(shell),
    ],
  }), { name: "packs" });
  menu.reveal = () => tiles.readAgain();
  menu.openNamed = open;
}
