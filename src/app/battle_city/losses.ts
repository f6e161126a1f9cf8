/** What was lost in a stage, and the sentence that says why. */
import { branchAt } from "../../core/compare.ts";
import type { GameEvent } from "../../core/rules.ts";
import { playLogged, stageStartAt, type Timeline } from "../../core/timeline.ts";
import type { BattleCityEvent, BattleCityState } from "../../games/battle_city/mod.ts";
import { newsOf } from "./words.ts";

export type Loss = Extract<BattleCityEvent, { type: "player-destroyed" | "base-destroyed" }>;

export function isLoss(event: GameEvent): event is Loss {
  return event.type === "player-destroyed" || event.type === "base-destroyed";
}

/**
 * The losses so far in this stage, for a screen that didn't see them happen. It finds them by
 * playing the stage again.
 */
export function lossesIn(timeline: Timeline<BattleCityState>): Loss[] {
  const start = branchAt(timeline, stageStartAt(timeline, timeline.position));
  const again = { ...start, log: timeline.log };
  const losses: Loss[] = [];
  while (again.position < timeline.position) losses.push(...playLogged(again).filter(isLoss));
  return losses;
}

/**
 * Says what was lost. Whether that was the last life depends on the lives left now, since a player
 * in co-op can win one back.
 */
export function describeLoss(loss: Loss, { players }: BattleCityState): string {
  const wasLast = loss.type === "player-destroyed" && players[loss.player].lives === 0;
  return `${newsOf(loss, players.length > 1)}${wasLast ? " That was the last life." : ""}`;
}

/** Why the game is over, or else why a tank is waiting to come back. */
export function causeOf(losses: Loss[], state: BattleCityState): string | undefined {
  const loss = state.outcome === "lost"
    ? losses.find((it) => it.type === "base-destroyed") ?? losses.at(-1)
    : losses.findLast((it) => it.type === "player-destroyed" && awaitsRespawn(state, it.player));
  return loss && describeLoss(loss, state);
}

/** In versus a tank comes back by itself. */
export function awaitsRespawn({ outcome, players, versus }: BattleCityState, id: number): boolean {
  return !versus && outcome === "unfinished" && !players[id].alive && players[id].lives > 0;
}
