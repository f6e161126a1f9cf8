/**
 * The deepest part of the search, where most of its time goes. It searches the last ply, and the
 * captures and throne threats that follow.
 */
import * as budget from "./budget.ts";
import * as generate from "./generate.ts";
import * as judge from "./judge.ts";
import * as lines from "./lines.ts";
import * as ordering from "./ordering.ts";
import * as pruning from "./pruning.ts";
import * as stones from "./stones.ts";

const { countNode } = budget;
const { threatensThrone } = generate;
const { estimateAt, knownScore, undefendedScore, UNKNOWN } = judge;
const { NO_MOVE, toOf } = lines;
const { listDefences, listedMove, listForcing, listLikely, listQuiet, listStart } = ordering;
const { rememberRefutation } = ordering;
const { quietTries } = pruning;
const { isEmpty, make, unmake } = stones;

/**
 * Searches the last ply of the full depth, for a side whose throne is safe. Every move gets an
 * estimate, which is cheap. Only likely moves, and those whose estimate is good enough to matter,
 * are searched further.
 */
export function searchLastPly(
  ply: number,
  side: number,
  estimate: number,
  alpha: number,
  beta: number,
): number {
  const likelyEnd = listLikely(ply, side, NO_MOVE);
  let best = Math.min(alpha, estimate);
  for (let i = listStart(ply), end = likelyEnd;; i++) {
    if (i === likelyEnd && quietTries(1, alpha - estimate) > 0) end = listQuiet(side, likelyEnd);
    if (i === end) return best;
    const move = listedMove(i);
    make(ply, side, move);
    countNode();
    let score = i < likelyEnd ? UNKNOWN : 0 - estimateAt(ply + 1, side ^ 1);
    if (score > alpha) score = 0 - quiesce(ply + 1, side ^ 1, true, 0 - beta, 0 - alpha);
    unmake(ply, side, move);
    if (score >= beta) {
      if (isEmpty(toOf(move))) rememberRefutation(ply, side, move);
      return score;
    }
    best = Math.max(best, score);
    alpha = Math.max(alpha, score);
  }
}

/**
 * The quiescence search, which scores a position past the full depth. A side may accept the
 * estimate unless its throne is threatened. Captures are followed to the end, and so are new
 * threats if `mayThreaten`.
 */
export function quiesce(
  ply: number,
  side: number,
  mayThreaten: boolean,
  alpha: number,
  beta: number,
): number {
  const known = knownScore(ply, side);
  if (known !== UNKNOWN) return known;
  const estimate = estimateAt(ply, side);
  const threatened = threatensThrone(side ^ 1);
  let best = threatened ? undefendedScore(ply) : estimate;
  if (best >= beta) return best;

  const end = threatened ? listDefences(ply, side) : listForcing(ply, side, mayThreaten);
  for (let i = listStart(ply); i < end && best < beta; i++) {
    const move = listedMove(i);
    alpha = Math.max(alpha, best);
    make(ply, side, move);
    countNode();
    best = Math.max(best, 0 - quiesce(ply + 1, side ^ 1, false, 0 - beta, 0 - alpha));
    unmake(ply, side, move);
  }
  return best;
}
