/** Reads a save or a replay of any game. */
import * as v from "valibot";
import { parseStored } from "../../core/format.ts";
import { finishJob } from "../../core/job.ts";
import { SAVE_LIMIT } from "../../core/limit.ts";
import type { Parsed } from "../../core/problem.ts";
import { parseReplay, type Replay } from "../../core/replay/mod.ts";
import { hashState, parseSaveText, type Save } from "../../core/save.ts";
import { kindOf, LIMITS } from "../files/file_kind.ts";
import { GAME_IDS } from "../games.ts";
import type { JobRunner } from "../menus/loading.ts";
import type { Game } from "../play/game.ts";
import { loadGame } from "./load_game.ts";

/** A save or replay, with its game, its final state and the hash of what it means. */
export type OpenedFile =
  & { game: Game<unknown>; end: unknown; hash: string }
  & (
    | { kind: "save"; save: Save<unknown> }
    | { kind: "replay"; replay: Replay<unknown> }
  );

const HEAD = v.looseObject({ game: v.picklist(GAME_IDS) });

export async function openFile(
  kind: "save" | "replay",
  text: string,
  runJob: JobRunner = finishJob,
): Promise<Parsed<OpenedFile>> {
  // A replay may be larger than a save. The larger limit applies only if the file has a replay's
  // keys, so that other large files are refused sooner.
  const head = parseStored(text, HEAD, {
    limit: kind === kindOf(text) ? LIMITS[kind] : SAVE_LIMIT,
  });
  if (!head.ok) return head;
  const game = await loadGame(head.value.game);

  if (kind === "save") {
    const parsed = parseSaveText(game.rules, text);
    if (!parsed.ok) return parsed;
    const save = parsed.value;
    const hash = hashState(game.rules, save.state);
    return { ...parsed, value: { kind, game, save, end: save.state, hash } };
  }
  const parsed = await runJob(parseReplay(game.rules, text));
  if (!parsed.ok) return parsed;
  const replay = parsed.value;
  return {
    ...parsed,
    value: { kind, game, replay, end: replay.timeline.state, hash: replay.hash },
  };
}
