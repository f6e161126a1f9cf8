/**
 * Finished games' results. Each is a file of its own, and belongs to one line of play. A result is
 * never replaced, and only its initials can change.
 */
import * as v from "valibot";
import { parseStored } from "../../core/format.ts";
import { expectValue, messageOf, type Parsed, plain } from "../../core/problem.ts";
import { ID_SHAPE, MARKS } from "../../core/save.ts";
import { whole } from "../../core/shape.ts";
import type { GameId } from "../games.ts";
import { CAMPAIGN, type Pack, type Storage } from "../ports.ts";
import { idIn, MAIN, splitName } from "./bundle.ts";
import { firstId } from "./game_ids.ts";
import { ENDLESS, isEndless } from "./generated_packs.ts";
import { makeRecordText } from "./records.ts";
import { tidyInitials } from "./settings.ts";

const count = whole(0, Number.MAX_SAFE_INTEGER);
const label = v.pipe(v.string(), v.transform((text) => plain(text).slice(0, 20)));

const SCORE_SHAPE = v.object({
  format: v.number(),
  initials: v.pipe(v.string(), v.transform(tidyInitials)),
  date: label,
  /** For the person who played. */
  outcome: v.picklist(["won", "lost", "draw"]),
  score: count,
  ticks: count,
  tier: count,
  detail: label,
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  /** The id of the game that it ended. A score of format 1 has only a replay. */
  entry: v.optional(ID_SHAPE),
  /** The hash of that game's last state. Format 2 had none. */
  end: v.optional(v.string()),
  /** The seed of a run of Endless. */
  seed: v.optional(count),
  /** Higher for a later result. */
  order: v.optional(count),
  /** When its initials were last changed. */
  signed: v.optional(count),
});

export type ScoreFile = v.InferOutput<typeof SCORE_SHAPE>;

/** A result, with its bundle's name and the id that its game and all that game's copies share. */
export interface Score extends Omit<ScoreFile, "format"> {
  name: string;
  game: string;
}

export function scoreFolder(game: GameId, mode: string, pack?: Pack): string {
  const id = isEndless(pack) ? ENDLESS.id : pack?.id ?? CAMPAIGN;
  return `scores/${game}-${mode}${id === CAMPAIGN ? "" : `-${id}`}`;
}

export function parseScore(text: string): Parsed<ScoreFile> {
  return parseStored(text, SCORE_SHAPE);
}

export function writeScore(storage: Storage, { name, game: _, ...score }: Score): void {
  storage.write(name + MAIN, makeRecordText(score));
}

/** Oldest first, with a sentence for each file that had to be passed over. */
export function readScores(
  storage: Storage,
  folder: string,
): { scores: Score[]; faults: string[] } {
  const scores: Score[] = [];
  const faults: string[] = [];
  for (const name of storage.list(folder).filter((it) => /\/[\w-]+\.json$/.test(it)).sort()) {
    try {
      const { format: _, ...score } = expectValue(name, parseScore(storage.read(name)?.text ?? ""));
      const [bundle] = splitName(name);
      scores.push({
        ...score,
        name: bundle,
        game: score.entry ? firstId(score.entry) : idIn(bundle),
      });
    } catch (error) {
      const message = messageOf(error);
      faults.push(message.startsWith(name) ? message : `${name}: ${message}`);
    }
  }
  return { scores: scores.sort((a, b) => (a.order ?? 0) - (b.order ?? 0)), faults };
}
