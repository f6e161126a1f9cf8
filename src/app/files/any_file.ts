/** Opens a stage, save or replay without being told which it is. */
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { type Limit, REPLAY_LIMIT, SAVE_LIMIT, STAGE_LIMIT } from "../../core/limit.ts";
import type { Parsed } from "../../core/problem.ts";
import { checkFormat, hashState, parseSaveText, type Save } from "../../core/save.ts";
import { conform } from "../../core/shape.ts";
import { parseJson } from "../../core/source.ts";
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
  const has = (keys: string) => new RegExp(`"(${keys})"\\s*:`, "i").test(text);
  if (has("segments")) return "replay";
  if (has("game") && has("format|hash")) return "save";
  if (has("map|enemy_count")) return has("lives") && has("score") ? "save" : "stage";
  return has("board|lives") ? "save" : undefined;
}

const HEAD = v.looseObject({ game: v.picklist(GAME_IDS) });

export async function openFile(kind: "save" | "replay", text: string): Promise<Parsed<Opened>> {
  const head = parseJson(
    text,
    LIMITS[kind],
    (it) => checkFormat(it) ? conform(it, HEAD) : undefined,
  );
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
