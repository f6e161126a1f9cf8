/** Editing a pack: its title, author and ending, and which stages it has in what order. */
import { plain } from "../../core/problem.ts";
import { setJsonKey } from "../editor/json_keys.ts";
import { knownRating, startAttempts, type Work } from "../editor/rating/attempts.ts";
import { barOf, verdictOf } from "../editor/rating/words.ts";
import { askText } from "../menus/dialogs.ts";
import { exportFile } from "../menus/export_file.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { packName } from "../files/find_pack.ts";
import { tryStoring } from "../notices.ts";
import { CAMPAIGN } from "../ports.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { push } from "../stack.ts";
import { capital, percent } from "../words.ts";
import { addBlankStage, addFiles, showAddMenu } from "./add_menu.ts";
import { makeOneFile, setPackKey, type WritableFolder } from "./changes.ts";
import { contentsOf } from "./folder.ts";
import { PACK_NAME, TEXT_LENGTHS } from "./pack_file.ts";
import { pinStoredStars } from "./pin_stars.ts";
import { readRows, type Row } from "./rows.ts";
import { attempt, type EditedPack, showStage, stepOf } from "./stage_menu.ts";

const ABOUT = {
  title: "The pack's name, in menus and on a site.",
  author: "Who made it.",
  ending: "Shown after the last stage.",
};

export function exportItem(shell: Shell, folder: WritableFolder, id: string): Item {
  function write() {
    const broken = readRows(folder).find((it) => it.fault);
    if (broken) throw new Error(`${broken.title} can't be played yet. ${broken.fault}`);
    exportFile(shell, `${packName(id)}.pack.json`, makeOneFile(folder, id));
  }
  return {
    label: "Export",
    detail: "One file, to send to a friend.",
    run: () => attempt(shell, write),
  };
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
  const read = () => ({ ...contentsOf(folder), rows: readRows(folder) });
  let now = read();
  let rating: Work | undefined;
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

  function stageItem({ name, title, stage, fault }: Row, index: number): Item {
    const known = stage && knownRating(shell, stage);
    return {
      id: name,
      label: `${index + 1} ${title}`,
      value: fault ? "has errors" : known && barOf(known),
      detail: fault ?? (known && verdictOf(known)),
      opens: stepOf(name),
      run: () => showStage(shell, pack, name),
    };
  }

  /** A stage takes a second or two to rate, so a pack is rated only on request. */
  function rateItem(): Item | false {
    const item = { id: "rate", keys: ["w"] };
    if (rating?.isRunning) {
      return { ...item, label: "Stop rating", value: percent(rating.done()), run: rating.stop };
    }
    const stages = now.rows.flatMap(({ stage }) => stage && !stage.arena ? stage : []);
    return stages.length > 0 && {
      ...item,
      label: "How hard?",
      detail: rating?.fault ?? "Gives each stage a bar: the longer, the harder.",
      run: () => rating = startAttempts(shell, stages, ["normal"]),
    };
  }

  const menu = menuScreen(shell, () => ({
    title: `Editing ${now.info.title ?? packName(id)}`,
    lines: now.skipped.slice(0, 2).map(({ name, problem }) =>
      plain(`${name}: ${problem.message}.`)
    ),
    items: [
      ...now.rows.map(stageItem),
      { label: "Add a stage", keys: ["a"], run: () => addBlankStage(shell, pack) },
      {
        label: "Add from…",
        keys: ["f"],
        detail: "A draft, a generated stage, or a file.",
        opens: "add",
        run: () => showAddMenu(shell, pack),
      },
      rateItem(),
      ...(["title", "author", "ending"] as const).map(wordsItem),
      exportItem(shell, folder, id),
      onLeave ? { label: "Leave", keys: ["q"], run: onLeave } : backItem(shell),
    ],
  }), { name: "edit", back: onLeave && (() => {}) });
  menu.reveal = () => now = read();
  menu.close = () => rating?.stop();
  menu.importFiles = (files) => addFiles(shell, pack, files);
  return menu;
}

export function showPackEditor(shell: Shell, pack: EditedPack): void {
  push(shell.stack, packEditor(shell, pack));
}
