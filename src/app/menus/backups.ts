/** Back up everything, and asking for a backup to restore. */
import { BACKUP_NAME, makeBackup } from "../files/backup.ts";
import { say } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { storeAll } from "../stack.ts";
import { askForPath } from "./dialogs.ts";
import { exportFile } from "./export_file.ts";
import { whileLoading } from "./loading.ts";

export function backUp(shell: Shell): void {
  storeAll(shell.stack);
  whileLoading(shell, (runJob) => runJob(makeBackup(shell)), ({ text, unread }) => {
    exportFile(shell, BACKUP_NAME, text);
    if (unread.length > 0) say(shell.notices, `Left out, as unreadable: ${unread.join(", ")}`);
  });
  shell.loading!.task = { title: "Backing up" };
}

/** For a terminal. The file is then taken like any that a browser imports. */
export function askForBackup(shell: Shell): void {
  askForPath(shell, "Restore", BACKUP_NAME, (path) => {
    shell.takeFile(path, Promise.resolve(path).then(shell.ports.terminal!.readFile));
  });
}
