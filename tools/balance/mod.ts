/**
 * Prints how hard each stage of Battle City is and how fair each arena is, and whether the campaign
 * and versus meet their targets. `--versus` leaves the campaign out.
 *
 *     deno task balance [--seeds N] [--rounds N] [--versus] [STAGE_FILE...]
 */
import { parseArgs } from "node:util";
import { formatTicks } from "../../src/core/clock.ts";
import { stageFiles } from "../../src/disk/stage_folder.ts";
import { parOf, type Stage } from "../../src/games/battle_city/mod.ts";
import { loadStage } from "../../src/games/battle_city/testing.ts";
import { ourArenas } from "../../src/games/battle_city/versus/our_arenas.ts";
import { median } from "../bench/median.ts";
import { bankedRate, emptyRate, playOnce, playSeeds, winRate } from "./measure.ts";
import { type Figures, judgeCampaign, percent, type Verdict } from "./targets.ts";
import {
  ARENA_HEADS,
  arenaCells,
  type ArenaFigures,
  judgeArenas,
  measureArena,
} from "./versus_table.ts";

const HEADS = ["Empty", "Reckless", "Human", "On Easy", "Mirror", "Autoplay", "Time", "Par"];

function measure(stage: Stage, seeds: number): Figures {
  const reckless = playSeeds(stage, "reckless", "normal", seeds);
  const human = playSeeds(stage, "human", "normal", seeds);
  const wins = human.filter((it) => it.won);
  return {
    empty: Math.max(emptyRate(reckless), emptyRate(human)),
    reckless: winRate(reckless),
    human: winRate(human),
    easy: winRate(playSeeds(stage, "human", "easy", seeds)),
    banked: bankedRate(human),
    autoplaySeed: [1, 2, 3, 4, 5].find((seed) => playOnce(stage, "autoplay", "normal", seed).won),
    ticks: wins.length > 0 ? median(wins.map((it) => it.ticks)) : undefined,
  };
}

function printRow(name: string, cells: string[]): void {
  console.log(name.padEnd(16) + cells.map((it) => it.padStart(9)).join(""));
}

function measureStages(stages: Stage[], seeds: number): Figures[] {
  if (stages.length > 0) printRow("Stage", HEADS);
  return stages.map((stage) => {
    const figures = measure(stage, seeds);
    const { empty, reckless, human, easy, banked, autoplaySeed, ticks } = figures;
    printRow(`${stage.level} ${stage.stage_name}`, [
      ...[empty, reckless, human, easy, banked].map(percent),
      autoplaySeed ? `seed ${autoplaySeed}` : "loses",
      ticks ? formatTicks(ticks) : "-",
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

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: {
    seeds: { type: "string", default: "30" },
    rounds: { type: "string", default: "1000" },
    versus: { type: "boolean" },
  },
  allowPositionals: true,
});
const [seeds, rounds] = (["seeds", "rounds"] as const).map((flag) => {
  const count = Number(values[flag]);
  if (Number.isInteger(count) && count > 0) return count;
  console.error(`--${flag} must be a whole number above 0, not ${values[flag]}`);
  return Deno.exit(2);
});

if (positionals.length > 0) {
  const stages = positionals.map(loadStage);
  measureStages(stages.filter((it) => !it.arena), seeds);
  measureArenas(stages.filter((it) => it.arena), seeds, rounds);
} else {
  const campaign = stageFiles(undefined, false).map(loadStage);
  if (!values.versus) printVerdicts(judgeCampaign(measureStages(campaign, seeds)));
  printVerdicts(judgeArenas(measureArenas(ourArenas(), seeds, rounds)));
}
