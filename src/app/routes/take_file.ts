/** A file that the player imports, drops on the page, or names in the address. */
import { NOT_UTF8 } from "../../core/limit.ts";
import { aboutFile, messageOf } from "../../core/problem.ts";
import type { IncomingFile } from "../events.ts";
import { type JobRunner, notLoaded, whileLoading } from "../menus/loading.ts";
import type { Shell } from "../shell.ts";

/** Other programs often name a stage with a bare number. */
const NAMED_AS_TEXT = /\.(json|txt|lvl)$|^\d+$/i;

const loadOpeners = () => import("./file_openers.ts").catch(notLoaded);

export function takeFile(shell: Shell, name: string, reading: Promise<string>): void {
  async function load(runJob: JobRunner) {
    const text = await reading.catch((error) => {
      // A file that isn't UTF-8, such as a picture, is treated as being of no known kind. If its
      // name says that it is text, it is in another encoding, and that error is shown.
      if (messageOf(error) === NOT_UTF8 && !NAMED_AS_TEXT.test(name)) return "";
      throw messageOf(error).includes(name) ? error : aboutFile(name, error);
    });
    return (await loadOpeners()).openerOf(shell, name, text, runJob);
  }
  whileLoading(shell, load, (open) => open());
}

export function takeFiles(shell: Shell, files: IncomingFile[]): void {
  const read = ({ name, text }: IncomingFile) =>
    text.then((text) => ({ name, text }), (error) => ({ name, error }));
  async function load(runJob: JobRunner) {
    const incoming = await Promise.all(files.map(read));
    return (await loadOpeners()).openerOfMany(shell, incoming, runJob);
  }
  whileLoading(shell, load, (open) => open());
}
