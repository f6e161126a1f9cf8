/** The readers of the files that Tricade keeps besides stages, saves and replays. */
import { PROGRESS_SHAPE } from "../app/battle_city/progress.ts";
import { STARS_SHAPE } from "../app/battle_city/stars.ts";
import { LEARNING_SHAPE } from "../app/castle/learn/progress.ts";
import { DRAFT_SHAPE } from "../app/editor/drafts.ts";
import { parseBackup } from "../app/files/backup.ts";
import { DELETED_SHAPE } from "../app/files/bin.ts";
import type { FileKind } from "../app/files/file_kind.ts";
import { MONTH_SHAPE } from "../app/files/first_tries.ts";
import { parseScore } from "../app/files/scores.ts";
import { parseSettings } from "../app/files/settings.ts";
import { INDEX_SHAPE } from "../app/files/store_index.ts";
import { SEAT_SHAPE } from "../app/files/seats.ts";
import { parsePack } from "../app/packs/pack_file.ts";
import { findDamage } from "../app/restore/restore.ts";
import { loadGames } from "../app/routes/load_game.ts";
import { parseStored } from "../core/format.ts";
import { finishJob } from "../core/job.ts";
import { BACKUP_LIMIT } from "../core/limit.ts";
import { type Parsed, refusal } from "../core/problem.ts";

type OwnKind = Exclude<FileKind, "stage" | "foreign" | "save" | "replay">;

/** A backup is sound only if every part of it is. */
async function readBackup(text: string): Promise<Parsed<unknown>> {
  const parsed = parseBackup(text);
  if (!parsed.ok) return parsed;
  const damage = await findDamage(parsed.value, { games: await loadGames(), runJob: finishJob });
  if (damage.length === 0) return { ...parsed, value: parsed.value.map((part) => part.unpack()) };
  return { ok: false, problems: damage.flatMap(({ fault }) => refusal(fault!).problems) };
}

export const READERS: Record<
  OwnKind,
  (text: string) => Parsed<unknown> | Promise<Parsed<unknown>>
> = {
  settings(text) {
    const { settings, problems } = parseSettings(text);
    const ok = problems.every((problem) => problem.severity === "warning");
    return ok ? { ok, value: settings, problems } : { ok, problems };
  },
  pack: parsePack,
  backup: readBackup,
  deleted: (text) => parseStored(text, DELETED_SHAPE, { limit: BACKUP_LIMIT }),
  score: parseScore,
  draft: (text) => parseStored(text, DRAFT_SHAPE),
  progress: (text) => parseStored(text, PROGRESS_SHAPE),
  tries: (text) => parseStored(text, MONTH_SHAPE),
  stars: (text) => parseStored(text, STARS_SHAPE),
  learning: (text) => parseStored(text, LEARNING_SHAPE),
  seat: (text) => parseStored(text, SEAT_SHAPE),
  index: (text) => parseStored(text, INDEX_SHAPE),
};
