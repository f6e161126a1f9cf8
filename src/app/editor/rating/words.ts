/** A rating, as the editor says it. */
import type { Attempt } from "../../../games/battle_city/rating/attempt.ts";
import type { Rating } from "../../../games/battle_city/rating/rating.ts";
import { counted } from "../../words.ts";

const BAR_LENGTH = 10;

export function verdictOf({ like }: Rating): string {
  return like
    ? `About as hard as stage ${like} of the campaign.`
    : "Harder than any stage of the campaign.";
}

/** For a list. Even the easiest stage has one block, so that it looks rated. */
export function barOf({ hardness }: Rating): string {
  return "█".repeat(1 + Math.round(hardness * (BAR_LENGTH - 1))).padEnd(BAR_LENGTH, "░");
}

export function describeWins(attempts: Attempt[]): string {
  return `${attempts.filter((it) => it.won).length} of ${attempts.length}`;
}

/** What ended a lost attempt, in words that can follow "Lost 3". */
export function causeOf({ baseShotFrom, timedOut }: Attempt): string {
  if (baseShotFrom) return "with the base destroyed";
  return timedOut ? "with no win in five minutes" : "with no tank left";
}

export function describeLosses(attempts: Attempt[]): string {
  const causes = attempts.filter((it) => !it.won).map(causeOf);
  const counts = [...new Set(causes)].map((cause) =>
    `${causes.filter((it) => it === cause).length} ${cause}`
  );
  if (counts.length > 0) return `It lost ${counts.join(", and ")}.`;
  const tanks = attempts.flatMap((it) => it.deaths).length;
  return tanks > 0 ? `It lost ${counted(tanks, "tank")} on the way.` : "It never lost a tank.";
}
