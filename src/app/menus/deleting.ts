/** Deletes or replaces a stored thing. Neither asks first, since the old thing goes to the bin. */
import { plain } from "../../core/problem.ts";
import { BIN_DAYS, type Deleted, putBack, putInBin, readDeleted } from "../files/bin.ts";
import { say, tryStoring } from "../notices.ts";
import { StorageFull } from "../ports.ts";
import type { Shell } from "../shell.ts";
import { ask } from "./dialogs.ts";

export const LEFT_THE_BIN = "It is no longer in Recently deleted.";

/**
 * Puts a thing in the bin, and then calls `change`, which takes it out of the store. If the bin has
 * no room, the player is asked first. `onDone` gets the name of the file in the bin, if there is
 * one.
 */
export function displace(
  shell: Shell,
  deleted: Deleted,
  what: string,
  change: () => void,
  onDone: (file?: string) => void,
): void {
  // A file that couldn't be read is empty in the bundle, so the bin would not have all of it.
  const isWhole = Object.values(deleted.files).every(Boolean);
  let file: string | undefined;
  function changeKeepingIt() {
    file = shell.beingDisplaced = putInBin(shell, deleted);
    try {
      if (file) change();
    } catch (error) {
      shell.ports.storage.remove(file!);
      file = undefined;
      if (!(error instanceof StorageFull)) throw error;
    } finally {
      shell.beingDisplaced = undefined;
    }
  }
  if (isWhole && !tryStoring(shell, what, changeKeepingIt)) return;
  if (file) return onDone(file);
  const finish = () => tryStoring(shell, what, change) && onDone();
  const cause = isWhole ? "Storage is full" : "It can't be read";
  const line = `${cause}, so Recently deleted can't keep it.`;
  ask(shell, "Delete it for good?", [deleted.deleted, line], "Delete for good", finish, "cautious");
}

/** `remove` takes the thing out of the store and closes its menu. The menu beneath offers Undo. */
export function deleteThing(
  shell: Shell,
  deleted: Deleted,
  remove: () => void,
  undo = () => putBack(shell, deleted),
): void {
  displace(shell, deleted, "that change", remove, (file) => {
    if (!file) return;
    say(
      shell.notices,
      `${deleted.deleted} is in Recently deleted, in Your games, for ${BIN_DAYS} days.`,
    );
    const menu = shell.stack.at(-1)!;
    const run = () =>
      tryStoring(shell, "that change", () => {
        const { storage } = shell.ports;
        // Another window may have brought it back, or emptied the bin.
        const isInBin = readDeleted(storage, file) !== undefined;
        if (isInBin) undo();
        storage.remove(file);
        menu.undo = undefined;
        menu.reveal?.(menu);
        shell.notices.length = 0;
        if (!isInBin) say(shell.notices, LEFT_THE_BIN);
      });
    menu.undo = {
      label: "Undo",
      detail: plain(`Brings back ${deleted.deleted}.`),
      keys: ["u"],
      run,
    };
  });
}
