/** How menus speak of a day's three challenges. */
import type { FirstTry } from "../files/first_tries.ts";
import { DAILY_LENGTH } from "../files/generated_packs.ts";
import type { GameId } from "../games.ts";

export const CHALLENGES = {
  "battle-city": { label: `${DAILY_LENGTH} stages`, detail: "Battle City, ending in a boss." },
  "invaders": { label: `${DAILY_LENGTH} waves`, detail: "Arcade Space Invaders." },
  "castle": { label: "1 puzzle", detail: "Castle's puzzle of the day." },
} satisfies Partial<Record<GameId, { label: string; detail: string }>>;

export type DailyGame = keyof typeof CHALLENGES;

export const DAILY_GAMES = Object.keys(CHALLENGES) as DailyGame[];

export function isDailyGame(name: string | undefined): name is DailyGame {
  return DAILY_GAMES.includes(name as DailyGame);
}

export function standingOf(first: FirstTry | undefined): "new" | "begun" | "won" | "lost" {
  if (!first?.result) return first ? "begun" : "new";
  return first.result.won ? "won" : "lost";
}

/** Such as "won, 4300, assisted". A puzzle has no score. */
export function resultOf(game: DailyGame, first: FirstTry | undefined): string {
  const score = first?.result && game !== "castle" ? [first.result.score] : [];
  return [standingOf(first), ...score, ...first?.marks ?? []].join(", ");
}

/** What a challenge is, and what playing it would be now. */
export function detailOf(game: DailyGame, first: FirstTry | undefined): string {
  const { detail } = CHALLENGES[game];
  if (!first) return `${detail} The first try counts.`;
  return `${detail} ${first.result ? "Now it is practice." : "Go on with it."}`;
}
