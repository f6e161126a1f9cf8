/**
 * Fits the network of `engine/network.ts` to scored positions from `self_play.ts`, by gradient
 * descent with Adam.
 */
import { type Dice, roll } from "../../../core/random.ts";
import { SIDES, SQUARES } from "../board.ts";
import { MOVES_TO_WIN } from "../distances.ts";
import {
  BIAS_ROW,
  featureOf,
  FEATURES,
  ROWS,
  UNITS,
  WEIGHT_SCALE,
  worthRow,
} from "../engine/features.ts";
import { logistic, type ScoredPosition } from "./self_play.ts";

/** A scored position, turned into the network's inputs. */
export interface Example {
  /** The stones' features in the mover's view, then in the other side's. */
  features: number[];
  points: number;
}

const BATCH = 512;
const FIRST_RATE = 0.004;
/** Adam's β₁ and β₂: the decay rates of its averages of the gradient and of its square. */
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
/**
 * Weight decay. It pulls each feature's own weights toward 0, leaving those that it shares through
 * `KIND_ROW`.
 */
const DECAY = 0.4;
const FIRST_SPREAD = 0.15;

/**
 * Most squares are seldom visited, so there is little to learn their weights from. Squares at the
 * same distances from both thrones therefore form a kind, and a feature's weight is its own plus
 * its kind's. This gives the row of each feature's kind.
 */
const KIND_ROW = new Int32Array(FEATURES);
const kinds: string[] = [];
for (let side = 0; side < 2; side++) {
  for (let square = 0; square < SQUARES; square++) {
    const kind = [side, MOVES_TO_WIN.black[square], MOVES_TO_WIN.white[square]].join();
    if (!kinds.includes(kind)) kinds.push(kind);
    KIND_ROW[featureOf(0, side, square)] = ROWS + kinds.indexOf(kind);
  }
}

export function exampleOf({ position: { stones, turn }, points }: ScoredPosition): Example {
  const features: number[] = [];
  for (const viewer of [SIDES.indexOf(turn), 1 - SIDES.indexOf(turn)]) {
    stones.forEach((stone, square) => {
      if (stone) features.push(featureOf(viewer, SIDES.indexOf(stone), square));
    });
  }
  return { features, points };
}

/** Whole-number weights after `passes` times through the examples. Each pass reports its error. */
export function fit(
  dice: Dice,
  examples: readonly Example[],
  passes: number,
  report: (meanSquaredError: number) => void,
): Int32Array {
  const size = (ROWS + kinds.length) * UNITS;
  const learnt = new Float64Array(size).map((_, i) =>
    i < FEATURES * UNITS ? 0 : FIRST_SPREAD * (roll(dice, 2001) / 1000 - 1)
  );
  const [slopes, mean, meanSquare] = [0, 1, 2].map(() => new Float64Array(size));
  const weights = new Float64Array(ROWS * UNITS);
  const steps = Math.ceil(examples.length / BATCH);

  for (let pass = 0; pass < passes; pass++) {
    let error = 0;
    for (let step = 0; step < steps; step++) {
      combine(learnt, weights);
      slopes.fill(0);
      for (let i = 0; i < BATCH; i++) {
        error += learnFrom(examples[roll(dice, examples.length)], weights, slopes);
      }
      for (let i = 0; i < FEATURES * UNITS; i++) slopes[kindOf(i)] += slopes[i];
      const rate = FIRST_RATE * (1 - (pass + step / steps) / passes);
      for (let i = 0; i < size; i++) {
        mean[i] += (1 - MOMENTUM) * (slopes[i] - mean[i]);
        meanSquare[i] += (1 - SMOOTHING) * (slopes[i] ** 2 - meanSquare[i]);
        const decay = i < FEATURES * UNITS ? DECAY * learnt[i] : 0;
        learnt[i] -= rate * (mean[i] / Math.sqrt(meanSquare[i] + 1e-6) + decay);
      }
    }
    report(error / (steps * BATCH));
  }
  combine(learnt, weights);
  return Int32Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE));
}

const kindOf = (weight: number) => KIND_ROW[weight / UNITS | 0] * UNITS + weight % UNITS;

function combine(learnt: Float64Array, weights: Float64Array): void {
  weights.set(learnt.subarray(0, weights.length));
  for (let i = 0; i < FEATURES * UNITS; i++) weights[i] += learnt[kindOf(i)];
}

/**
 * Each unit's total, or 0 if that is negative. The mover's view comes first, then the other side's.
 */
const active = new Float64Array(2 * UNITS);

/** What the network makes of an example, as a logit. */
export function predict({ features }: Example, weights: Float64Array): number {
  const stones = features.length / 2, worth = worthRow(stones) * UNITS;
  for (let i = 0; i < 2 * UNITS; i++) active[i] = weights[BIAS_ROW * UNITS + i % UNITS];
  for (let i = 0; i < features.length; i++) {
    const view = i < stones ? 0 : UNITS, row = features[i] * UNITS;
    for (let unit = 0; unit < UNITS; unit++) active[view + unit] += weights[row + unit];
  }
  let logit = 0;
  for (let i = 0; i < 2 * UNITS; i++) {
    active[i] = (active[i] + Math.abs(active[i])) / 2;
    logit += active[i] * active[i] * weights[worth + i];
  }
  return logit;
}

/** Adds an example's gradient of cross-entropy to `slopes`, and returns its squared error. */
function learnFrom(example: Example, weights: Float64Array, slopes: Float64Array): number {
  const { features, points } = example;
  const miss = logistic(predict(example, weights)) - points;
  const stones = features.length / 2, worth = worthRow(stones) * UNITS;
  for (let i = 0; i < 2 * UNITS; i++) {
    slopes[worth + i] += miss * active[i] * active[i];
    active[i] *= 2 * miss * weights[worth + i];
    slopes[BIAS_ROW * UNITS + i % UNITS] += active[i];
  }
  for (let i = 0; i < features.length; i++) {
    const view = i < stones ? 0 : UNITS, row = features[i] * UNITS;
    for (let unit = 0; unit < UNITS; unit++) slopes[row + unit] += active[view + unit];
  }
  return miss * miss;
}

/** The source of `engine/weights.ts`. */
export function makeWeightsModule(weights: Int32Array): string {
  const rows = Array.from(
    { length: ROWS },
    (_, row) => weights.subarray(row * UNITS, (row + 1) * UNITS).join(" "),
  );
  return "/** Written by `deno task match --train`. `features.ts` says what the rows mean. */\n" +
    `export const WEIGHTS: string = \`\n${rows.join("\n")}\n\`;\n`;
}
