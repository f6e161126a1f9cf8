/**
 * What users stored with a release opens whole in every later one. The fixtures are such files.
 * They are never edited: a new format gets a new folder.
 */
import assert from "node:assert/strict";
import { stageReached } from "../src/app/battle_city/progress.ts";
import { readDraft } from "../src/app/editor/drafts.ts";
import { openFile } from "../src/app/files/any_file.ts";
import { parseScore } from "../src/app/files/scores.ts";
import { parseSettings } from "../src/app/files/settings.ts";
import { autoplay } from "../src/app/play/autoplay.ts";
import { newSession } from "../src/app/play/session.ts";
import { saveToJson } from "../src/core/save.ts";
import { folderStorage } from "../src/disk/data_folder.ts";
import { parseStage } from "../src/games/battle_city/mod.ts";

const fixture = (name) =>
  Deno.readTextFileSync(new URL(`fixtures/format_1/${name}.json`, import.meta.url));

/** Asserts that all that was stored is in what was read, which may have gained keys since. */
function assertWhole(read, name, ...exceptions) {
  const stored = JSON.parse(fixture(name));
  for (const key of ["format", ...exceptions]) delete stored[key];
  assert.partialDeepStrictEqual(JSON.parse(JSON.stringify(read)), stored);
}

Deno.test("a stage, settings and a score of format 1 open whole", () => {
  const [stage, settings, score] = [
    parseStage(fixture("stage")),
    parseSettings(fixture("settings")),
    parseScore(fixture("score")),
  ];
  assertWhole(stage.value, "stage");
  assertWhole(settings.settings, "settings");
  assertWhole(score.value, "score");
  assert.deepEqual([stage, settings, score].flatMap((it) => it.problems), []);
});

Deno.test("the stage reached and a draft of format 1 open whole", () => {
  const storage = folderStorage(`${import.meta.dirname}/fixtures/format_1`);
  assertWhole(readDraft(storage, "draft.json"), "draft");
  assert.equal(stageReached({ storage: { read: () => storage.read("progress.json") } }), 12);
});

for (const id of ["battle_city", "invaders", "castle"]) {
  Deno.test(`${id}: a save of format 1 opens whole, unmarked, and plays on`, async () => {
    const { value: { game, save }, problems } = await openFile("save", fixture(`save_${id}`));
    assert.deepEqual([problems, save.marks], [[], []]);
    assertWhole(saveToJson(game.rules, save), `save_${id}`, "hash");
    const { ticks } = game.rules.standing(save.state);
    const session = newSession(game, save);
    await autoplay(session, 3);
    assert.equal(game.rules.standing(session.state).ticks, ticks + 3);
  });

  Deno.test(`${id}: a replay of format 1 plays to its recorded end`, async () => {
    const { value, problems } = await openFile("replay", fixture(`replay_${id}`));
    assert.deepEqual(problems, []);
    assert.equal(value.game.rules.standing(value.end).ticks, id === "castle" ? 6 : 400);
  });
}
