/** The computer playing with no screen, at full speed. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import type { Outcome, Rules } from "../../core/rules.ts";
import { hashState } from "../../core/save.ts";
import type { Game } from "../game.ts";
import { recordTurn, type Session } from "./session.ts";

/** Some stages can be neither won nor lost, so it gives up after this long without a point. */
const PATIENCE_TICKS = 5 * 60 * TICKS_PER_SECOND;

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

/** Gives a test of whether a game is still worth playing, to be asked before each turn. */
export function patience<State>(
  rules: Rules<State>,
  most = PATIENCE_TICKS,
): (state: State) => boolean {
  let [best, waited] = [0, 0];
  return (state) => {
    const { outcome, score } = rules.standing(state);
    if (score > best) [best, waited] = [score, 0];
    return outcome === "unfinished" && waited++ < most;
  };
}

/** Plays until the stage, wave or game ends; or for `turns`, however little happens in them. */
export async function autoplay<State>(session: Session<State>, turns?: number): Promise<void> {
  const { game } = session;
  const { choose } = await game.computer();
  const goesOn = patience(game.rules, turns);
  for (let played = 0; played !== turns && goesOn(session.state); played++) {
    const turn = choose(session.state);
    recordTurn(session, turn, game.rules.advance(session.state, turn));
    if (game.justCleared?.(session.state)) break;
  }
}
