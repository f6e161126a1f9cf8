/** Importing into the list of packs: a pack from a friend, or other programs' stages. */
import { groupBy } from "../../core/group.ts";
import { describeProblems, messageOf } from "../../core/problem.ts";
import type { Stage } from "../../games/battle_city/stage.ts";
import type { ReadFile } from "../events.ts";
import { findStoredPack } from "../files/find_pack.ts";
import { kindOf } from "../files/file_kind.ts";
import { displace } from "../menus/deleting.ts";
import { askForPath, tell } from "../menus/dialogs.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { tryStoring } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { capital, counted } from "../words.ts";
import { makeOneFile, storedFolder } from "./changes.ts";
import { compareNames, convert, type Converted, inOrderOfPlay, unreadable } from "./convert.ts";
import {
  idOfPackFile,
  makePackText,
  type PackFile,
  packIdFor,
  type PackInfo,
  parsePack,
  TEXT_LENGTHS,
} from "./pack_file.ts";
import { deletedPack, writePack } from "./store.ts";

/** Shows a pack that is now in the store. `then` runs once it is showing. */
export type ShowPack = (id: string, then?: () => void) => void;

const MOST_LINES = 6;

function isSame({ ports }: Shell, id: string, pack: PackFile): boolean {
  try {
    const incoming = makePackText({ ...pack, info: { ...pack.info, id } });
    return makeOneFile(storedFolder(ports.storage, id), id) === incoming;
  } catch {
    return false;
  }
}

/**
 * Stores an imported pack. If a different pack has the same id, the player is asked, since either
 * may be the version to keep.
 */
export function storePack(shell: Shell, pack: PackFile, onStored: (id: string) => void): void {
  const { storage } = shell.ports;
  const id = idOfPackFile(pack);
  const write = (as: string) =>
    tryStoring(shell, "the pack", () => writePack(shell, as, pack)) && onStored(as);
  const there = findStoredPack(storage, id);
  if (!there) return void write(id);
  if (isSame(shell, id, pack)) return onStored(id);

  const keepBoth = () => {
    close(shell.stack, dialog);
    write(copyId);
  };
  const replace = () => {
    close(shell.stack, dialog);
    const mine = deletedPack(shell, id);
    if (mine) {
      displace(shell, mine, "the pack", () => writePack(shell, id, pack), () => onStored(id));
    } else write(id);
  };
  const copyId = packIdFor(pack.info.title ?? id, [id, shell.ports.seed()]);
  const dialog = showMenu(shell, () => ({
    title: "You have this pack already",
    lines: [`Your ${there.pack.title ?? id} is not the same as the one in the file.`],
    items: [
      { label: "Keep both", run: keepBoth },
      {
        label: "Replace mine",
        detail: "Yours goes to Recently deleted. Scores and stars stay.",
        run: replace,
      },
      backItem(shell, "Cancel"),
    ],
  }));
}

/** Failures come first, each with its file. A note that several files share is given once. */
function reportOn(results: Converted[]): string[] {
  const failures = results.filter((it) => it.stages.length === 0)
    .map(({ from, notes }) =>
      `Not imported: ${notes[0].startsWith(from) ? notes[0] : `${from}: ${notes.join("; ")}`}`
    );
  const byNote = groupBy(
    results.flatMap(({ from, stages, notes }) =>
      stages.length > 0 ? notes.map((note) => ({ from, note })) : []
    ),
    ({ note }) => results.length > 1 ? note.replace(/^\d+ (partly filled tile)s?/, "$1s") : note,
  );
  const lines = [...byNote].map(([note, [{ from }, ...more]]) =>
    results.length === 1
      ? `${capital(note)}.`
      : `${capital(note)} (${more.length > 0 ? `${more.length + 1} stages` : `in ${from}`}).`
  );
  const all = [...failures, ...lines];
  if (all.length <= MOST_LINES) return all;
  return [...all.slice(0, MOST_LINES - 1), `And ${all.length - MOST_LINES + 1} more like these.`];
}

/** The stages in some files, in the order of their names. `lines` tell what went wrong or was rounded. */
export function convertFiles(
  files: ReadFile[],
): { info: PackInfo; stages: Stage[]; lines: string[] } {
  const { info, results } = inOrderOfPlay(
    files.toSorted((a, b) => compareNames(a.name, b.name))
      .map((it) => "text" in it ? convert(it.name, it.text) : unreadable(it.name, it.error)),
  );
  const stages = results.flatMap(({ stages, place }) =>
    stages.map((stage, i) => ({ ...stage, level: place + i }))
  );
  return { info, stages, lines: reportOn(results) };
}

/**
 * Asks the player for files. In a terminal, `take` gets the file at the path that is typed. A
 * browser's files arrive as an event at the top screen's `importFiles`, which should be the same
 * function.
 */
export function askForFiles(shell: Shell, title: string, take: (files: ReadFile[]) => void): void {
  const { browser, terminal } = shell.ports;
  if (browser) return browser.pickFile();
  askForPath(shell, title, "", (name) => {
    try {
      take([{ name, text: terminal!.readFile(name) }]);
    } catch (error) {
      tell(shell, "That didn't open", [messageOf(error)]);
    }
  });
}

/** One pack is stored as it is. Any other files become one new pack, in the order of their names. */
export function importFiles(shell: Shell, files: ReadFile[], showPack: ShowPack): void {
  const [first] = files;
  if (files.length === 1 && "text" in first && kindOf(first.text) === "pack") {
    const parsed = parsePack(first.text);
    if (parsed.ok && parsed.value.stages) return storePack(shell, parsed.value, showPack);
    const advice = `${first.name} holds no stages; choose it together with its stage files`;
    return tell(shell, "That didn't open", [
      parsed.ok ? advice : describeProblems(first.name, parsed.problems),
    ]);
  }

  const { info: given, stages, lines } = convertFiles(files);
  if (stages.length === 0) return tell(shell, "Nothing was imported", lines);

  const others = stages.length > 1 ? ` and ${stages.length - 1} more` : "";
  const title = stages[0].stage_name.slice(0, TEXT_LENGTHS.title - others.length) + others;
  const info = given.title ? given : { id: packIdFor(title, stages), ...given, title };
  const heading = `${counted(stages.length, "stage")} imported`;
  storePack(shell, { info, stages }, (stored) => {
    showPack(stored, () => lines.length > 0 && tell(shell, heading, lines));
  });
}
