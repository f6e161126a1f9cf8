/** Reads a stage of another Battle City program, in any of four formats. */
import { STAGE_LIMIT, tooLarge } from "../../../core/limit.ts";
import { type Parsed, refusal } from "../../../core/problem.ts";
import { parseJson, survey } from "../../../core/source.ts";
import type { Stage } from "../../../games/battle_city/mod.ts";
import { type ForeignFormat, foreignFormatOf, NOT_A_STAGE } from "../../files/foreign_format.ts";
import { type Layout, stageOf } from "./layout.ts";
import { parseLvl } from "./lvl.ts";
import { parseQuarters } from "./quarters.ts";
import { readRectangles } from "./rectangles.ts";
import { readTokens } from "./tokens.ts";

const PARSERS: Record<ForeignFormat, (text: string) => Parsed<Layout>> = {
  quarters: parseQuarters,
  lvl: parseLvl,
  tokens: (text) => parseJson(text, STAGE_LIMIT, readTokens),
  rectangles: (text) => parseJson(text, STAGE_LIMIT, readRectangles),
};

/** `notes` say what had to be approximated. `name` is for a stage that has none. */
export function parseForeign(
  text: string,
  name: string,
): Parsed<{ stage: Stage; notes: string[] }> {
  if (text.length > STAGE_LIMIT.bytes) return refusal(tooLarge(STAGE_LIMIT));
  const format = foreignFormatOf(text, survey(text).keys);
  const parsed = format ? PARSERS[format](text.replace(/^\uFEFF/, "")) : refusal(NOT_A_STAGE);
  return parsed.ok ? { ...parsed, value: stageOf(parsed.value, name) } : parsed;
}
