/** `generate`: the stages of a run of Endless, as a pack in a folder. */
import { join } from "node:path";
import { ENDLESS_LENGTH } from "../app/files/generated_packs.ts";
import { folderIn } from "../app/packs/changes.ts";
import { makePackText, PACK_NAME } from "../app/packs/pack_file.ts";
import { counted } from "../app/words.ts";
import { hashOf } from "../core/canonical.ts";
import { plain } from "../core/problem.ts";
import { MAX_SEED } from "../core/random.ts";
import { folderStorage } from "../disk/data_folder.ts";
import { plainly } from "../disk/files.ts";
import { generateStage } from "../games/battle_city/generator/mod.ts";
import { makeStage } from "../games/battle_city/stage.ts";
import { type Call, isOn, numberFlag, UsageError } from "./call.ts";

const DEFAULT_SEED = 1;
const DEFAULT_COUNT = 10;

/** Writes nothing if that would replace a file which holds anything else. */
function writeAll(out: string, files: [name: string, text: string][]): void {
  const folder = folderIn(folderStorage(out), ".");
  const present = new Set(folder.names());
  const taken = files.find(([name, text]) => present.has(name) && folder.read(name) !== text);
  if (taken) throw new Error(`it already has a different ${taken[0]}; choose another folder`);
  for (const [name, text] of files) folder.write(name, text);
}

export function run(call: Call): void {
  const seed = numberFlag(call, "seed", 0, MAX_SEED) ?? DEFAULT_SEED;
  const count = numberFlag(call, "count", 1, ENDLESS_LENGTH) ?? DEFAULT_COUNT;
  const { out } = call.flags;
  if (!out) throw new UsageError("generate needs a folder for the pack: --out DIR");

  const stages = Array.from({ length: count }, (_, index) => generateStage(seed, index + 1));
  const nameOf = (level: number) => `level${`${level}`.padStart(2, "0")}.json`;
  const info = { id: `generated-seed${seed}`, title: `Generated from seed ${seed}` };
  plainly(() =>
    writeAll(out, [
      [PACK_NAME, makePackText({ info })],
      ...stages.map((stage): [string, string] => [nameOf(stage.level), makeStage(stage)]),
    ]), out);

  const rows = stages.map((stage) => ({
    file: join(out, nameOf(stage.level)),
    hash: hashOf(stage),
  }));
  const lines = [
    ...rows.map(({ file }, index) => `${file}  ${stages[index].stage_name}`),
    `Wrote ${counted(count, "stage")}. To play: tui battle-city --levels ${out}`,
  ];
  console.log("%s", isOn(call, "json") ? JSON.stringify(rows) : lines.map(plain).join("\n"));
}
