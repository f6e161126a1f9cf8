/** The search below the root: principal-variation alpha-beta, then forcing moves until all is quiet. */
import { countNode, isSpent } from "./budget.ts";
import { arrivesAtDraw, isLastQuietMove } from "./draws.ts";
import { threatensThrone } from "./generate.ts";
import {
  historyOf,
  listAll,
  listDefences,
  listedMove,
  listForcing,
  listStart,
  pickMove,
  rankMoves,
  rewardMove,
} from "./ordering.ts";
import {
  depthAfterPass,
  GIFT_DEPTH,
  isGift,
  isSafeLead,
  quietTries,
  reduction,
} from "./pruning.ts";
import { DECIDED, type Evaluate, isDecided, WIN } from "./score.ts";
import { armySize, isEmpty, make, MAX_PLY, moveInto, NO_MOVE, toOf, unmake } from "./stones.ts";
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

export function useEvaluation(chosen: Evaluate): void {
  evaluate = chosen;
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
  const entry = findEntry(ply);
  const hint = entry < 0 ? NO_MOVE : storedMove(entry);
  if (entry >= 0 && !isMainLine && storedDepth(entry) >= depth) {
    const score = storedScore(entry, ply);
    if (storedBound(entry) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }

  const estimate = evaluate(ply, side);
  const threatened = threatensThrone(side ^ 1);
  const mayGuess = !threatened && alpha < WIN - EXACT_PLIES - 1 && beta > EXACT_PLIES + 1 - WIN;
  if (mayGuess && !isMainLine && estimate >= beta && !isDecided(beta)) {
    if (isSafeLead(depth, estimate - beta)) return estimate;
    if (depth > 1 && survivesPass(ply, side, depthAfterPass(depth, estimate - beta), beta)) {
      return beta;
    }
  }

  const start = listStart(ply);
  const end = threatened ? listDefences(ply, side) : listAll(ply, side);
  const tries = quietTries(depth, isDecided(alpha) ? 0 : alpha - estimate);
  rankMoves(ply, side, end, hint);
  let best = threatened ? undefendedScore(ply) : -WIN;
  let bestMove = NO_MOVE;
  for (let i = start; i < end; i++) {
    const move = pickMove(i, end);
    const isMinor = mayGuess && isEmpty(toOf(move)) && best > -DECIDED;
    if (isMinor && i - start >= tries) break;

    make(ply, side, move);
    countNode();
    const threatens = threatensThrone(side);
    const gift = isMinor && isGift(side, toOf(move));
    const full = threatens && !gift || threatened && end - start === 1 ? depth : depth - 1;
    let score = -WIN;
    if (i === start) score = -alphaBeta(ply + 1, side ^ 1, full, -beta, -alpha);
    else if (!gift || threatens || depth > GIFT_DEPTH) {
      let less = 0;
      if (isMinor && !threatens) {
        less = reduction(depth, i - start, historyOf(side, move)) + +gift - +isMainLine;
        less = Math.max(0, Math.min(less, full - 1));
      }
      score = scout(ply, side, full, less, alpha, beta);
    }
    unmake(ply, side, move);
    if (isSpent()) return 0;

    if (score > best) best = score;
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (score < beta) continue;
    if (!threatened && isEmpty(toOf(move))) rewardMove(ply, side, i, depth);
    break;
  }
  const bound = best >= beta ? AT_LEAST : bestMove ? AT_LEAST | AT_MOST : AT_MOST;
  store(ply, depth, bestMove, best, bound);
  return best;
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
  let score = -alphaBeta(ply + 1, side ^ 1, depth - less, -alpha - 1, -alpha);
  if (score > alpha && less > 0) score = -alphaBeta(ply + 1, side ^ 1, depth, -alpha - 1, -alpha);
  if (score > alpha && score < beta) score = -alphaBeta(ply + 1, side ^ 1, depth, -beta, -alpha);
  return score;
}

/** A lone stone may be worse off for having to move, so passing proves nothing for it. */
function survivesPass(ply: number, side: number, depth: number, beta: number): boolean {
  if (moveInto(ply) === NO_MOVE || armySize(side) === 1) return false;
  make(ply, side, NO_MOVE);
  return -alphaBeta(ply + 1, side ^ 1, Math.max(0, depth), -beta, 1 - beta) >= beta;
}

/** Past the full depth a side may stand on the estimate, unless its throne is threatened. */
function settle(ply: number, side: number, depth: number, alpha: number, beta: number): number {
  const estimate = evaluate(ply, side);
  const threatened = threatensThrone(side ^ 1);
  let best = threatened ? undefendedScore(ply) : estimate;
  if (best >= beta) return best;

  const end = threatened ? listDefences(ply, side) : listForcing(ply, side, depth > -THREAT_PLIES);
  for (let i = listStart(ply); i < end && best < beta; i++) {
    const move = listedMove(i);
    const isThreat = !threatened && isEmpty(toOf(move));
    make(ply, side, move);
    countNode();
    if (!isThreat || !isGift(side, toOf(move))) {
      const score = -alphaBeta(ply + 1, side ^ 1, depth - 1, -beta, -Math.max(alpha, best));
      best = Math.max(best, score);
    }
    unmake(ply, side, move);
  }
  return best;
}
