/** The computer playing with no screen, at full speed. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import type { Outcome } from "../../core/rules.ts";
import { hashState } from "../../core/save.ts";
import type { Game } from "../game.ts";
import { recordTurn, type Session } from "./session.ts";

/** Where autoplay gives up by itself, since some stages can't be won or lost: an hour of play. */
export const PATIENCE_TICKS = 3600 * TICKS_PER_SECOND;

/** What `autoplay --json` and `replay --json` print. */
export interface Report {
  game: string;
  outcome: Outcome;
  ticks: number;
  score: number;
  hash: string;
}

/** A cleared round of an endless game counts as a win, if it is where the play stopped. */
export function report<State>(game: Game<State>, state: State): Report {
  const { outcome, ticks, score } = game.rules.standing(state);
  return {
    game: game.id,
    outcome: outcome === "unfinished" && game.justCleared?.(state) ? "won" : outcome,
    ticks,
    score,
    hash: hashState(game.rules, state),
  };
}

/** Plays until the stage, wave or game ends, or for at most `turns`. */
export async function autoplay<State>(session: Session<State>, turns = PATIENCE_TICKS) {
  const { game } = session;
  const { choose } = await game.computer();
  for (let played = 0; played < turns; played++) {
    if (game.rules.standing(session.state).outcome !== "unfinished") break;
    const turn = choose(session.state);
    recordTurn(session, turn, game.rules.advance(session.state, turn));
    if (game.justCleared?.(session.state)) break;
  }
}
