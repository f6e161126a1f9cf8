/** The world as the app sees it from a terminal. */
import { join } from "node:path";
import type { Ports, Terminal } from "../src/app/ports.ts";
import { sharedPorts } from "../src/app/shared_ports.ts";
import { dataFolder, folderStorage, tidyDataFolder } from "../src/disk/data_folder.ts";
import { diskStages } from "../src/disk/stage_folder.ts";
import { terminalFiles } from "../src/disk/terminal_files.ts";
import { type NetworkFlags, terminalNetwork } from "./network.ts";
import { terminalSize } from "./terminal.ts";

interface Parts extends Pick<Ports, "speaker" | "wake"> {
  /** The folder or file that `--levels` named. */
  levels?: string;
  network: NetworkFlags;
  warn(message: string): void;
  terminal: Pick<Terminal, "quit" | "copy" | "ringBell" | "record" | "pictureSupport">;
  /** Called as a thread starts, and again when it has loaded its code and first answers. */
  onThreadLoading(): void;
}

export function terminalPorts(parts: Parts): Ports {
  const { levels, network, speaker, terminal, wake, warn, onThreadLoading } = parts;
  const stages = diskStages(levels);
  const folder = dataFolder();
  tidyDataFolder(folder);

  function startThread() {
    const worker = new Worker(import.meta.resolve("./worker.ts"), { type: "module" });
    worker.addEventListener("message", onThreadLoading, { once: true });
    onThreadLoading();
    return worker;
  }

  return {
    ...sharedPorts(Date, crypto, startThread),
    storage: folderStorage(folder),
    stages,
    network: terminalNetwork(network, stages, warn),
    size: terminalSize,
    speaker,
    terminal: { ...terminal, ...terminalFiles(".") },
    wake,
    log(line) {
      try {
        Deno.mkdirSync(folder, { recursive: true });
        Deno.writeTextFileSync(join(folder, "debug.log"), `${line}\n`, { append: true });
      } catch {
        // The line couldn't be logged, but the pane on the screen still shows it.
      }
    },
  };
}
