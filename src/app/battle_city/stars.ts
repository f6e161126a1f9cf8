/** The three stars of each stage: which of them a win earns, and the file of those earned so far. */
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { formatTicks } from "../../core/clock.ts";
import type { Mark } from "../../core/save.ts";
import {
  branch,
  hasFuture,
  playLogged,
  seek,
  stageStartAt,
  type Timeline,
} from "../../core/timeline.ts";
import { type BattleCityState, parOf, type Stage } from "../../games/battle_city/mod.ts";
import { highestOf, parseRecord, updateRecord } from "../files/records.ts";
import { peek, type Store } from "../files/store.ts";
import { CAMPAIGN } from "../ports.ts";

export interface Stars {
  won: boolean;
  noLifeLost: boolean;
  underPar: boolean;
}

export type StarTable = Record<string, Stars>;

interface NumberedStage {
  number: number;
  stage: Stage;
}

const star = v.optional(v.boolean(), false);
export const STARS_SHAPE = v.object({
  format: v.number(),
  /** By `starKey`. Format 2 kept the stars of every pack by the stage's number. */
  stars: v.record(v.string(), v.object({ won: star, noLifeLost: star, underPar: star })),
});

function fileOf(pack: string): string {
  return `stars/${pack}.json`;
}

/**
 * The stars of the stage that has just been won. A game with any mark earns only the star for
 * winning.
 */
export function starsEarned(timeline: Timeline<BattleCityState>, marks: readonly Mark[]): Stars {
  const { tick, stage } = timeline.state;
  const isFair = marks.length === 0;
  return {
    won: true,
    noLifeLost: isFair && keptEveryLife(timeline),
    underPar: isFair && tick < parOf(stage),
  };
}

/**
 * Whether no life was lost in this stage. It plays the stage again to find out. This can't be known
 * for a game that was loaded in mid-stage with no history.
 */
function keptEveryLife(timeline: Timeline<BattleCityState>): boolean {
  const again = branch(timeline);
  seek(again, stageStartAt(again, again.position));
  if (!again.rules.isStageStart(again.state)) return false;
  while (hasFuture(again)) {
    if (playLogged(again).some((event) => event.type === "player-destroyed")) return false;
  }
  return true;
}

/**
 * The key of a stage's stars. In the campaign it is the stage's number. Other packs can be
 * reordered, so there it is made from the stage's name and map.
 */
export function starKey(pack: string, { number, stage }: NumberedStage): string {
  return pack === CAMPAIGN ? `${number}` : `stage-${hashOf([stage.stage_name, stage.map])}`;
}

/** A file that can't be read counts as no stars. */
export function readStars(store: Store, pack: string): StarTable {
  return parseRecord(peek(store, fileOf(pack)), STARS_SHAPE)?.stars ?? {};
}

/** One stage's stars, with any that format 2 kept under its number. */
export function starsOf(table: StarTable, pack: string, found: NumberedStage): Stars | undefined {
  return highestOf(table[starKey(pack, found)], table[found.number]);
}

/** Throws if storage fails. */
export function changeStars(
  store: Store,
  pack: string,
  change: (table: StarTable) => StarTable,
): void {
  updateRecord(store, fileOf(pack), STARS_SHAPE, (it) => ({ stars: change(it?.stars ?? {}) }));
}

/** Always three characters, so that each star keeps its place. */
export function drawStars(stars: Stars | undefined): string {
  return [stars?.won, stars?.noLifeLost, stars?.underPar].map((it) => it ? "★" : "☆").join("");
}

/** The stars of a win, and what would earn the rest. */
export function describeStars(stars: Stars, stage: Stage, marks: readonly Mark[]): string {
  const par = `under ${formatTicks(parOf(stage))}`;
  const missed = [...stars.noLifeLost ? [] : ["with no life lost"], ...stars.underPar ? [] : [par]];
  const advice = missed.length > 0 ? `Now win ${missed.join(", ")}.` : `No life lost, and ${par}.`;
  return `${drawStars(stars)} ${
    marks.length > 0 ? `One star at most: ${marks.join(", ")}.` : advice
  }`;
}
