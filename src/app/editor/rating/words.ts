/** A rating, as the editor says it. */
import type { Attempt } from "../../../games/battle_city/rating/attempt.ts";
import type { Rating } from "../../../games/battle_city/rating/rating.ts";
import { capital, counted } from "../../words.ts";

const BAR_LENGTH = 10;

/** `isEarly` is whether more tries are still to come. */
export function verdictOf({ like }: Rating, isEarly = false): string {
  const verdict = like
    ? `about as hard as stage ${like} of the campaign.`
    : "harder than any stage of the campaign.";
  return isEarly ? `So far, ${verdict}` : capital(verdict);
}

export function shortVerdictOf({ like }: Rating): string {
  return like ? `As hard as stage ${like}.` : "Harder than the campaign.";
}

/**
 * A bar that shows a stage's hardness in a list. Even the easiest stage has one block, so that it
 * looks rated.
 */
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
  const tanks = attempts.flatMap((it) => it.deaths).length;
  const tries = counts.length > 0 && `It lost ${counts.join(", and ")}.`;
  if (tanks === 0) return tries || "It never lost a tank.";
  return `${tries || ""} In all it lost ${counted(tanks, "tank")}.`.trim();
}
