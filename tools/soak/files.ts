/** Every kind of file, damaged, through its reader. What is accepted must then be usable. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readStageText } from "../../src/app/editor/stage_text.ts";
import { type FileKind, kindOf } from "../../src/app/files/file_kind.ts";
import { convert } from "../../src/app/packs/convert.ts";
import { makePackText, parsePack } from "../../src/app/packs/pack_file.ts";
import { openFile } from "../../src/app/routes/open_file.ts";
import { READERS } from "../../src/cli/own_files.ts";
import { expectValue, type Parsed } from "../../src/core/problem.ts";
import type { Dice } from "../../src/core/random.ts";
import { mutate } from "../../src/core/testing.ts";
import { INSTALL } from "../../src/disk/stage_folder.ts";
import { makeStage, newGame, parseStage, type Stage } from "../../src/games/battle_city/mod.ts";
import { asQuarters, asRectangles, asTokens } from "../../testing/foreign.ts";
import { playOn, SUBJECTS } from "./games.ts";

export const FIXTURES = join(INSTALL, "promises/fixtures");
const TURNS_AFTER_MUTATION = 100;

/** The files of every release, and a stage in each of the formats that can be imported. */
export const SAMPLES = [
  ...readdirSync(FIXTURES, { recursive: true, encoding: "utf8" })
    .filter((name) => name.startsWith("format_") && name.endsWith(".json")).sort()
    .map((name) => Deno.readTextFileSync(join(FIXTURES, name))),
  asQuarters(),
  asTokens(),
  asRectangles(),
].map((text) => ({ kind: kindOf(text)!, text }));

/** Reads one of Tricade's own files, as `check` does. */
function parseKind(
  kind: Exclude<FileKind, "foreign">,
  text: string,
): Parsed<unknown> | Promise<Parsed<unknown>> {
  if (kind === "save" || kind === "replay") return openFile(kind, text);
  return kind === "stage" ? parseStage(text) : READERS[kind](text);
}

function playStage(stage: Stage, dice: Dice): void {
  const written = makeStage(stage);
  assert.equal(makeStage(expectValue("the stage", parseStage(written))), written);
  playOn(SUBJECTS["battle-city"], newGame(stage), dice, TURNS_AFTER_MUTATION);
}

/** A file that is refused must say why. */
function isAccepted<T>(parsed: Parsed<T>): parsed is Parsed<T> & { ok: true } {
  assert.equal(parsed.ok, parsed.problems.every((it) => it.severity !== "error"));
  return parsed.ok;
}

async function tryFile(kind: FileKind, text: string, dice: Dice): Promise<boolean> {
  if (kind === "foreign") {
    const { stages, notes } = convert("stage-1", text);
    assert.ok(stages.length > 0 || notes.length > 0);
    for (const stage of stages) playStage(stage, dice);
    return stages.length > 0;
  }
  if (kind === "stage") {
    const parsed = parseStage(text);
    if (!isAccepted(parsed)) return false;
    assert.deepEqual(readStageText("level01.json", text).map, parsed.value.map);
    playStage(parsed.value, dice);
  } else if (kind === "pack") {
    const parsed = parsePack(text);
    if (!isAccepted(parsed)) return false;
    const written = makePackText(parsed.value);
    assert.equal(makePackText(expectValue("the pack", parsePack(written))), written);
    for (const stage of parsed.value.stages ?? []) playStage(stage, dice);
  } else if (kind === "save" || kind === "replay") {
    const parsed = await openFile(kind, text);
    if (!isAccepted(parsed)) return false;
    const subject = SUBJECTS[parsed.value.game.id];
    playOn(subject, parsed.value.end, dice, TURNS_AFTER_MUTATION);
  } else {
    return isAccepted(await parseKind(kind, text));
  }
  return true;
}

const BY_KIND = [...Map.groupBy(SAMPLES, (sample) => sample.kind).values()];

/** Damages the `index`th sample, and gives whether it was still accepted. The kinds take turns. */
export function tryDamagedFile(index: number, dice: Dice): Promise<boolean> {
  const samples = BY_KIND[index % BY_KIND.length];
  const { kind, text: clean } = samples[Math.floor(index / BY_KIND.length) % samples.length];
  const text = mutate(dice, clean);
  return tryFile(kind, text, dice).catch((cause) => {
    throw new Error(`this damaged ${kind} threw:\n${text}`, { cause });
  });
}
