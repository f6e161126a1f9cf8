/** The figures of versus, an arena to a row, and what they should be. */
import type { Stage } from "../../src/games/battle_city/mod.ts";
import { percent } from "../../src/app/words.ts";
import { median } from "../bench/median.ts";
import { shareOf } from "./figures.ts";
import type { Verdict } from "./targets.ts";
import { type Contestant, type Match, playMatch } from "./versus.ts";

export const ARENA_HEADS = [
  "Player 1",
  "Normal",
  "Hard",
  "Rusher",
  "Mirror",
  "By base",
  "Median",
  "Longest",
];

/** One arena's figures. Rates run from 0 to 1, and lengths are in seconds. */
export interface ArenaFigures {
  /** With Normal on both sides: player one's share of the rounds that were not drawn. */
  firstSeat: number;
  /** The matches won by Normal against Easy, by Hard against Normal, and by Rusher against Normal. */
  normal: number;
  hard: number;
  rusher: number;
  /** With Normal on both sides: the hits that came by mirror, and the rounds that a base decided. */
  banked: number;
  byBase: number;
  /** The length of every round with Normal on both sides. */
  lengths: number[];
  /** The longest round, whoever played it. */
  longest: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, it) => total + it, 0);
const inSeconds = (length: number) => `${Math.round(length)} s`;

/** Normal plays itself for at least `rounds` rounds. Each other pair plays `seeds` matches. */
export function measureArena(arena: Stage, seeds: number, rounds: number): ArenaFigures {
  const even: Match[] = [];
  while (sum(even.map((it) => it.rounds.length)) < rounds) {
    even.push(playMatch(arena, ["normal", "normal"], even.length + 1));
  }
  const all = [...even];
  /** The share of matches that `who` wins. The contestants swap seats after each match. */
  function winsOf(who: Contestant, against: Contestant): number {
    const matches = Array.from(
      { length: seeds },
      (_, index) => playMatch(arena, index % 2 ? [against, who] : [who, against], index + 1),
    );
    all.push(...matches);
    return matches.filter((it, index) => it.winner === index % 2).length / seeds;
  }
  const played = even.flatMap((it) => it.rounds);
  return {
    firstSeat: shareOf(played.filter((it) => it.winner !== null), (it) => it.winner === 0),
    normal: winsOf("normal", "easy"),
    hard: winsOf("hard", "normal"),
    rusher: winsOf("rusher", "normal"),
    banked: sum(even.map((it) => it.bankedHits)) / Math.max(1, sum(even.map((it) => it.hits))),
    byBase: shareOf(played, (it) => it.isWonByBase),
    lengths: played.map((it) => it.seconds),
    longest: Math.max(...all.flatMap((match) => match.rounds.map((it) => it.seconds))),
  };
}

/** In the order of `ARENA_HEADS`. */
export function arenaCells(figures: ArenaFigures): string[] {
  const { firstSeat, normal, hard, rusher, banked, byBase, lengths, longest } = figures;
  return [
    ...[firstSeat, normal, hard, rusher, banked, byBase].map(percent),
    ...[median(lengths), longest].map(inSeconds),
  ];
}

export function judgeArenas(arenas: ArenaFigures[]): Verdict[] {
  const mean = (key: "normal" | "hard" | "rusher") =>
    sum(arenas.map((it) => it[key])) / arenas.length;
  const seats = arenas.map((it) => it.firstSeat);
  const [least, most] = [Math.min(...seats), Math.max(...seats)];
  const usual = median(arenas.flatMap((it) => it.lengths));
  const longest = Math.max(...arenas.map((it) => it.longest));
  const mirrored = arenas.filter((it) => it.banked >= 0.1).length;
  return [{
    isMet: least >= 0.45 && most <= 0.55,
    text: `Player 1 wins ${percent(least)} to ${percent(most)} of an arena's rounds (45–55%).`,
  }, {
    isMet: mean("normal") >= 0.75,
    text: `Normal wins ${percent(mean("normal"))} of matches against Easy (at least 75%).`,
  }, {
    isMet: mean("hard") >= 0.75,
    text: `Hard wins ${percent(mean("hard"))} of matches against Normal (at least 75%).`,
  }, {
    isMet: mean("rusher") < 0.2,
    text: `Rusher wins ${percent(mean("rusher"))} of matches against Normal (under 20%).`,
  }, {
    isMet: usual >= 20 && usual <= 60,
    text: `The median round takes ${inSeconds(usual)} (20 to 60 s).`,
  }, {
    isMet: longest < 180,
    text: `The longest round takes ${inSeconds(longest)} (under 180 s).`,
  }, {
    isMet: mirrored >= 5,
    text: `In ${mirrored} arenas, a tenth or more of the hits are by mirror (at least 5).`,
  }];
}
