/** Deleting and replacing. Both act at once, since what was there goes to the bin. */
import { plain } from "../../core/problem.ts";
import { BIN_DAYS, type Deleted, putBack, putInBin } from "../files/bin.ts";
import { peekStorage } from "../files/store.ts";
import { say, tryStoring } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { ask } from "./dialogs.ts";

/**
 * Puts a thing in the bin, and then calls `change`, which takes it out of the store. If the bin can't
 * hold it, the player is asked first. `onDone` is given its file in the bin, if it has one.
 */
export function displace(
  shell: Shell,
  deleted: Deleted,
  what: string,
  change: () => void,
  onDone: (file?: string) => void,
): void {
  const { storage } = shell.ports;
  let file: string | undefined;
  function finish() {
    const worked = tryStoring(shell, what, change);
    // The change itself may have needed the room that the bin had.
    if (worked) onDone(file && peekStorage(storage, file) ? file : undefined);
    else if (file) tryStoring(shell, what, () => storage.remove(file!));
  }
  // A file that can't be read as text is in the bundle as an empty one.
  const isWhole = Object.values(deleted.files).every(Boolean);
  if (isWhole && !tryStoring(shell, what, () => file = putInBin(shell, deleted))) return;
  if (file) return finish();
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
    say(shell.notices, `Recently deleted, in Your games, keeps it for ${BIN_DAYS} days.`);
    const menu = shell.stack.at(-1)!;
    const run = () =>
      tryStoring(shell, "that change", () => {
        undo();
        shell.ports.storage.remove(file);
        menu.undo = undefined;
        menu.reveal?.(menu);
        shell.notices.length = 0;
      });
    menu.undo = {
      label: "Undo",
      detail: plain(`Brings back ${deleted.deleted}.`),
      keys: ["u"],
      run,
    };
  });
}
