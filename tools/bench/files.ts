/** What a large folder of stages costs. */
import { join } from "node:path";
import { INSTALL } from "../../src/disk/stage_folder.ts";
import { median } from "./median.ts";
import type { Row } from "./mod.ts";

const RUNS = 9;

function folderOf(count: number): string {
  const folder = Deno.makeTempDirSync({ prefix: "tricade-" });
  const stage = JSON.parse(Deno.readTextFileSync(join(INSTALL, "levels", "level30.json")));
  for (let level = 1; level <= count; level++) {
    Deno.writeTextFileSync(join(folder, `level${level}.json`), JSON.stringify({ ...stage, level }));
  }
  return folder;
}

/** The wall time of a command, in milliseconds. */
function timeOnce(...args: string[]): number {
  const command = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(INSTALL, "mod.ts"), ...args],
  });
  const start = performance.now();
  if (!command.outputSync().success) throw new Error(`${args.join(" ")} failed`);
  return performance.now() - start;
}

function time(...args: string[]): number {
  return median(Array.from({ length: RUNS }, () => timeOnce(...args)));
}

/** An import is timed only once, since a second import of the same stages adds nothing. */
function timeImport(folder: string): number {
  const out = Deno.makeTempDirSync({ prefix: "tricade-" });
  const ms = timeOnce("import", folder, "--out", out);
  Deno.removeSync(out, { recursive: true });
  return ms;
}

export function measure(): Promise<Row[]> {
  const folders = [1, 50, 500].map(folderOf);
  const [one, , many] = folders.map((it) =>
    time("autoplay", "battle-city", "--ticks", "0", "--levels", it)
  );
  const [base, fifty, fiveHundred] = folders.map((it) => time("check", it));
  const [importOne, importFifty, importMany] = folders.map(timeImport);
  for (const folder of folders) Deno.removeSync(folder, { recursive: true });
  const each = (ms: number, files: number, one = base) =>
    `${((ms - one) / (files - 1)).toFixed(1)} ms`;
  return Promise.resolve([
    {
      measure: "Start-up added by a folder of 500 stages",
      figure: `${Math.round(many - one)} ms`,
      target: "under 100 ms",
    },
    {
      measure: "`check`, for each of 50 files and of 500",
      figure: `${each(fifty, 50)}, ${each(fiveHundred, 500)}`,
      target: "no growth",
    },
    {
      measure: "`import`, for each of 50 files and of 500",
      figure: `${each(importFifty, 50, importOne)}, ${each(importMany, 500, importOne)}`,
      target: "no growth",
    },
  ]);
}
