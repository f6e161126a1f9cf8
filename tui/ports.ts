/** The world as the app sees it from a terminal. */
import { join } from "node:path";
import type { Ports, Speaker, Terminal } from "../src/app/ports.ts";
import { sharedPorts } from "../src/app/shared_ports.ts";
import { dataFolder, folderStorage } from "../src/disk/data_folder.ts";
import { diskStages } from "../src/disk/stage_folder.ts";
import { terminalSize } from "./terminal.ts";

export function terminalPorts(
  levels: string | undefined,
  speaker: Speaker,
  terminal: Terminal,
  wake: () => void,
): Ports {
  const folder = dataFolder();
  return {
    ...sharedPorts(
      Date,
      crypto,
      () => new Worker(import.meta.resolve("./worker.ts"), { type: "module" }),
    ),
    storage: folderStorage(folder),
    stages: diskStages(levels),
    size: terminalSize,
    speaker,
    terminal,
    wake,
    log(line) {
      try {
        Deno.mkdirSync(folder, { recursive: true });
        Deno.writeTextFileSync(join(folder, "debug.log"), `${line}\n`, { append: true });
      } catch {
        // The pane on the screen still shows it.
      }
    },
  };
}
