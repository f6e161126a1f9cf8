/** The words that describe a match. A player who has the screen to themselves is called "you". */
import {
  type BattleCityEvent,
  type BattleCityState,
  MODE_ROWS,
  type PickupKind,
  winnerOf,
} from "../../../games/battle_city/mod.ts";
import type { PresenterOptions } from "../../play/presenter.ts";
import type { SoundName } from "../../sound.ts";
import { capital, counted } from "../../words.ts";
import { PICKUP_NOTES } from "../words.ts";

/** The one player whose screen this is. Undefined if two share it, or watch their replay. */
export type Viewer = {
  player: number;
  /** Online, the other player's name. It is empty if they gave none. */
  friend?: string;
} | undefined;

export const ARENA_PICKUP_NOTES: Record<PickupKind, string> = {
  ...PICKUP_NOTES,
  shield: "no bullet harms the tank for a while",
  freeze: "stops the other tank for a moment",
  grenade: "one hit on the other base",
  walls: "mends the base, and shields it",
};

export function viewerOf(
  { mode }: BattleCityState,
  { player, friend }: Pick<PresenterOptions, "player" | "friend"> = {},
): Viewer {
  if (player !== undefined) return { player, friend: friend?.() };
  return MODE_ROWS[mode].people === 1 ? { player: 0 } : undefined;
}

/** A player's name in the middle of a sentence. */
export function nameOf({ mode }: BattleCityState, viewer: Viewer, player: number): string {
  if (viewer === undefined) return `player ${player + 1}`;
  if (viewer.player === player) return "you";
  return MODE_ROWS[mode].people === 1 ? "the computer" : viewer.friend || "your friend";
}

/** Such as "your" or "player 2's". */
export function whose(state: BattleCityState, viewer: Viewer, player: number): string {
  return viewer?.player === player ? "your" : `${nameOf(state, viewer, player)}'s`;
}

/** Such as "you won", of a match that is over. */
export function verdictOf(state: BattleCityState, viewer: Viewer): string {
  const winner = winnerOf(state);
  return winner === null ? "drawn" : `${nameOf(state, viewer, winner)} won`;
}

/** What to tell the players about an event, if anything. */
export function matchNews(
  event: BattleCityEvent,
  state: BattleCityState,
  viewer: Viewer,
): string | undefined {
  const owner = (player: number) => capital(whose(state, viewer, player));
  switch (event.type) {
    case "player-destroyed": {
      const how = event.by === "own-bullet" ? "hit by its own bullet" : "destroyed";
      const left = counted(state.players[event.player].lives, "life", "lives");
      return `${owner(event.player)} tank was ${how}: ${left} left.`;
    }
    case "base-hit":
      return `${owner(event.player)} base is hit! It falls in ${
        counted(event.armour, "more hit")
      }.`;
    case "pickup-announced":
      return `${capital(event.kind)} coming: ${ARENA_PICKUP_NOTES[event.kind]}.`;
    case "pickup-taken":
      return `${capital(nameOf(state, viewer, event.player))} took the ${event.kind}.`;
    case "arena-opening":
      return "The arena is opening up! The marked cover falls.";
  }
}

/** The tune for the end of a round or a match. At a shared screen somebody has always won. */
export function verdictSound(event: BattleCityEvent, viewer: Viewer): SoundName | undefined {
  if (event.type !== "round-over" && event.type !== "match-over") return undefined;
  if (event.winner === null) return "draw";
  const isWon = event.winner === (viewer?.player ?? event.winner);
  if (event.type === "match-over") return isWon ? "win" : "loss";
  return isWon ? "roundWon" : "roundLost";
}
