/** Values as a stage file has them, which may be of any type. The stage's problems say if so. */
import { plain } from "../../core/problem.ts";
import { valueAt } from "../../core/source.ts";
import { type Stage, STAGE_DEFAULTS } from "../../games/battle_city/mod.ts";
import type { EditorDocument } from "./document.ts";

/** In a stage file, null says that the key is absent. */
export function writtenAt(doc: EditorDocument, key: keyof Stage): unknown {
  return valueAt(doc.parsed.keys, [key]) ?? undefined;
}

/** An absent value is empty. */
export function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  return plain(typeof value === "object" ? JSON.stringify(value) : String(value));
}

/** Anything but a number counts as 0. */
export function numberOf(value: unknown): number {
  return Number(textOf(value)) || 0;
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function hasWaves(doc: EditorDocument): boolean {
  const waves = writtenAt(doc, "waves");
  return Array.isArray(waves) && waves.length > 0;
}

export function enemyCount(doc: EditorDocument): number {
  return doc.parsed.stage?.enemy_count ??
    (numberOf(writtenAt(doc, "enemy_count")) || STAGE_DEFAULTS.enemy_count);
}

/**
 * One enemy in every this many is marked. Undefined if the stage has neither `pickup_every` nor
 * `pickups`.
 */
export function markEvery(doc: EditorDocument): number | undefined {
  const every = writtenAt(doc, "pickup_every");
  if (every !== undefined) return numberOf(every);
  return writtenAt(doc, "pickups") === undefined ? undefined : STAGE_DEFAULTS.pickup_every;
}
