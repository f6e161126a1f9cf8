import assert from "node:assert/strict";
import { makeSaveText, parseSaveText } from "../../core/save.ts";
import { livingAliens, newGame, rules } from "./mod.ts";
import { checkInvariants, run } from "./testing.ts";

function saveOf(mode) {
  const state = newGame({ mode });
  run(state, 100, "F");
  return makeSaveText(rules, { state, marks: [] });
}

function loadEdited(mode, edit) {
  const save = JSON.parse(saveOf(mode));
  edit(save);
  const parsed = parseSaveText(rules, JSON.stringify(save));
  assert.deepEqual(parsed.problems, []);
  assert.deepEqual(parsed.value.marks, ["edited"]);
  return parsed.value.state;
}

Deno.test("a save begins with mode, lives and score, and has a string for each row", () => {
  const text = saveOf("arcade");
  const keys = Object.keys(JSON.parse(text));
  assert.deepEqual(keys.slice(0, 5), ["format", "game", "mode", "lives", "score"]);
  assert.equal(text.match(/^ +"[#.]{11}",?$/gm).length, 5);
  assert.equal(text.match(/^ +"[#+.]{76}",?$/gm).length, 4);
});

Deno.test("edits to lives, score, wave, aliens and bunkers take effect", () => {
  const state = loadEdited("arcade", (save) => {
    Object.assign(save, { lives: 9, score: "1200", wave: 4 });
    save.formation.rows = ["#.#", ".#."];
    save.bunkers = ["+#", "", "", ""].map((row) => row.padEnd(76, "."));
  });
  assert.deepEqual([state.lives, state.score, state.wave], [9, 1200, 4]);
  assert.equal(livingAliens(state).length, 3);
  assert.deepEqual(state.bunkers, [{ x: 0, y: 32, strength: 1 }, { x: 1, y: 32, strength: 2 }]);
});

Deno.test("the outcome follows an edit", () => {
  assert.equal(loadEdited("classic", (save) => save.lives = 0).outcome, "lost");
  assert.equal(loadEdited("classic", (save) => save.formation.rows = ["..."]).outcome, "won");
});

Deno.test("the ship stays on the bottom of a field that is made taller", () => {
  assert.equal(loadEdited("classic", (save) => save.field.height = 40).ship.y, 38);
});

Deno.test("aliens written into a breather end it", () => {
  const state = loadEdited("arcade", (save) => {
    save.timers.breather = 50;
    save.formation.rows = ["###"];
  });
  run(state, 60);
  assert.equal(livingAliens(state).length, 3);
});

Deno.test("arcade aliens moved to an odd row still land inside the field", () => {
  const state = loadEdited("arcade", (save) => {
    Object.assign(save.formation, { x: 73, y: 37, rows: ["#"] });
  });
  run(state, 60);
  assert.equal(state.outcome, "lost");
  checkInvariants(state);
});

/** The mode, what to replace, with what, the message, and what is on the line that it names. */
const SENSELESS = [
  ["classic", '"lives": 3', '"lives": -1', /lives must be a whole number from 0 to 99/, "lives"],
  ["classic", '"classic"', '"hard"', /mode must be "classic" or "arcade"/, "hard"],
  ["classic", '"width": 60', '"width": 20', /width must be .* from 60 to 132/, "width"],
  ["classic", '"#####"', '"####"', /row 1 of the formation is 4 .* should be 5/, '"####"'],
  ["classic", '"#####"', '"##W##"', /row 1 of the formation has "W"; # is an alien/, "W"],
  ["classic", /"rows": \[[^\]]*/, '"rows": [', /must have 1 to 26 rows/, "rows"],
  ["classic", '"x": 16,\n', '"x": 50,\n', /an alien outside the field, at 60, 0/, "formation"],
  ["classic", '"ship": { "x": 28', '"ship": { "x": 58', /ship is outside the field/, "58"],
  ["classic", /"laser": .*/, '"laser": {"x":70,"y":1,"age":0},', /laser is outside/, "laser"],
  ["classic", /"y": \d+, "kind"/, '"y": 33, "kind"', /shot 1 is outside the field/, "33"],
  ["classic", '"plain"', '"aimed"', /only arcade mode has aimed shots/, "aimed"],
  ["classic", '"tick"', '"wave": 2, "tick"', /only arcade mode has more than one wave/, "wave"],
  ["classic", '"shots": [', '"shots": [{"x":1,"y":1,"kind":"plain"},', /at most 3 shots/, "kind"],
  ["arcade", '"width": 76', '"width": 90', /arcade mode is always 76x40/, "field"],
  ["arcade", '"..........#', '"....o.....#', /row 1 of the bunkers has "o"/, "o."],
  ["arcade", /"\.{10}#.*\n/, "", /bunkers must have 4 rows, not 3/, "bunkers"],
  ["arcade", '"arcade"', '"classic"', /only arcade mode has bunkers/, "bunkers"],
];

Deno.test("an edit that makes no sense is refused, at its line", () => {
  for (const [mode, from, to, message, onLine] of SENSELESS) {
    const text = saveOf(mode).replace(from, to);
    const { ok, problems } = parseSaveText(rules, text);
    assert.equal(ok, false, to);
    assert.match(problems[0].message, message);
    assert.ok(text.split("\n")[problems[0].line - 1].includes(onLine), problems[0].message);
  }
});
