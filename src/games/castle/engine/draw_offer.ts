/** Whether the computer takes a draw that it is offered. */
import { opponent } from "../board.ts";
import type { CastleState } from "../game.ts";
import { search } from "./levels.ts";

export type DrawAnswer = "accepted" | "too-soon" | "ahead";

/** After this many moves without a capture, a game is going nowhere. */
const STANDSTILL_MOVES = 20;
/** A lead of up to this many points, about two chances in three, counts as level. */
const LEVEL_POINTS = 140;
const NODES = 200_000;

/**
 * The computer accepts if it isn't ahead and nothing has been captured for a while. It judges the
 * position at full strength, whatever level it plays at.
 */
export function answerDrawOffer(state: CastleState): DrawAnswer {
  const { score } = search(state, { nodes: NODES }, () => 0);
  const lead = state.position.turn === opponent(state.human) ? score : -score;
  if (lead > LEVEL_POINTS) return "ahead";
  return state.sinceCapture.length > STANDSTILL_MOVES ? "accepted" : "too-soon";
}
