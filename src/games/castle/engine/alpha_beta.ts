/**
 * The main search: principal-variation alpha-beta. `deepen.ts` calls it for each first move, and
 * `horizon.ts` takes over when its depth runs out.
 */
import * as budget from "./budget.ts";
import * as generate from "./generate.ts";
import * as horizon from "./horizon.ts";
import * as judge from "./judge.ts";
import * as lines from "./lines.ts";
import * as ordering from "./ordering.ts";
import * as pruning from "./pruning.ts";
import * as scores from "./score.ts";
import * as stones from "./stones.ts";
import * as table from "./transpositions.ts";

const { countNode, isSpent } = budget;
const { threatensThrone } = generate;
const { quiesce, searchLastPly } = horizon;
const { estimateAt, knownScore, undefendedScore, UNKNOWN } = judge;
const { NO_MOVE, toOf } = lines;
const { listDefences, listedMove, listLikely, listRest, listStart, pickMove } = ordering;
const { historyOf, rewardMove } = ordering;
const { depthAfterPass, GIFT_DEPTH, isExactWindow, isSafeLead, quietTries, reduction } = pruning;
const { DECIDED, isDecided, WIN } = scores;
const { armySize, isEmpty, isGift, make, moveInto, unmake } = stones;
const { AT_LEAST, AT_MOST, findEntry, store, storedBound, storedDepth, storedMove, storedScore } =
  table;

/**
 * The score of the move that `side` has just made from `ply`, looking `depth` moves beyond it. At
 * or below `alpha` it is only an upper bound, and at or above `beta` only a lower one.
 */
export function scoreMove(
  ply: number,
  side: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  // `-x` would turn 0 into -0, which V8 can't store as a small integer. That would slow down all
  // the arithmetic on scores.
  return 0 -
    (depth > 0
      ? alphaBeta(ply + 1, side ^ 1, depth, 0 - beta, 0 - alpha)
      : quiesce(ply + 1, side ^ 1, true, 0 - beta, 0 - alpha));
}

/**
 * Scores a move that is expected to be no better than `alpha`. It first searches `less` moves
 * shallower with a null window, and searches fully only if the move beats `alpha`.
 */
export function scout(
  ply: number,
  side: number,
  depth: number,
  less: number,
  alpha: number,
  beta: number,
): number {
  const shallow = less > 0 && depth > 1 ? Math.max(1, depth - less) : depth;
  let score = scoreMove(ply, side, shallow, alpha, alpha + 1);
  if (score > alpha && shallow < depth) score = scoreMove(ply, side, depth, alpha, alpha + 1);
  return score > alpha && score < beta ? scoreMove(ply, side, depth, alpha, beta) : score;
}

/**
 * Scores a position. It first tries the shortcuts that avoid searching every move, and calls
 * `tryMoves` if none applies.
 */
function alphaBeta(ply: number, side: number, depth: number, alpha: number, beta: number): number {
  const known = knownScore(ply, side);
  if (known !== UNKNOWN) return known;
  // Mate-distance pruning: stop if the window asks for a quicker win or loss than is possible from
  // this ply.
  if (alpha >= WIN - ply - 1) return alpha;
  if (beta <= ply + 2 - WIN) return beta;

  const estimate = estimateAt(ply, side);
  const isMainLine = beta - alpha > 1;
  const mayGuess = !threatensThrone(side ^ 1) && !isExactWindow(alpha, beta);
  const lead = mayGuess && !isMainLine && !isDecided(beta) ? estimate - beta : -1;
  if (isSafeLead(depth, lead)) return estimate;
  if (depth === 1 && mayGuess && !isDecided(alpha)) {
    return searchLastPly(ply, side, estimate, alpha, beta);
  }

  const entry = findEntry(ply);
  if (entry >= 0 && !isMainLine && storedDepth(entry) >= depth) {
    const score = storedScore(entry, ply);
    if (storedBound(entry) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }
  const hint = entry < 0 ? NO_MOVE : storedMove(entry);
  if (lead >= 0 && survivesPass(ply, side, depthAfterPass(depth, lead), beta)) return beta;
  return tryMoves(ply, side, depth, alpha, beta, estimate, hint);
}

/**
 * Null-move pruning: whether the side still reaches `beta` after passing. It is not tried with a
 * lone stone, which may be worse off for having to move.
 */
function survivesPass(ply: number, side: number, depth: number, beta: number): boolean {
  if (moveInto(ply) === NO_MOVE || armySize(side) === 1) return false;
  make(ply, side, NO_MOVE);
  return scoreMove(ply, side, depth, beta - 1, beta) >= beta;
}

function tryMoves(
  ply: number,
  side: number,
  depth: number,
  alpha: number,
  beta: number,
  estimate: number,
  hint: number,
): number {
  const isMainLine = beta - alpha > 1;
  const threatened = threatensThrone(side ^ 1);
  const start = listStart(ply);
  const likelyEnd = threatened ? listDefences(ply, side) : listLikely(ply, side, hint);
  const tries = quietTries(depth, isDecided(alpha) ? 0 : alpha - estimate);
  let best = threatened ? undefendedScore(ply) : tries === 0 ? estimate : -WIN;
  let bestMove = NO_MOVE;

  for (let i = start, end = likelyEnd;; i++) {
    const mayGuess = !threatened && !isExactWindow(alpha, beta);
    // No move is skipped until one is found that avoids a forced loss. So a loss is reported only
    // when every move has been tried.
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
    const beyond = threatens && !gift ? depth : depth - 1;
    const less = mayGuess && isQuiet && !threatens
      ? reduction(depth, i - start, historyOf(side, move), isMainLine) + (gift ? 1 : 0)
      : 0;
    const score = i === start
      ? scoreMove(ply, side, beyond, alpha, beta)
      : scout(ply, side, beyond, less, alpha, beta);
    unmake(ply, side, move);
    if (isSpent()) return 0;

    best = Math.max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (score < beta) continue;
    if (!threatened && isQuiet) rewardMove(ply, side, i, depth);
    break;
  }
  const bound = best >= beta ? AT_LEAST : bestMove === NO_MOVE ? AT_MOST : AT_LEAST | AT_MOST;
  store(ply, depth, bestMove, best, bound);
  return best;
}
