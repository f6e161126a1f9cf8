/** The computer playing with no screen, at full speed. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import type { Outcome } from "../../core/rules.ts";
import { hashState } from "../../core/save.ts";
import { playTurn, type Timeline } from "../../core/timeline.ts";
import type { Game } from "./game.ts";

/** Some stages can be neither won nor lost, so it gives up after this long without a point. */
export const PATIENCE_TICKS = 5 * 60 * TICKS_PER_SECOND;

/** What `autoplay --json` and `replay --json` print. */
export interface Report {
  game: string;
  outcome: Outcome;
  ticks: number;
  score: number;
  hash: string;
  /** Only in a duel. It is null while unfinished, and after a draw. */
  winner?: string | number | null;
}

/**
 * How a game stands, for `--json`. An endless game counts as won if play stopped just as a wave was
 * cleared.
 */
export function report<State>(game: Game<State>, state: State): Report {
  const { outcome, ticks, score } = game.rules.standing(state);
  const sides = game.sidesOf?.(state);
  return {
    game: game.id,
    outcome: outcome === "unfinished" && game.justCleared?.(state) ? "won" : outcome,
    ticks,
    score,
    hash: hashState(game.rules, state),
    ...sides && { winner: outcome === "won" ? sides[0] : outcome === "lost" ? sides[1] : null },
  };
}

/**
 * Plays until the stage, wave or game ends. If `turns` is given, it plays up to that many and never
 * gives up early.
 */
export async function autoplay<State>(
  game: Pick<Game<State>, "justCleared">,
  chooseTurn: (state: State) => string | Promise<string>,
  timeline: Timeline<State>,
  turns?: number,
  patience = turns ?? PATIENCE_TICKS,
): Promise<void> {
  let bestScore = 0;
  let scoredAt = 0;
  for (let played = 0; played !== turns; played++) {
    const { outcome, score } = timeline.rules.standing(timeline.state);
    // A new round of versus counts as progress, so that drawn rounds don't make it give up.
    if (score > bestScore || timeline.rules.isStageStart(timeline.state)) scoredAt = played;
    bestScore = Math.max(bestScore, score);
    if (outcome !== "unfinished" || played - scoredAt >= patience) return;
    playTurn(timeline, await chooseTurn(timeline.state));
    if (game.justCleared?.(timeline.state)) return;
  }
}
