/** How fast Battle City's rules run with no screen, and how that grows with the tanks. */
import process from "node:process";
import { finishJob } from "../../src/core/job.ts";
import { pick } from "../../src/core/random.ts";
import { tryStage } from "../../src/games/battle_city/rating/mod.ts";
import { USUAL_SEEDS } from "../../src/games/battle_city/rating/rating.ts";
import type { Input } from "../../src/core/input.ts";
import {
  type BattleCityState,
  CELL,
  MAP_LIMITS,
  newGame,
  type Stage,
  step,
} from "../../src/games/battle_city/mod.ts";
import {
  EXAMPLE_STAGE,
  loadStage,
  randomInput,
  stageOf,
} from "../../src/games/battle_city/testing.ts";
import type { Row } from "./mod.ts";

/** Each figure is the best of this many runs, since other work on the machine can only add time. */
const RUNS = 7;
const STAGE_TICKS = 3000;

const dice = { random: 1 };
const INPUTS: Input[][] = Array.from({ length: STAGE_TICKS }, () => [randomInput(dice)]);

/** The mean milliseconds of a tick, in games made by `start`. Making them is not timed. */
function timeTick(games: number, start: (seed: number) => BattleCityState): number {
  const runs = Array.from({ length: RUNS }, () => {
    const states = Array.from({ length: games }, (_, seed) => start(seed));
    let ticks = 0;
    const began = performance.now();
    for (const state of states) {
      for (let i = 0; i < STAGE_TICKS && state.outcome === "unfinished"; i++, ticks++) {
        step(state, INPUTS[i]);
      }
    }
    return (performance.now() - began) / ticks;
  });
  return Math.min(...runs);
}

/** The largest map with `tanks` enemies out and firing, and the player walled off in a corner. */
function crowd(tanks: number, seed: number): BattleCityState {
  const picture = `${"S".repeat(MAP_LIMITS.width)} `.repeat(MAP_LIMITS.height);
  const stage = stageOf(picture, { enemy_count: tanks, spawn_every: 1 });
  stage.map[0][0] = CELL.start;
  stage.map[0][1] = stage.map[1][0] = CELL.stone;
  const state = newGame(stage, { seed });
  while (state.enemies.length < tanks) step(state, []);
  return state;
}

/**
 * 999 flankers at the quickest pace, which all search for a player that a wall keeps from them.
 * They are in a maze of brick and mirrors, so their own shots keep changing the map.
 */
function flankers(seed: number): BattleCityState {
  const rows = (cell: string, count: number) => `${cell.repeat(MAP_LIMITS.width)} `.repeat(count);
  const mazeDice = { random: 1 };
  const maze = rows("?", 17).replaceAll("?", () => pick(mazeDice, [..."......B/\\*"]));
  const picture = rows("S", 17) + rows(".", 1) + maze + rows("#", 1) + rows(".", 4);
  const waves = [{ kinds: ["flanker" as const], count: 999 }];
  const stage = stageOf(picture, { enemy_count: 999, pace: 400, waves });
  stage.map[38][30] = CELL.start;
  return newGame(stage, { seed, lives: 99 });
}

export function measure(): Promise<Row[]> {
  const speed = (name: string, stage: Stage) => {
    const ms = timeTick(40, (seed) => newGame(stage, { seed, lives: 99 }));
    return {
      measure: `Battle City ticks a second, ${name}`,
      figure: (Math.round(1 / ms) * 1000).toLocaleString("en"),
      target: "500,000",
    };
  };
  const growth = (tanks: number) => {
    const [few, many] = [tanks, 10 * tanks].map((n) => timeTick(3, (seed) => crowd(n, seed)));
    return {
      measure: `Battle City cost of ${10 * tanks} tanks beside ${tanks}`,
      figure: `${(many / few).toFixed(1)}×`,
      target: "at most 15×",
    };
  };
  const rating = (number: string) => {
    const stage = loadStage(new URL(`../../levels/level${number}.json`, import.meta.url));
    const before = process.cpuUsage();
    finishJob(tryStage(stage, USUAL_SEEDS));
    return {
      measure: `CPU time to rate stage ${number}`,
      figure: `${(process.cpuUsage(before).user / 1e6).toFixed(1)} s`,
      target: "under 5 s",
    };
  };
  return Promise.resolve([
    speed("ten enemies of the base rules", loadStage(EXAMPLE_STAGE)),
    speed("the last stage", loadStage(new URL("../../levels/level36.json", import.meta.url))),
    {
      measure: "Battle City tick with 999 flankers",
      figure: `${timeTick(1, flankers).toFixed(2)} ms`,
      target: "under 1 ms",
    },
    growth(10),
    growth(90),
    rating("01"),
    rating("15"),
    rating("36"),
  ]);
}
