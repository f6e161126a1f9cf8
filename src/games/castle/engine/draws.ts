/**
 * Finds draws by repetition and by the limit on moves without a capture. Both count the game's own
 * moves as well as those being searched.
 */
import { type CastleState, QUIET_MOVE_LIMIT, REPETITION_LIMIT } from "../game.ts";
import * as lines from "./lines.ts";
import * as stones from "./stones.ts";

const { NO_MOVE } = lines;
const { capturedInto, lockAt, lockChange, MAX_PLY, moveInto } = stones;

/**
 * `trail` holds a hash of each position in order, and this is the index of ply 0. The game's
 * earlier positions come before it.
 */
const ROOT = QUIET_MOVE_LIMIT;
/** The fewest moves after which a position can occur again. */
const SHORTEST_CYCLE = 4;

const trail = new Int32Array(ROOT + MAX_PLY + 1);
/**
 * For each ply, the moves since the last capture. `realMoves` is the same, but a pass also resets
 * it.
 */
const quietMoves = new Int32Array(MAX_PLY + 1);
const realMoves = new Int32Array(MAX_PLY + 1);

/**
 * Records the game's positions since its last capture, so that the search sees repetitions of them.
 * Call it after `setUp`.
 */
export function rememberGame({ moves, sinceCapture }: CastleState, side: number): void {
  const quiet = quietMoves[0] = realMoves[0] = sinceCapture.length - 1;
  trail[ROOT] = lockAt(0);
  for (let back = 1; back <= quiet; back++) {
    const { from, to } = moves[moves.length - back];
    trail[ROOT - back] = trail[ROOT - back + 1] ^ lockChange(side ^ back & 1, from, to);
  }
}

/**
 * Records the position just reached, and returns whether it is a draw. A single repetition within
 * the search counts as a draw, since whoever chose to repeat can do so again.
 */
export function arrivesAtDraw(ply: number): boolean {
  const lock = trail[ROOT + ply] = lockAt(ply);
  const captured = capturedInto(ply);
  quietMoves[ply] = captured ? 0 : quietMoves[ply - 1] + 1;
  realMoves[ply] = captured || moveInto(ply) === NO_MOVE ? 0 : realMoves[ply - 1] + 1;

  let occurrences = 1;
  for (let back = SHORTEST_CYCLE; back <= realMoves[ply]; back += 2) {
    if (trail[ROOT + ply - back] !== lock) continue;
    if (back < ply || ++occurrences === REPETITION_LIMIT) return true;
  }
  return quietMoves[ply] >= QUIET_MOVE_LIMIT;
}

/** Whether any move but a capture would draw by the limit on quiet moves. */
export function isLastQuietMove(ply: number): boolean {
  return quietMoves[ply] === QUIET_MOVE_LIMIT - 1;
}
