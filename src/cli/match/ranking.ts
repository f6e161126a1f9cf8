/** A contest's games, summed up for each entrant, with how far luck could have moved the figure. */
import { groupBy } from "../../core/group.ts";
import type { Contest, Played } from "./contest.ts";

/** A row of `match --json`. */
export interface Rank {
  name: string;
  games: number;
  won: number;
  drawn: number;
  lost: number;
  faults: number;
  /** Points a game. In a duel, that is the share of the points. */
  mean: number;
  /** Half of the 95% interval round `mean`. It is null if there are too few games to say. */
  margin: number | null;
}

type Terms = Pick<Contest, "entrants" | "isDuel">;

const sum = (numbers: number[]) => numbers.reduce((total, it) => total + it, 0);
const meanOf = (numbers: number[]) => sum(numbers) / Math.max(1, numbers.length);

/** Student's t for 95%. Past the first three, the formula is within about 1% of the tables. */
function studentsT(freedom: number): number {
  return [12.706, 4.303, 3.182][freedom - 1] ?? 1.96 + 2.4 / freedom + 3 / freedom ** 2;
}

/**
 * Half of the 95% confidence interval of an entrant's mean. `samples` has a list of points for each
 * opponent.
 *
 * A difference between opponents is not luck, so each sample is measured from the mean of its own
 * list. If the lists average fewer than two samples, they are joined into one.
 *
 * A few games that were all won have no spread, but are no proof either. So in a duel the spread is
 * taken as if there had been one more win and one more loss.
 */
function marginOf(samples: number[][], isDuel: boolean): number | null {
  const all = samples.flat();
  if (all.length < 2) return null;
  const lists = all.length >= 2 * samples.length ? samples : [all];
  const squares = (list: number[], mean: number) => sum(list.map((it) => (it - mean) ** 2));
  const extra = isDuel ? [0, 1] : [];
  const spread = sum(lists.map((it) => squares(it, meanOf(it)))) + squares(extra, meanOf(all));
  const freedom = all.length - lists.length;
  const margin = studentsT(freedom) * Math.sqrt(spread / (freedom + extra.length) / all.length);
  return isDuel ? Math.min(1, margin) : margin;
}

/** The best first. The two games of a pair in one round share an opening, so they are one sample. */
export function rank({ entrants, isDuel }: Terms, played: Played[]): Rank[] {
  const seated = played.flatMap(({ round, seats, results }) =>
    results.map((result, seat) => ({
      ...result,
      entrant: seats[seat],
      opponent: seats[1 - seat],
      round,
    }))
  );
  return entrants.map(({ name }, index) => {
    const own = seated.filter((it) => it.entrant === index);
    const count = (outcome: string) => own.filter((it) => it.outcome === outcome).length;
    const pointsOf = (games: typeof own) => meanOf(games.map((it) => it.points));
    const byRound = (games: typeof own) => [...groupBy(games, (it) => it.round).values()];
    const byOpponent = [...groupBy(own, (it) => it.opponent).values()];
    return {
      name,
      games: own.length,
      won: count("won"),
      drawn: count("drawn"),
      lost: count("lost"),
      faults: own.filter((it) => it.fault).length,
      mean: pointsOf(own),
      margin: marginOf(byOpponent.map((games) => byRound(games).map(pointsOf)), isDuel),
    };
  }).sort((a, b) => b.mean - a.mean);
}

/** The ranking as people read it, a row to an entrant. */
export function rankRows(ranks: Rank[], isDuel: boolean): Record<string, string | number>[] {
  const figure = (value: number) => isDuel ? `${(100 * value).toFixed(1)}%` : value.toFixed(0);
  return ranks.map(({ name, mean, margin, ...counts }) => ({
    rank: ranks.findIndex((it) => it.mean === mean) + 1,
    name,
    points: figure(mean),
    margin: `± ${margin === null ? "?" : figure(margin)}`,
    ...counts,
  }));
}

/**
 * A sentence for each two neighbours whose margins overlap. An entrant that faulted in every game
 * wasn't unlucky, so it gets none.
 */
export function closeCalls(ranks: Rank[]): string[] {
  return ranks.slice(1).flatMap((lower, index) => {
    const upper = ranks[index];
    const reach = (upper.margin ?? Infinity) + (lower.margin ?? Infinity);
    const gap = upper.mean - lower.mean;
    return gap > 0 && gap <= reach && lower.faults < lower.games
      ? `The gap between ${upper.name} and ${lower.name} may be only luck.`
      : [];
  });
}
