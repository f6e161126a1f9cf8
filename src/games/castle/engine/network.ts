/**
 * The evaluation: a small network with one hidden layer. A unit adds up a weight for each stone
 * and squares the total if it is positive. A move changes two or three terms of each total, so the
 * totals are carried from ply to ply. The arithmetic is exact, so every JavaScript engine agrees.
 */
import { SQUARES } from "../board.ts";
import { STONES_A_SIDE } from "../position.ts";
import * as features from "./features.ts";
import * as lines from "./lines.ts";
import { DECIDED, type Evaluate, POINTS_PER_LOGIT } from "./score.ts";
import * as stones from "./stones.ts";
import { WEIGHTS } from "./weights.ts";

const { BIAS_ROW, featureOf, UNITS, WEIGHT_SCALE, worthRow } = features;
const { fromOf, toOf } = lines;
const { armySize, capturedInto, MAX_PLY, moveInto, stoneOf } = stones;

/**
 * Converts the network's sum to points. Each product in the sum has three factors that are scaled
 * by `WEIGHT_SCALE`. That is a power of two, so dividing by it is exact.
 */
const POINTS_PER_SUM = POINTS_PER_LOGIT / WEIGHT_SCALE ** 3;

const weights = Int32Array.from(WEIGHTS.match(/-?\d+/g)!, Number);
const worthRows = new Int32Array(2 * STONES_A_SIDE + 1).map((_, count) => worthRow(count));

/**
 * Packs two numbers into one word, Black's view in the low 16 bits and White's in the high, so that
 * one addition updates both.
 */
const bothViews = (black: number, white: number): number => black + (white << 16);
/**
 * This is added to each 16-bit half of a total, so that the half's top bit is set unless its value
 * is negative.
 */
const ZERO = 0x8000;

/** Both halves of a total as plain numbers, with 0 for a negative one. It needs no branch. */
function positiveParts(total: number): number {
  const topBits = total & (ZERO | ZERO << 16);
  return total & (topBits - (topBits >>> 15) | 0);
}

/** The index in `terms` of what a stone on this square adds to each unit's total. */
const termsOf = (side: number, square: number): number => (side * SQUARES + square) * UNITS;
const terms = new Int32Array(2 * SQUARES * UNITS).map((_, i) => {
  const stone = Math.floor(i / UNITS), side = Math.floor(stone / SQUARES);
  const seenBy = (viewer: number) =>
    weights[featureOf(viewer, side, stone % SQUARES) * UNITS + i % UNITS];
  return bothViews(seenBy(0), seenBy(1));
});

/** The units' totals before ply 0, which are the biases, and then at each ply. */
const totals = new Int32Array((MAX_PLY + 2) * UNITS);
for (let unit = 0; unit < UNITS; unit++) {
  const bias = ZERO + weights[BIAS_ROW * UNITS + unit];
  totals[unit] = bothViews(bias, bias);
}

export const evaluate: Evaluate = (ply, side) => {
  const now = (ply + 1) * UNITS;
  let before = now - UNITS;
  const move = moveInto(ply);
  // Ply 0 has no move before it. `NO_MOVE` starts and ends on the same square, so its terms cancel
  // out below.
  if (ply === 0) before = addUpAll(now);
  else if (capturedInto(ply)) before = addTerms(before, now, termsOf(side, toOf(move)), -1);

  const left = termsOf(side ^ 1, fromOf(move)), entered = termsOf(side ^ 1, toOf(move));
  const row = worthRows[armySize(0) + armySize(1)];
  const blacksWorth = (row + side) * UNITS, whitesWorth = (row + (side ^ 1)) * UNITS;
  let sum = 0;
  // `| 0` spares the compiler a test for overflow at each step, in the engine's busiest loop.
  for (let unit = 0; unit < UNITS; unit++) {
    const total = totals[before + unit | 0] - terms[left + unit | 0] + terms[entered + unit | 0] |
      0;
    totals[now + unit | 0] = total;
    const parts = positiveParts(total), black = parts & 0xffff, white = parts >> 16;
    sum = sum + Math.imul(Math.imul(black, black), weights[blacksWorth + unit | 0]) +
        Math.imul(Math.imul(white, white), weights[whitesWorth + unit | 0]) | 0;
  }
  const score = sum * POINTS_PER_SUM | 0;
  return Math.max(-DECIDED, Math.min(DECIDED, score));
};

function addUpAll(into: number): number {
  totals.copyWithin(into, 0, UNITS);
  for (let side = 0; side < 2; side++) {
    for (let i = 0; i < armySize(side); i++) {
      addTerms(into, into, termsOf(side, stoneOf(side, i)), 1);
    }
  }
  return into;
}

function addTerms(from: number, into: number, stone: number, sign: number): number {
  for (let unit = 0; unit < UNITS; unit++) {
    totals[into + unit] = totals[from + unit] + Math.imul(sign, terms[stone + unit]);
  }
  return into;
}
