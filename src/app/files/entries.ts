/**
 * The stored games. An entry is a save with one more key, `entry`, and beside it is the game's
 * history as a replay. Nothing here needs a game's rules, so menus can list entries at once.
 */
import * as v from "valibot";
import { makeJson } from "../../core/canonical.ts";
import type { Rules } from "../../core/rules.ts";
import { ID_SHAPE, PACK_SHAPE, parseSaveText, type Save } from "../../core/save.ts";
import { DIGEST, NAME, PLAYER } from "../../online/shapes.ts";
import { defaultMode, type GameId, isMode } from "../games.ts";
import type { Pack, Stored } from "../ports.ts";
import { idIn, MAIN, REPLAY, splitName } from "./bundle.ts";
import { firstId } from "./game_ids.ts";
import { jsonOf, namesIn, peek, type Store } from "./store.ts";

/** A friend's challenge, with the seed and the first stage that begin the same game here. */
const RIVAL_SHAPE = v.object({
  code: v.string(),
  seed: v.number(),
  stage: v.optional(v.number()),
  /** Set for the first try at a day's challenge, which a ghost would spoil. */
  hidesGhost: v.optional(v.boolean()),
});

export type Rival = v.InferOutput<typeof RIVAL_SHAPE>;

/** Where a game was played online, which of its players sat here, and the other's name. */
const ONLINE_SHAPE = v.object({ room: DIGEST, player: PLAYER, friend: NAME });

export type OnlineFacts = v.InferOutput<typeof ONLINE_SHAPE>;

const FACTS_SHAPE = v.object({
  /** Higher for a game that was played later, even if the clock has gone back. */
  order: v.number(),
  /** When it was last played, in milliseconds since 1970. It is only for showing. */
  time: v.number(),
  /** Whether nothing is left to play. */
  finished: v.boolean(),
  /** Set if the entry was copied from a save file, and nobody has played on in it here. */
  keep: v.optional(v.boolean()),
  packPath: v.optional(v.string()),
  rival: v.optional(RIVAL_SHAPE),
  landmarks: v.optional(v.array(v.number())),
  online: v.fallback(v.optional(ONLINE_SHAPE), undefined),
  /** How the game stands, so that a listing needs no rules. */
  standing: v.optional(v.object({ outcome: v.string(), ticks: v.number(), score: v.number() })),
});

/** The value of an entry's `entry` key. */
export type EntryFacts = v.InferOutput<typeof FACTS_SHAPE>;

/**
 * The keys that a list of games reads from a save. Faults in the save are reported only when it is
 * opened.
 */
const HEAD_SHAPE = v.object({
  mode: v.fallback(v.string(), ""),
  pack: v.fallback(v.optional(PACK_SHAPE), undefined),
  entry: v.fallback(v.optional(FACTS_SHAPE), undefined),
});

/** A stored game, as it was when it was read. */
export interface Entry extends Omit<EntryFacts, "packPath"> {
  game: GameId;
  id: string;
  mode: string;
  pack?: Pack;
  /** Its file's name in storage. */
  name: string;
  /** The file's keys. There are none if it can't be read. */
  json: Record<string, unknown>;
}

/** The name of the bundle that is a game's entry and its history. */
export function gameName(game: GameId, id: string): string {
  return `games/${game}/${id}`;
}

export function entryName(game: GameId, id: string): string {
  return gameName(game, id) + MAIN;
}

export function historyName(game: GameId, id: string): string {
  return gameName(game, id) + REPLAY;
}

/** The save that S writes and L loads. Debug mode has its own, which never displaces a real one. */
export function quickSaveName(game: GameId, mode: string, isDebug = false): string {
  return `saves/${mode === defaultMode(game) ? game : `${game}-${mode}`}${
    isDebug ? ".debug" : ""
  }.json`;
}

/** Makes an `Entry` from any stored save. */
export function describeEntry(game: GameId, id: string, { text, time }: Stored): Entry {
  const json = jsonOf(text);
  const { mode, pack, entry } = v.parse(HEAD_SHAPE, json);
  const { packPath, ...facts }: EntryFacts = entry ??
    { order: 0, time, finished: false, keep: true };
  return {
    ...facts,
    game,
    id,
    mode: isMode(game, mode) ? mode : defaultMode(game),
    pack: pack === undefined ? undefined : { id: pack, path: packPath },
    name: entryName(game, id),
    json,
  };
}

export function readEntry(store: Store, game: GameId, id: string): Entry | undefined {
  const stored = v.is(ID_SHAPE, id) ? peek(store, entryName(game, id)) : undefined;
  return stored && describeEntry(game, id, stored);
}

/** Undefined if the entry is not a save that can be used. */
export function saveIn<State>(rules: Rules<State>, entry: Entry): Save<State> | undefined {
  const parsed = parseSaveText(rules, JSON.stringify(entry.json));
  return parsed.ok ? parsed.value : undefined;
}

function latestFirst(a: Entry, b: Entry): number {
  return b.order - a.order || b.time - a.time;
}

function listIds(store: Store, game: GameId): string[] {
  return namesIn(store, `games/${game}`).map(splitName).filter(([, suffix]) => suffix === MAIN)
    .map(([name]) => idIn(name));
}

/** The entries that began as the same game as `id`: its own, and those of its copies. */
export function listCopies(store: Store, game: GameId, id: string): Entry[] {
  return listIds(store, game).filter((it) => firstId(it) === firstId(id))
    .flatMap((it) => readEntry(store, game, it) ?? []);
}

/** The entries of some games, the latest first. */
export function listEntries(store: Store, ...games: GameId[]): Entry[] {
  return games.flatMap((game) =>
    listIds(store, game).flatMap((id) => readEntry(store, game, id) ?? [])
  )
    .sort(latestFirst);
}

export function makeEntryText(save: object, id: string, entry: EntryFacts): string {
  return makeJson({ ...save, id, entry });
}
