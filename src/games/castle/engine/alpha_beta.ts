/** The search below the root: principal-variation alpha0 - beta, then forcing moves until all is quiet. */
import { countNode, isSpent } from "./budget.ts";
import { arrivesAtDraw, isLastQuietMove } from "./draws.ts";
import { threatensThrone } from "./generate.ts";
import { NO_MOVE, toOf } from "./lines.ts";
import {
  historyOf,
  listDefences,
  listedMove,
  listForcing,
  listLikely,
  listQuiet,
  listRest,
  listStart,
  noteGain,
  pickMove,
  rememberRefutation,
  rewardMove,
} from "./ordering.ts";
import { depthAfterPass, GIFT_DEPTH, isSafeLead, quietTries, reduction } from "./pruning.ts";
import { DECIDED, type Evaluate, isDecided, WIN } from "./score.ts";
import {
  armySize,
  capturedInto,
  isEmpty,
  isGift,
  make,
  MAX_PLY,
  moveInto,
  unmake,
} from "./stones.ts";
import {
  AT_LEAST,
  AT_MOST,
  findEntry,
  store,
  storedBound,
  storedDepth,
  storedMove,
  storedScore,
} from "./table.ts";

/** What the engine would give up to play on rather than draw. */
const CONTEMPT = 30;
/** Throne threats are followed this many moves past the full depth; captures, to the end. */
const THREAT_PLIES = 3;
/** Once a win this short is in sight nothing is pruned, so that no shorter one is missed. */
export const EXACT_PLIES = 9;

let evaluate: Evaluate;
const estimates = new Int32Array(MAX_PLY + 1);

/** Starts a search of the position just set up. */
export function useEvaluation(chosen: Evaluate, side: number): void {
  evaluate = chosen;
  estimates[0] = evaluate(0, side);
}

function estimateAt(ply: number, side: number): number {
  const estimate = estimates[ply] = evaluate(ply, side);
  if (!capturedInto(ply)) noteGain(side ^ 1, moveInto(ply), 0 - estimate - estimates[ply - 1]);
  return estimate;
}

const drawScore = (ply: number): number => ply & 1 ? CONTEMPT : -CONTEMPT;

/** The score of a side whose throne is threatened, if it finds no defence. */
const undefendedScore = (ply: number): number =>
  isLastQuietMove(ply) ? drawScore(ply) : ply + 2 - WIN;

/**
 * The score of the position just reached, looking `depth` moves ahead. At or below `alpha` it is
 * only an upper bound, and at or above `beta` only a lower one.
 */
export function alphaBeta(
  ply: number,
  side: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  if (armySize(side) === 0) return ply - WIN;
  if (arrivesAtDraw(ply)) return drawScore(ply);
  if (threatensThrone(side)) return WIN - ply - 1;
  if (alpha >= WIN - ply - 1) return alpha;
  if (beta <= ply + 2 - WIN) return beta;
  if (ply === MAX_PLY) return evaluate(ply, side);
  return depth > 0
    ? searchAll(ply, side, depth, alpha, beta)
    : settle(ply, side, depth, alpha, beta);
}

