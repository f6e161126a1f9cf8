/** Recently deleted: the things in the bin, to bring back. */
import { plain } from "../../core/problem.ts";
import { DRAFT_SHAPE } from "../editor/drafts.ts";
import {
  BIN_DAYS,
  type BinFile,
  type Deleted,
  listBin,
  putBack,
  readDeleted,
} from "../files/bin.ts";
import { MAIN } from "../files/bundle.ts";
import { findStoredPack } from "../files/find_pack.ts";
import { parseRecord } from "../files/records.ts";
import { LEFT_THE_BIN } from "../menus/deleting.ts";
import { ask } from "../menus/dialogs.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { tilesOf } from "../menus/pages.ts";
import { say, tryStoring } from "../notices.ts";
import { insertStage, storedFolder } from "../packs/changes.ts";
import { ageOf } from "../play/entry_words.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";

/** Gives the sentence that says where it is now. A stage whose pack has gone becomes a draft. */
function bringBack(shell: Shell, deleted: Deleted): string {
  const { storage } = shell.ports;
  const { from, files } = deleted;
  const draft = parseRecord({ text: files[MAIN] ?? "", time: 0 }, DRAFT_SHAPE);
  if (from && draft && findStoredPack(storage, from.pack)) {
    insertStage(storedFolder(storage, from.pack), draft.text, from.place);
    return "It is back in its pack.";
  }
  putBack(shell, deleted);
  return from ? "It is back, as a draft in the stage editor." : "It is back.";
}

export function showBin(shell: Shell): void {
  const { storage } = shell.ports;
  function change(act: () => void) {
    tryStoring(shell, "that change", act);
    things.readAgain();
    // What an Undo beneath would bring back may have just left the bin.
    for (const screen of shell.stack) screen.undo = undefined;
  }

  function itemOf(it: BinFile): Item {
    const deleted = readDeleted(storage, it.file);
    const run = () =>
      change(() => {
        // Another window may have brought it back, or emptied the bin.
        const now = readDeleted(storage, it.file);
        shell.notices.length = 0;
        say(shell.notices, now ? bringBack(shell, now) : LEFT_THE_BIN);
        storage.remove(it.file);
      });
    const label = plain(deleted?.deleted ?? "Can't be read");
    const detail = plain(`${deleted?.detail ?? it.file}.`);
    return { id: it.file, label, value: ageOf(shell.ports, it), detail, disabled: !deleted, run };
  }

  const things = tilesOf(() => listBin(storage), itemOf);
  const empty = () => change(() => things.all().forEach((it) => storage.remove(it.file)));
  const warning = "Nothing in it can be brought back afterwards.";
  showMenu(shell, () => ({
    title: "Recently deleted",
    lines: [
      things.all().length > 0
        ? `Choose a thing to bring it back. Each is kept for ${BIN_DAYS} days.`
        : `Nothing. Deleted games, packs, stages and drafts wait here for ${BIN_DAYS} days.`,
    ],
    items: [
      ...things.items(),
      things.all().length > 0 && {
        label: "Empty it now",
        run: () => ask(shell, "Empty Recently deleted?", [warning], "Empty it", empty, "cautious"),
      },
      backItem(shell),
    ],
  }), { name: "deleted" });
}
