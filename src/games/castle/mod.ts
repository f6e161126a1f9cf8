/**
 * The rules of Castle. The computer player is in `engine/`, which nothing here imports, so that a
 * game between two people never loads it.
 *
 * @module
 */
export { opponent, type Side, SIZE, squareName, type Terrain, terrainAt, THRONE } from "./board.ts";
export {
  capturedStones,
  type CastleMode,
  type CastleState,
  MODES,
  newGame,
  play,
  playAll,
  resign,
  rewind,
  TOP_LEVEL,
  type Verdict,
  verdict,
} from "./game.ts";
export { legalMoves, makeMove, type Move, parseMove, throneThreats } from "./moves.ts";
export { perft } from "./perft.ts";
export { makePosition, parsePosition, type Position, startPosition } from "./position.ts";
export { rules } from "./rules.ts";