function searchAll(ply: number, side: number, depth: number, alpha: number, beta: number): number {
  const isMainLine = beta - alpha > 1;
  const estimate = estimateAt(ply, side);
  const threatened = threatensThrone(side ^ 1);
  const mayGuess = !threatened && alpha < WIN - EXACT_PLIES - 1 && beta > EXACT_PLIES + 1 - WIN;
  const lead = mayGuess && !isMainLine && !isDecided(beta) ? estimate - beta : -1;
  if (isSafeLead(depth, lead)) return estimate;
  if (depth === 1 && mayGuess && !isDecided(alpha)) return sweep(ply, side, alpha, beta);

  const entry = findEntry(ply);
  if (entry >= 0 && !isMainLine && storedDepth(entry) >= depth) {
    const score = storedScore(entry, ply);
    if (storedBound(entry) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }
  const hint = entry < 0 ? NO_MOVE : storedMove(entry);
  if (lead >= 0 && survivesPass(ply, side, depthAfterPass(depth, lead), beta)) {
    return beta;
  }

  const start = listStart(ply);
  const likelyEnd = threatened ? listDefences(ply, side) : listLikely(ply, side, hint);
  const tries = quietTries(depth, isDecided(alpha) ? 0 : alpha - estimate);
  let best = threatened ? undefendedScore(ply) : mayGuess && tries === 0 ? estimate : -WIN;
  let bestMove = NO_MOVE;
  for (let i = start, end = likelyEnd;; i++) {
    const maySkip = mayGuess && best > -DECIDED;
    if (maySkip && i >= likelyEnd + tries) break;
    if (i === likelyEnd && !threatened) end = listRest(ply, side, likelyEnd);
    if (i === end) break;
    const move = i < likelyEnd ? listedMove(i) : pickMove(i, end);
    const isQuiet = isEmpty(toOf(move));
    const gift = maySkip && isQuiet && move !== hint && isGift(side, move);
    if (gift && depth <= GIFT_DEPTH) continue;

    make(ply, side, move);
    countNode();
    const threatens = threatensThrone(side);
    const full = threatens && !gift ? depth : depth - 1;
    let less = 0;
    if (mayGuess && isQuiet && !threatens && i > start) {
      less = reduction(depth, i - start, historyOf(side, move)) + (gift ? 1 : 0) -
        (isMainLine ? 1 : 0);
      less = Math.max(0, Math.min(less, full - 1));
    }
    const score = i === start
      ? 0 - alphaBeta(ply + 1, side ^ 1, full, 0 - beta, 0 - alpha)
      : scout(ply, side, full, less, alpha, beta);
    unmake(ply, side, move);
    if (isSpent()) return 0;

    if (score > best) best = score;
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (score < beta) continue;
    if (!threatened && isQuiet) rewardMove(ply, side, i, depth);
    break;
  }
  const bound = best >= beta ? AT_LEAST : bestMove ? AT_LEAST | AT_MOST : AT_MOST;
  store(ply, depth, bestMove, best, bound);
  return best;
}

/**
 * The last move of the full depth. Estimating every move here costs little more than choosing a
 * few would, and only a move that forces matters or looks good enough is followed further.
 */
function sweep(ply: number, side: number, alpha: number, beta: number): number {
  const start = listStart(ply);
  const likelyEnd = listLikely(ply, side, NO_MOVE);
  const isHopeless = quietTries(1, alpha - estimates[ply]) === 0;
  let best = Math.min(alpha, estimates[ply]);
  for (let i = start, end = likelyEnd;; i++) {
    if (i === likelyEnd && !isHopeless) end = listQuiet(side, likelyEnd);
    if (i === end) return best;
    const move = listedMove(i);
    make(ply, side, move);
    countNode();
    let score = i < likelyEnd ? WIN : 0 - estimateAt(ply + 1, side ^ 1);
    if (score > alpha) score = 0 - alphaBeta(ply + 1, side ^ 1, 0, 0 - beta, 0 - alpha);
    unmake(ply, side, move);
    best = Math.max(best, score);
    alpha = Math.max(alpha, score);
    if (score < beta) continue;
    if (isEmpty(toOf(move))) rememberRefutation(ply, side, move);
    return score;
  }
}

/** Scores a move just made that is expected to fail: cheaply at first, and fully if it doesn't. */
export function scout(
  ply: number,
  side: number,
  depth: number,
  less: number,
  alpha: number,
  beta: number,
): number {
  let score = 0 - alphaBeta(ply + 1, side ^ 1, depth - less, -1 - alpha, 0 - alpha);
  if (score > alpha && less > 0) {
    score = 0 - alphaBeta(ply + 1, side ^ 1, depth, -1 - alpha, 0 - alpha);
  }
  if (score > alpha && score < beta) {
    score = 0 - alphaBeta(ply + 1, side ^ 1, depth, 0 - beta, 0 - alpha);
  }
  return score;
}

/** A lone stone may be worse off for having to move, so passing proves nothing for it. */
function survivesPass(ply: number, side: number, depth: number, beta: number): boolean {
  if (moveInto(ply) === NO_MOVE || armySize(side) === 1) return false;
  make(ply, side, NO_MOVE);
  return 0 - alphaBeta(ply + 1, side ^ 1, Math.max(0, depth), 0 - beta, 1 - beta) >= beta;
}

/** Past the full depth a side may stand on the estimate, unless its throne is threatened. */
function settle(ply: number, side: number, depth: number, alpha: number, beta: number): number {
  const estimate = estimateAt(ply, side);
  const threatened = threatensThrone(side ^ 1);
  let best = threatened ? undefendedScore(ply) : estimate;
  if (best >= beta) return best;

  const end = threatened ? listDefences(ply, side) : listForcing(ply, side, depth > -THREAT_PLIES);
  for (let i = listStart(ply); i < end && best < beta; i++) {
    const move = listedMove(i);
    make(ply, side, move);
    countNode();
    best = Math.max(
      best,
      0 - alphaBeta(ply + 1, side ^ 1, depth - 1, 0 - beta, 0 - Math.max(alpha, best)),
    );
    unmake(ply, side, move);
  }
  return best;
}
