/**
 * Checks the stage generator against its targets, over many seeds. The human-paced player plays
 * each stage once, with the seed that generated it.
 */
import { percent } from "../../src/app/words.ts";
import { generateStage } from "../../src/games/battle_city/generator/mod.ts";
import { makeStage, parseStage } from "../../src/games/battle_city/mod.ts";
import { attempt } from "../../src/games/battle_city/rating/attempt.ts";
import { newHuman } from "../../src/games/battle_city/rating/human.ts";
import { median } from "../bench/median.ts";
import { autoplaySeedOf, bankedRate, shareOf } from "./figures.ts";
import type { Verdict } from "./targets.ts";

export const GENERATED_SEEDS = 200;
const STAGES = 10;
const TIMED_PASSES = 3;
/** How far a stage's wins may be above those of the stage before it, by the luck of the seeds. */
const MOST_RISE = 0.02;

/**
 * The milliseconds needed to generate each stage. Each is the best of a few passes, since other
 * work on the machine can only add time.
 */
function timesToMake(seeds: number): number[] {
  const best = Array<number>(seeds * STAGES).fill(Infinity);
  for (let pass = 0; pass < TIMED_PASSES; pass++) {
    best.forEach((least, index) => {
      const began = performance.now();
      generateStage(Math.floor(index / STAGES) + 1, index % STAGES + 1);
      best[index] = Math.min(least, performance.now() - began);
    });
  }
  return best;
}

function measure(seed: number, number: number) {
  const stage = generateStage(seed, number);
  const human = attempt({ stage, difficulty: "normal", seed }, newHuman());
  return {
    isClean: parseStage(makeStage(stage)).problems.length === 0,
    isWinnable: autoplaySeedOf(stage) !== undefined,
    won: human.won,
    mirrorsMatter: bankedRate([human]) >= 0.1,
  };
}

export function judgeGenerated(seeds: number): Verdict[] {
  const byNumber = Array.from(
    { length: STAGES },
    (_, index) => Array.from({ length: seeds }, (_, seed) => measure(seed + 1, index + 1)),
  );
  const all = byNumber.flat();
  const unclean = all.filter((it) => !it.isClean).length;
  const winnable = all.filter((it) => it.isWinnable).length;
  const wins = byNumber.map((stages) => shareOf(stages, (it) => it.won));
  const isFalling = wins.every((rate, index) => index === 0 || rate <= wins[index - 1] + MOST_RISE);
  const mirrored = shareOf(all, (it) => it.mirrorsMatter);
  const times = timesToMake(seeds);
  const [usual, slow] = [median(times), Math.max(...times)];
  return [{
    isMet: unclean === 0,
    text: `${unclean} of ${all.length} stages have an error or a warning (none).`,
  }, {
    isMet: winnable >= 0.995 * all.length,
    text: `Autoplay wins ${winnable} on one of seeds 1 to 5 (at least 99.5%).`,
  }, {
    isMet: wins[0] >= 0.95 && isFalling && wins[STAGES - 1] >= 0.3 && wins[STAGES - 1] <= 0.6,
    text: `Human wins ${wins.map(percent).join(", ")} (from 95% steadily down to 30–60%).`,
  }, {
    isMet: mirrored >= 1 / 3,
    text: `In ${percent(mirrored)}, a tenth or more of human's hits are by mirror (a third).`,
  }, {
    isMet: slow < 20,
    text: `A stage takes ${usual.toFixed(1)} ms, and the slowest ${slow.toFixed(1)} (under 20).`,
  }];
}
