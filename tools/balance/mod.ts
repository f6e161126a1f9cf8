/**
 * Prints how hard each stage of Battle City is and how fair each arena is, and whether the campaign
 * and versus meet their targets. `--versus` leaves the campaign out, and `--generated` judges the
 * generator instead.
 *
 *     deno task balance [--seeds N] [--rounds N] [--versus] [--generated] [PATH...]
 */
import { parseArgs } from "node:util";
import { percent } from "../../src/app/words.ts";
import { readStages } from "../../src/cli/stages.ts";
import { formatTicks, TICKS_PER_SECOND } from "../../src/core/clock.ts";
import { messageOf } from "../../src/core/problem.ts";
import { parOf, type Stage } from "../../src/games/battle_city/mod.ts";
import { USUAL_SEEDS } from "../../src/games/battle_city/rating/rating.ts";
import { ourArenas } from "../../src/games/battle_city/versus/our_arenas.ts";
import { measure } from "./figures.ts";
import { GENERATED_SEEDS, judgeGenerated } from "./generated.ts";
import { type Figures, judgeCampaign, judgeRatings, type Verdict } from "./targets.ts";
import {
  ARENA_HEADS,
  arenaCells,
  type ArenaFigures,
  judgeArenas,
  measureArena,
} from "./versus_table.ts";

const HEADS = ["Empty", "Reckless", "Human", "On Easy", "Mirror", "Autoplay", "Time", "Par"];

function printRow(name: string, cells: string[]): void {
  console.log(name.padEnd(16) + cells.map((it) => it.padStart(9)).join(""));
}

function measureStages(stages: Stage[], seeds: number): Figures[] {
  if (stages.length > 0) printRow("Stage", HEADS);
  return stages.map((stage) => {
    const figures = measure(stage, seeds);
    const { empty, reckless, human, easy, banked, autoplaySeed, seconds } = figures;
    printRow(`${stage.level} ${stage.stage_name}`, [
      ...[empty, reckless, human, easy, banked].map(percent),
      autoplaySeed ? `seed ${autoplaySeed}` : "loses",
      seconds ? formatTicks(seconds * TICKS_PER_SECOND) : "-",
      formatTicks(parOf(stage)),
    ]);
    return figures;
  });
}

function measureArenas(arenas: Stage[], seeds: number, rounds: number): ArenaFigures[] {
  if (arenas.length > 0) printRow("Arena", ARENA_HEADS);
  return arenas.map((arena) => {
    const figures = measureArena(arena, seeds, rounds);
    printRow(`${arena.level} ${arena.stage_name}`, arenaCells(figures));
    return figures;
  });
}

function printVerdicts(verdicts: Verdict[]): void {
  console.log();
  for (const { isMet, text } of verdicts) console.log(`${isMet ? "met   " : "MISSED"} ${text}`);
  console.log();
  if (verdicts.some((it) => !it.isMet)) Deno.exitCode = 1;
}

/** The stages of a file or a pack, or else of the campaign. It exits if any can't be played. */
async function stagesAt(path?: string): Promise<Stage[]> {
  const { found, faults } = await readStages(path)
    .catch((error) => ({ found: [], faults: [messageOf(error)] }));
  for (const fault of faults) console.error("%s", fault);
  return faults.length > 0 ? Deno.exit(1) : found.map((it) => it.stage);
}

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: {
    seeds: { type: "string" },
    rounds: { type: "string", default: "1000" },
    versus: { type: "boolean" },
    generated: { type: "boolean" },
  },
  allowPositionals: true,
});
values.seeds ??= `${values.generated ? GENERATED_SEEDS : USUAL_SEEDS}`;
const [seeds, rounds] = (["seeds", "rounds"] as const).map((flag) => {
  const count = Number(values[flag]);
  if (Number.isInteger(count) && count > 0) return count;
  console.error(`--${flag} must be a whole number above 0, not ${values[flag]}`);
  return Deno.exit(2);
});

if (values.generated) printVerdicts(judgeGenerated(seeds));
else if (positionals.length > 0) {
  const stages = (await Promise.all(positionals.map(stagesAt))).flat();
  measureStages(stages.filter((it) => !it.arena), seeds);
  measureArenas(stages.filter((it) => it.arena), seeds, rounds);
} else {
  if (!values.versus) {
    const figures = measureStages(await stagesAt(), seeds);
    printVerdicts([
      ...judgeCampaign(figures),
      ...seeds === USUAL_SEEDS ? [judgeRatings(figures)] : [],
    ]);
  }
  printVerdicts(judgeArenas(measureArenas(ourArenas(), seeds, rounds)));
}
