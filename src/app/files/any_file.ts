/** Opens a stage, save or replay without being told which it is. */
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { type Limit, REPLAY_LIMIT, SAVE_LIMIT, STAGE_LIMIT } from "../../core/limit.ts";
import type { Parsed } from "../../core/problem.ts";
import { hashState, parseSaveText, parseStored, type Save } from "../../core/save.ts";
import { survey } from "../../core/source.ts";
import type { Game } from "../game.ts";
import { GAME_IDS, loadGame } from "../games.ts";
import { parseReplay, type Replay } from "./replay.ts";

export type FileKind = "stage" | "save" | "replay";

export const LIMITS: Record<FileKind, Limit> = {
  stage: STAGE_LIMIT,
  save: SAVE_LIMIT,
  replay: REPLAY_LIMIT,
};

/** A save or replay, with its game, its final state and the hash of what it means. */
export type Opened =
  & { game: Game<unknown>; end: unknown; hash: string }
  & (
    | { kind: "save"; save: Save<unknown> }
    | { kind: "replay"; replay: Replay<unknown> }
  );

/** Goes by the keys alone, so that it can also tell what a broken file was meant to be. */
export function kindOf(text: string): FileKind | undefined {
  const { keys } = survey(text);
  const has = (...names: string[]) => names.some((name) => keys.has(name));
  if (has("segments")) return "replay";
  if (has("game") && has("format", "hash") || has("lives") && has("score")) return "save";
  return has("map", "enemycount") ? "stage" : has("board", "lives") ? "save" : undefined;
}

/** Throws if a file is plainly not of a kind that is wanted. Gives its kind, or else the first. */
export function expectKind<Kind extends FileKind>(
  file: string,
  text: string,
  ...wanted: Kind[]
): Kind {
  const kind = kindOf(text) ?? wanted[0];
  if (wanted.includes(kind as Kind)) return kind as Kind;
  throw new Error(`${file} is a ${kind}, not a ${wanted.join(" or a ")}`);
}

const HEAD = v.looseObject({ game: v.picklist(GAME_IDS) });

export async function openFile(kind: "save" | "replay", text: string): Promise<Parsed<Opened>> {
  // Only a file that has the keys may be as large as a replay, so anything else is refused sooner.
  const head = parseStored(text, HEAD, kind === kindOf(text) ? LIMITS[kind] : SAVE_LIMIT);
  if (!head.ok) return head;
  const game = await loadGame(head.value.game);
  const { rules } = game;

  if (kind === "save") {
    const parsed = parseSaveText(rules, text);
    if (!parsed.ok) return parsed;
    const save = parsed.value;
    return {
      ...parsed,
      value: { kind, game, save, end: save.state, hash: hashState(rules, save.state) },
    };
  }
  const parsed = parseReplay(rules, text);
  if (!parsed.ok) return parsed;
  const replay = parsed.value;
  const hash = hashOf(replay.segments.map((it) => [hashState(rules, it.start), it.runs]));
  return { ...parsed, value: { kind, game, replay, end: replay.end, hash } };
}
