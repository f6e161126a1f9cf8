import assert from "node:assert/strict";
import * as fc from "fast-check";
import { asLvl, asQuarters, asRectangles, asTokens } from "../../../testing/foreign.ts";
import { mutate } from "../../core/testing.ts";
import { makeStage, parseStage, spellMap } from "../../games/battle_city/mod.ts";
import { convert, inOrderOfPlay } from "./convert.ts";

const FORMATS = {
  quarters: asQuarters(),
  tokens: asTokens(),
  rectangles: asRectangles(),
  lvl: asLvl(),
};
const stageOf = (text, name = "07") => convert(name, text).stages[0];
const rowsOf = (text) => spellMap(stageOf(text).map);

for (const [format, text] of Object.entries(FORMATS)) {
  Deno.test(`${format}: a tile becomes a cell, and what was rounded is told`, () => {
    const { stages: [stage], notes } = convert("stage-07.txt", text);
    const rows = spellMap(stage.map);
    assert.deepEqual([rows[0], rows[1]], ["2000002000002", "05040c0i08090"]);
    assert.match(rows[12], /^00001.3.10000$/);
    assert.match(notes[0], /^2 partly filled tiles/);
    assert.deepEqual([stage.stage_name, stage.max_enemies], ["Stage 7", 4]);
    assert.deepEqual(parseStage(makeStage(stage)).problems, []);
  });

  Deno.test(`${format}: a byte-order mark, CRLF and stray blanks make no difference`, () => {
    const untidy = `\uFEFF${text.replaceAll("\n", " \r\n")}\r\n\r\n`;
    assert.deepEqual(stageOf(untidy), stageOf(text));
  });

  Deno.test(`${format}: whatever the damage, it gives a sound stage or a reason`, () => {
    const property = fc.property(fc.nat(), (random) => {
      const { stages, notes } = convert("a", mutate({ random }, text));
      assert.ok(stages.length > 0 ? parseStage(makeStage(stages[0])).ok : notes[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
}

Deno.test("enemies keep their order, kinds and pickups", () => {
  const kinds = (text) =>
    stageOf(text).waves.map((it) => `${it.kinds}${it.pickups ? "!" : ""}`).join(" ");
  assert.equal(kinds(asTokens()), "regular regular fast gunner heavy heavy!");
  assert.equal(kinds(asTokens({ bots: undefined, enemies: ["2*fast"] })), "fast fast");
  assert.equal(kinds(asRectangles()), "regular fast! gunner heavy");
  assert.equal(stageOf(asQuarters()).enemy_count, 20);
});

Deno.test("rectangles imply the base's wall, and may move the starts", () => {
  assert.deepEqual(rowsOf(asRectangles()).slice(11), ["0000055500000", "0000153510000"]);
  const moved = asRectangles({ player: { locations: [{ x: 70, y: 64 }] } });
  assert.equal(rowsOf(moved)[1][1], "1");
  assert.match(convert("a", moved).notes.join(), /nearest tile.*start in row 2, column 2 replaces/);
});

Deno.test("a fault is named at its line", () => {
  const cases = [
    [asQuarters().slice(0, 27 * 9), /the map has 9 of its 26 rows/],
    [asLvl({ HOMEPOS: "middle" }), /^a:6:1: HOMEPOS must be places such as 12,24, not "MIDDLE"/],
    [asTokens().replace("T3", "Q3"), /^a:6:5: "q3" is not a tile/],
    [asTokens({ bots: ["3*tiger"] }), /"3\*tiger" is not a group/],
    [asRectangles().replace("jungle", "lava"), /must be .*"jungle"/],
    ["# Notes", /not a stage in any format/],
    [`export default ${asTokens()};`, /not a stage in any format.*\.lvl/],
    ['"use strict";\nvar stage = { map: [[1, 2]] };', /not a stage in any format/],
  ];
  for (const [text, message] of cases) assert.match(convert("a", text).notes[0], message);
});

Deno.test("each format is read as loosely as its own program reads it", () => {
  for (
    const [clean, loose, note] of [
      [
        asTokens(),
        asTokens().replace(" E ", " EE ").replaceAll("X ", "XX ").replace(" R ", " rf "),
      ],
      [asTokens(), asTokens().replace('F X"', 'F X Bf"'), /outside the field/],
      [asQuarters(), asQuarters().replace("..##", "?!##"), /unknown marks, such as "\?"/],
      [asQuarters(), asQuarters().replace("..##", "  ##")],
      [asQuarters(), asQuarters().replace("%%..", "%%"), /row 3 is 24 long/],
      [asQuarters(), asQuarters().slice(0, -27), /the map has 25 rows/],
      [asLvl(), asLvl().replace("S S B", "X S B"), /unknown marks, such as "X"/],
      [asLvl(), asLvl({ HOMEPOS: " 12, 24", AUTHOR: "me" }).toLowerCase()],
    ]
  ) {
    assert.deepEqual(stageOf(loose), stageOf(clean));
    if (note) assert.match(convert("07", loose).notes.join(), note);
  }
});

Deno.test("a .lvl file gives its places and counts, and 1 enemy means the usual 20", () => {
  const text = asLvl({
    HOMEPOS: "0,24",
    PLAYERTANKPOS: "4,24",
    ENEMYTANKPOS: "24,0",
    MAXENEMYNUM: 6,
  });
  const { enemy_count, max_enemies, stage_name } = stageOf(text, "3.lvl");
  assert.deepEqual([enemy_count, max_enemies, stage_name], [12, 6, "Stage 3"]);
  assert.deepEqual([rowsOf(text)[0], rowsOf(text)[12]], ["0000000000002", "3010000000000"]);
  assert.equal(stageOf(asLvl({ TOTALENEMYNUM: 1 })).enemy_count, 20);
});

Deno.test("a set's stage 0 goes last, and a stage that fails keeps its place", () => {
  const set = { 0: asQuarters(), 1: asQuarters(), 2: "lost", 3: asQuarters(), README: "Hello" };
  const { results } = inOrderOfPlay(Object.entries(set).map(([name, text]) => convert(name, text)));
  const places = results.filter((it) => it.stages.length).map((it) => [it.from, it.place]);
  assert.deepEqual(places, [["1", 1], ["3", 3], ["0", 4]]);
});
