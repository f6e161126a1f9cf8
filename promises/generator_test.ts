/**
 * Saves, scores and links name a run of Endless or a day's challenge by its pack's id alone, so an
 * id must give the same game in every later version. These hashes never change.
 */
import assert from "node:assert/strict";
import { generatedStages, onPackTerms } from "../src/app/files/generated_packs.ts";
import { loadGame } from "../src/app/routes/load_game.ts";
import { hashOf } from "../src/core/canonical.ts";
import { hashState } from "../src/core/save.ts";
import { parseStage } from "../src/games/battle_city/mod.ts";
import { puzzleOfTheDay } from "../src/games/castle/puzzles/mod.ts";
import * as invaders from "../src/games/invaders/mod.ts";

async function stagesOf(id, count) {
  const stages = generatedStages({ id });
  const paths = (await stages.list(false)).slice(0, count);
  return Promise.all(paths.map(async (path) => parseStage(await stages.read(path)).value));
}

async function startOf(gameId, id) {
  const game = await loadGame(gameId);
  const terms = onPackTerms(gameId, { pack: { id }, options: { difficulty: "normal" } });
  const stages = generatedStages({ id });
  return hashState(game.rules, await game.begin({ ...terms, mode: terms.mode ?? "solo", stages }));
}

Deno.test("a seed of Endless gives the same stages", async () => {
  const first = await stagesOf("endless-1-42", 5);
  assert.deepEqual(first.map((stage) => [stage.stage_name, hashOf(stage)]), [
    ["Old River", "40868aa3"],
    ["Grey Ship", "304f63a9"],
    ["Misty Bunker", "134b2198"],
    ["Dark Crypt", "42ddb57d"],
    ["Black Keep", "4cb6702b"],
  ]);
  // These 600 stages have some forty of each layout.
  const runs = await Promise.all(
    Array.from({ length: 30 }, (_, seed) => stagesOf(`endless-1-${seed * 143_165_576}`, 20)),
  );
  assert.equal(hashOf(runs), "9895a015");
  assert.equal(await startOf("battle-city", "endless-1-42"), "60718e96");
});

Deno.test("a date gives the same three challenges", async () => {
  const id = "daily-1-2027-01-01";
  assert.deepEqual((await stagesOf(id)).map((stage) => [stage.stage_name, hashOf(stage)]), [
    ["Red Market", "84738018"],
    ["Iron Towers", "3207f741"],
    ["Wild Castle", "304e01c8"],
  ]);
  assert.deepEqual([await startOf("battle-city", id), await startOf("invaders", id)], [
    "9431d778",
    "11ceece5",
  ]);
  assert.equal(puzzleOfTheDay("2027-01-01").id, "e723051d");
});

Deno.test("a day's Invaders is won with its last wave, and not before", () => {
  const state = invaders.newGame({ mode: "arcade", lastWave: 3 });
  const outcomes = [1, 2, 3].map(() => {
    state.formation.rows = state.formation.rows.map((row) => row.replaceAll("#", "."));
    do invaders.step(state, []); while (state.timers.breather > 0);
    return [state.outcome, state.wave];
  });
  assert.deepEqual(outcomes, [["unfinished", 2], ["unfinished", 3], ["won", 3]]);
});
