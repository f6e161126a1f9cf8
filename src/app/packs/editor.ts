/** Editing a pack: its words, and which stages it has in what order. */
import { gravest, messageOf, plain } from "../../core/problem.ts";
import { valueAt } from "../../core/source.ts";
import type { Stage } from "../../games/battle_city/stage.ts";
import { stillScene } from "../battle_city/scene.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { deletedDraft } from "../editor/drafts.ts";
import { fileEditor } from "../editor/file_editor.ts";
import { setJsonKey } from "../editor/json_keys.ts";
import { wordsFor } from "../editor/problem_words.ts";
import { newStageText, readStageText, setKey } from "../editor/stage_text.ts";
import { testPlay } from "../editor/trial.ts";
import { deleteThing } from "../menus/deleting.ts";
import { askText, tell } from "../menus/dialogs.ts";
import { exportFile } from "../menus/export_file.ts";
import { backItem, menuScreen, showMenu } from "../menus/menu.ts";
import { packName } from "../files/find_pack.ts";
import { tryStoring } from "../notices.ts";
import { CAMPAIGN } from "../ports.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close, push } from "../stack.ts";
import { capital } from "../words.ts";
import {
  addStage,
  insertStage,
  makeOneFile,
  setOrder,
  setPackKey,
  type WritableFolder,
} from "./changes.ts";
import { contentsOf } from "./folder.ts";
import { PACK_NAME, TEXT_LENGTHS } from "./pack_file.ts";
import { pinStoredStars } from "./pin_stars.ts";

export interface EditedPack {
  folder: WritableFolder;
  id: string;
  /** Whether a stage is saved without asking, as in the store. A file on disk waits for Save. */
  savesItself?: boolean;
  /** What Leave does, if it is more than closing the screen. */
  onLeave?(): void;
}

/** A stage as it was last read, or else what is wrong with it. */
interface Row {
  name: string;
  title: string;
  stage?: Stage;
  fault?: string;
}

const ABOUT = {
  title: "The pack's name, in menus and on a site.",
  author: "Who made it.",
  ending: "Shown after the last stage.",
};

function readRow(folder: WritableFolder, name: string): Row {
  try {
    const { stage, keys, problems } = readStageText(name, folder.read(name));
    const title = valueAt(keys, ["stage_name"]);
    const fault = stage ? undefined : wordsFor(gravest(problems)[0]);
    return { name, stage, fault, title: plain(typeof title === "string" && title || name) };
  } catch (error) {
    return { name, title: plain(name), fault: `${capital(messageOf(error))}.` };
  }
}

function attempt(shell: Shell, act: () => void): void {
  try {
    act();
  } catch (error) {
    tell(shell, "That didn't work", [messageOf(error)]);
  }
}

/** A stage's step in an address. */
function stepOf(name: string): string {
  return name.toLowerCase().replace(/\.json$/, "").replace(/[^a-z0-9]+/g, "-");
}

export function exportItem(shell: Shell, folder: WritableFolder, id: string): Item {
  function write() {
    const broken = contentsOf(folder).stages.map((name) => readRow(folder, name)).find((it) =>
      it.fault
    );
    if (broken) throw new Error(`${broken.title} can't be played yet. ${broken.fault}`);
    exportFile(shell, `${packName(id)}.pack.json`, makeOneFile(folder, id));
  }
  return {
    label: "Export",
    detail: "One file, to send to a friend.",
    run: () => attempt(shell, write),
  };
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

function showStage(shell: Shell, pack: EditedPack, name: string): void {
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
      const text = setKey(folder.read(name), "stage_name", `${row.title} 2`);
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
      { label: "Delete", keys: ["Delete"], run: remove },
      backItem(shell),
    ],
  }), { name: stepOf(name) });
  menu.reveal = readAgain;
  menu.preview = () => row.stage && stillScene(row.stage.map);
}

/** A `pack.json` that is first written here gets the pack's id, which then outlasts a move. */
function keepingId({ folder, id }: EditedPack): WritableFolder {
  function write(name: string, text: string) {
    const isNew = name === PACK_NAME && !folder.names().includes(name);
    folder.write(name, isNew && id !== CAMPAIGN ? setJsonKey(text, "id", id) : text);
  }
  return { ...folder, write };
}

export function packEditor(shell: Shell, given: EditedPack): Screen {
  const pack = { ...given, folder: keepingId(given) };
  const { folder, id, onLeave } = pack;
  const read = () => {
    const contents = contentsOf(folder);
    return { ...contents, rows: contents.stages.map((name) => readRow(folder, name)) };
  };
  let now = read();
  tryStoring(shell, "the stars", () => pinStoredStars(shell, id, folder));

  function wordsItem(key: keyof typeof ABOUT): Item {
    const text = now.info[key] ?? "";
    const accept = (typed: string) => {
      attempt(shell, () => setPackKey(folder, key, typed.trim() || undefined));
      now = read();
    };
    const input = { label: capital(key), text, length: TEXT_LENGTHS[key] };
    return {
      label: input.label,
      value: text.length > 24 ? `${text.slice(0, 23)}…` : text || "none",
      detail: ABOUT[key],
      opens: key,
      run: () => askText(shell, input.label, input, accept),
    };
  }

  const stageItem = ({ name, title, fault }: Row, index: number): Item => ({
    id: name,
    label: `${index + 1} ${title}`,
    value: fault && "has errors",
    opens: stepOf(name),
    run: () => showStage(shell, pack, name),
  });
  const add = () =>
    attempt(shell, () => {
      const name = addStage(folder, (level) =>
        setKey(newStageText(level), "stage_name", `Stage ${level}`));
      showStage(shell, pack, name);
      drawStage(shell, pack, name);
    });

  const menu = menuScreen(shell, () => ({
    title: `Editing ${now.info.title ?? packName(id)}`,
    lines: now.skipped.slice(0, 2).map(({ name, problem }) =>
      plain(`${name}: ${problem.message}.`)
    ),
    items: [
      ...now.rows.map(stageItem),
      { label: "Add a stage", keys: ["a"], run: add },
      ...(["title", "author", "ending"] as const).map(wordsItem),
      exportItem(shell, folder, id),
      onLeave ? { label: "Leave", keys: ["q"], run: onLeave } : backItem(shell),
    ],
  }), { name: "edit", back: onLeave && (() => {}) });
  menu.reveal = () => now = read();
  return menu;
}

export function showPackEditor(shell: Shell, pack: EditedPack): void {
  push(shell.stack, packEditor(shell, pack));
}
