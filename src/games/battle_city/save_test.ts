import assert from "node:assert/strict";
import * as fc from "fast-check";
import { makeJson } from "../../core/canonical.ts";
import { makeSaveText, parseSaveText } from "../../core/save.ts";
import { mutate } from "../../core/testing.ts";
import { drawMap, MODES, newGame, rules } from "./mod.ts";
import { play, playAtRandom, randomStageFor, scene } from "./testing.ts";

const textOf = (state) => makeSaveText(rules, { state, marks: [] });

function sample() {
  const state = scene(">.B.. ..... ..r.a #.... S...H");
  play(state, "f");
  return state;
}

/** The sample's save after an edit, and what reading it gives. */
function edited(edit) {
  const save = JSON.parse(textOf(sample()));
  edit(save);
  const text = makeJson(save);
  return { lines: text.split("\n"), ...parseSaveText(rules, text) };
}

function midGame(dice, mode, ticks) {
  const state = newGame(randomStageFor(mode, dice), { seed: dice.random, mode, lives: 9 });
  playAtRandom(state, dice, ticks);
  return state;
}

const GAMES = [fc.nat(), fc.constantFrom(...MODES), fc.integer({ min: 0, max: 900 })];

Deno.test("a save has lives and score at the top, and a map row to a string", () => {
  const save = JSON.parse(textOf(sample()));
  assert.deepEqual([save.game, save.mode, save.lives, save.score], ["battle-city", "solo", 2, 0]);
  assert.deepEqual([save.map[0], save.stage.map[0]], ["10c00", "10500"]);
  assert.equal(rules.makeSave(scene(">.>")).partner.lives, 2);
});

Deno.test("a game saved at any tick continues exactly", async () => {
  await fc.assert(
    fc.property(...GAMES, (random, mode, ticks) => {
      const state = midGame({ random }, mode, ticks);
      const { value, problems } = parseSaveText(rules, textOf(state));
      assert.deepEqual([problems, value.marks, value.state], [[], [], state]);
      assert.deepEqual(
        playAtRandom(value.state, { random }, 300),
        playAtRandom(state, { random }, 300),
      );
      assert.equal(textOf(value.state), textOf(state));
    }),
    { seed: 1, numRuns: 80 },
  );
});

Deno.test("a turn is a tick's inputs, and the standing sums the players' scores", () => {
  const { state } = rules.advance(scene(">r >a"), "f/f");
  rules.advance(state, "-/f");
  assert.deepEqual(rules.standing(state), { outcome: "unfinished", ticks: 2, score: 300 });
  assert.throws(() => rules.advance(state, "jump"), /jump is not an input/);
});

Deno.test("edits to lives, score, the map and the enemies take effect", () => {
  const { value: { state, marks } } = edited((save) => {
    Object.assign(save, { lives: "50", score: 12345 });
    save.map[1] = "88C99";
    save.enemies.pop();
  });
  assert.deepEqual([state.players[0].lives, state.players[0].score, marks], [50, 12345, [
    "edited",
  ]]);
  assert.deepEqual(drawMap(state).slice(1, 3), ["~~b**", "..r.."]);
});

Deno.test("the outcome follows from the edit, so a lost game can be mended", () => {
  assert.equal(edited((save) => save.map[4] = "2000x").value.state.outcome, "lost");
  const withLives = (lives) =>
    edited((save) => Object.assign(save, { lives }).tank.alive = false).value.state.outcome;
  assert.deepEqual([withLives(0), withLives(1)], ["lost", "unfinished"]);
});

Deno.test("an enemy added by hand doesn't share its id with a later one", () => {
  const { value } = edited((save) => save.enemies.push({ ...save.enemies[0], id: 4, x: 0 }));
  assert.equal(value.state.nextId, 5);
});

Deno.test("a stage file can be pasted in as the save's stage", () => {
  assert.deepEqual(edited((save) => save.stage = sample().stage).value.state, sample());
});

Deno.test("an edit that makes no sense is named, at its line", () => {
  const faults = [
    [(it) => it.tank.y = 3, '"tank"', "the tank at x 0, y 3 is inside stone"],
    [(it) => it.tank.x = 5, '"tank"', "the tank at x 5, y 0 is outside the map, which is 5×5"],
    [(it) => it.enemies[1].x = 2, "{", "the tank at x 2, y 2 is on the same cell as another tank"],
    [(it) => it.enemies[1].id = 2, '"id"', "two enemies have the id 2"],
    [(it) => it.enemies[0].damage = 1, '"damage"', "damage must be under 1 for the kind regular"],
    [(it) => it.lives = 0, '"lives"', "lives must be at least 1 while the tank is alive"],
    [(it) => it.lives = -1, '"lives"', "lives must be a whole number from 0 to 9999, not -1"],
    [(it) => it.map[1] = "00?00", "00?00", '"?" is not a cell; cells are 0123456789cxi'],
    [(it) => it.map[1] = "0000", '"0000"', "row 2 has 4 cells, the others have 5"],
    [(it) => it.map.push("00000"), '"map"', "the map is 5×6, but the stage's is 5×5"],
    [(it) => it.map[0] = "00000", '"map"', "the map has no player's start; put a 1 in it"],
    [(it) => it.mode = "coop", '"mode"', "a coop game needs a partner"],
    [(it) => it.stage.map[4] = "00003", '"map"', "the map has no enemy spawn; put a 2 in it"],
    [(it) => delete it.stage, "{", "stage is missing"],
  ];
  for (const [edit, onLine, message] of faults) {
    const { ok, problems, lines } = edited(edit);
    assert.deepEqual([ok, problems.map((it) => it.message)], [false, [message]]);
    assert(lines[problems[0].line - 1].includes(onLine), message);
  }
});

Deno.test("any mutation of a save is refused with a message, or plays 1,000 ticks", async () => {
  let played = 0;
  await fc.assert(
    fc.property(...GAMES, (random, mode, ticks) => {
      const dice = { random };
      const parsed = parseSaveText(rules, mutate(dice, textOf(midGame(dice, mode, ticks))));
      if (!parsed.ok) return parsed.problems.some((it) => it.severity === "error" && it.message);
      played++;
      playAtRandom(parsed.value.state, dice, 1000);
    }),
    { seed: 1, numRuns: 200 },
  );
  assert(played > 20);
});
