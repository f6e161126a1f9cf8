/** Ranks a game's results, and lays them out as a score table. */
import { formatTicks } from "../../core/clock.ts";
import type { Score } from "./scores.ts";

export const TABLE_ROWS = 10;

/** How a game's results are ranked and shown. */
export interface Scoring<State> {
  /** The menu's name for the table. */
  title: string;
  /** The modes that have a table, if not all do. */
  modes?: string[];
  /** Whether it is a table of the best, with initials. Otherwise it counts every result. */
  signed: boolean;
  /**
   * The group that a finished game is ranked in, such as its formation, stage or level, and that
   * group's name. It also gives the person's outcome, if that differs from the rules' outcome.
   */
  tier(state: State): Pick<Score, "tier" | "detail"> & Partial<Pick<Score, "outcome">>;
  head: string[];
  /** Explains a `*` in the cells. It is shown only if there is one. */
  footnote?: string;
  /** The rows to show, each with the result whose replay it opens. */
  rows(scores: Score[], mode: string): { cells: string[]; score?: Score }[];
}

/** Negative if `a` ranks above `b`. */
export type Ranking = (a: Score, b: Score, mode: string) => number;

export function byScore(a: Score, b: Score): number {
  return b.score - a.score || a.ticks - b.ticks;
}

/**
 * Keeps only each game's first result in the list. A game that was rewound or copied can have
 * several.
 */
export function firstOfEach(scores: Score[]): Score[] {
  const games = new Set<string>();
  return scores.filter(({ game }) => !games.has(game) && games.add(game));
}

/** The scoring of an action game: a signed table of the best ten games. */
export function topTen<State>(
  tier: Scoring<State>["tier"],
  ranking: Ranking,
): Scoring<State> {
  return {
    title: "High scores",
    signed: true,
    tier,
    head: ["#", "Name", "Score", "Reached", "Time", "Date"],
    rows(scores, mode) {
      const best = firstOfEach(scores.toSorted((a, b) => ranking(a, b, mode)));
      return best.slice(0, TABLE_ROWS).map((score, index) => ({
        score,
        cells: [
          `${index + 1}`,
          score.initials + (score.marks.length ? ` (${score.marks.join(", ")})` : ""),
          `${score.score}`,
          score.detail,
          formatTicks(score.ticks),
          score.date,
        ],
      }));
    },
  };
}
