/** The root of the search: it looks one move further each round, until a limit stops it. */
import { roll } from "../../../core/random.ts";
import { opponent, THRONE } from "../board.ts";
import { type CastleState, verdict } from "../game.ts";
import { legalMoves, type Move } from "../moves.ts";
import { scoreMove, scout } from "./alpha_beta.ts";
import { countNode, isSpent, nodesVisited, resetBudget, stopWhen } from "./budget.ts";
import { rememberGame } from "./draws.ts";
import { useEvaluation } from "./judge.ts";
import { packMove, unpackMove } from "./lines.ts";
import { clearOrdering, historyOf } from "./ordering.ts";
import { EXACT_PLIES, isExactWindow, reduction } from "./pruning.ts";
import { type Evaluate, isDecided, WIN } from "./score.ts";
import { capturedInto, make, setUp, unmake } from "./stones.ts";
import { clearTable } from "./transpositions.ts";

/** When a search stops: at whichever limit comes first. It always looks at least one move ahead. */
export interface SearchLimits {
  /** Moves to look ahead, counting both sides'. */
  depth?: number;
  /** Milliseconds by the clock that the search is given. */
  ms?: number;
  /** Positions to visit, give or take a few hundred. */
  nodes?: number;
}

/** What a search found. */
export interface SearchResult {
  /** The best move, or null if the game is over. */
  move: Move | null;
  /**
   * The score for the side to move. An estimate is 200 × ln of its odds of winning. A result that
   * is forced in n moves, counting both sides', is ±(30,000 − n).
   */
  score: number;
  /** The last depth that was searched to the end. */
  depth: number;
  /** The positions visited: one for each move made on the search's board. */
  nodes: number;
}

/** How a search scores moves: its evaluation, and how much chance is added. */
export interface Scoring {
  evaluate: Evaluate;
  /** Each first move gets a random bonus of up to this many points, drawn from `seed`. */
  maxBonus: number;
  seed: number;
}

interface Candidate {
  move: number;
  bonus: number;
  /** The score without the bonus. It is exact only for the first candidate. */
  score: number;
}

const MAX_DEPTH = 64;
/**
 * Generous guesses at how many positions a search will visit. They are used only to size the
 * transposition table.
 */
const NODES_PER_MS = 4000;
const GROWTH_PER_DEPTH = 4;

export function deepen(
  state: CastleState,
  limits: SearchLimits,
  clock: () => number,
  scoring: Scoring,
): SearchResult {
  const { depth: lastDepth = MAX_DEPTH, ms = Infinity, nodes = Infinity } = limits;
  const deadline = clock() + ms;
  const { turn } = state.position;
  const end = verdict(state);
  if (end) {
    const score = end.winner === null ? 0 : end.winner === turn ? WIN : -WIN;
    return { move: null, score, depth: 0, nodes: 0 };
  }
  const moves = legalMoves(state.position);
  const winning = moves.find(({ to }) => to === THRONE[opponent(turn)]);
  if (winning) return { move: winning, score: WIN - 1, depth: 1, nodes: 1 };

  const side = setUp(state.position);
  rememberGame(state, side);
  clearTable(Math.min(nodes, ms * NODES_PER_MS, moves.length * GROWTH_PER_DEPTH ** lastDepth));
  clearOrdering();
  resetBudget();
  useEvaluation(scoring.evaluate, side);

  const dice = { random: scoring.seed >>> 0 };
  const candidates = moves.map((move) => {
    return { move: packMove(move), bonus: roll(dice, scoring.maxBonus + 1), score: -WIN };
  });
  let depth = 0;
  do {
    const earlier = candidates[0].score;
    searchRoot(candidates, side, depth + 1);
    if (isSpent()) break;
    if (++depth === 1) {
      candidates.sort((a, b) => scoreWithBonus(b) - scoreWithBonus(a));
      stopWhen((visited) => visited >= nodes || clock() >= deadline);
    }
    if (candidates[0].score === earlier && isProven(earlier, depth)) break;
  } while (depth < Math.min(lastDepth, MAX_DEPTH));

  const [{ move, score }] = candidates;
  return { move: unpackMove(move), score, depth, nodes: nodesVisited() };
}

/**
 * A move's score with its random bonus. Forced results get no bonus, so it never slows a win or
 * hastens a loss.
 */
function scoreWithBonus({ score, bonus }: Candidate): number {
  return isDecided(score) ? score : score + bonus;
}

/**
 * Whether the score is a forced result that a search of this depth has proved, so that a deeper
 * search can't change it.
 */
function isProven(score: number, depth: number): boolean {
  const plies = WIN - Math.abs(score);
  return plies <= EXACT_PLIES && depth > plies;
}

/**
 * Searches each candidate, and moves the best to the front. If time runs out part way, the front
 * candidate is still safe to play.
 */
function searchRoot(candidates: Candidate[], side: number, depth: number): void {
  let best = -WIN;
  for (let i = 0; i < candidates.length; i++) {
    const candidate = candidates[i];
    const { move, bonus } = candidate;
    const alpha = isDecided(best) ? best : best - bonus;
    make(0, side, move);
    countNode();
    const mayGuess = !capturedInto(1) && !isExactWindow(alpha, alpha + 1);
    const less = mayGuess ? reduction(depth, i, historyOf(side, move), true) : 0;
    const score = i === 0 || depth === 1
      ? scoreMove(0, side, depth - 1, -WIN, WIN)
      : scout(0, side, depth - 1, less, alpha, WIN);
    unmake(0, side, move);
    if (isSpent()) return;

    if (depth === 1) candidate.score = score;
    if (score <= alpha) continue;
    candidate.score = score;
    best = scoreWithBonus(candidate);
    candidates.copyWithin(1, 0, i)[0] = candidate;
  }
}
