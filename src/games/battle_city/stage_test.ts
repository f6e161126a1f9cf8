import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mutate } from "../../core/testing.ts";
import { makeStage, newGame, parseStage } from "./mod.ts";
import { EXAMPLE_STAGE, playAtRandom, randomStage, stageOf } from "./testing.ts";

const PLAIN = stageOf("P.... ..... ..B.. ..... ....S");
const TEXT = makeStage(PLAIN);

const problemsIn = (text) =>
  parseStage(text).problems.map((it) => `${it.line}:${it.column} ${it.severity}: ${it.message}`);
const messagesFor = (keys) =>
  parseStage(makeStage({ ...PLAIN, ...keys })).problems.map((it) => it.message);
const mapOf = (picture) => stageOf(picture).map;

Deno.test("a stage made for the desktop game loads with no complaint", () => {
  const { value, problems } = parseStage(Deno.readTextFileSync(EXAMPLE_STAGE));
  assert.deepEqual([value.stage_name, value.map.length, problems], ["a_map", 17, []]);
});

Deno.test("a stage is written a map row to a line, and reads back the same", () => {
  assert.equal(TEXT.split("\n")[9], "    [0,0,5,0,0],");
  for (let random = 0; random < 50; random++) {
    const stage = randomStage({ random });
    assert.deepEqual(parseStage(makeStage(stage)).value, stage);
  }
});

Deno.test("a file as people really save it means the same as a clean one", () => {
  const variants = [
    `\uFEFF${TEXT.replaceAll("\n", "\r\n")}`,
    TEXT.replace("{", '{ // mine\n "$schema": "stage.schema.json",').replace("]\n}", "],\n}"),
    TEXT.replace("enemy_count", "EnemyCount").replace('"map"', '"MAP"'),
    TEXT.replace(": 9", ': "9"').replace("[1,", '["1",').replace(",2]", ",2.0]"),
    TEXT.replace('"tutorial": 0,', ""),
    TEXT.replace('"tutorial": 0', '"tutorial": null'),
    JSON.stringify(Object.fromEntries(Object.entries(PLAIN).reverse())),
  ];
  for (const text of variants) {
    assert.deepEqual(parseStage(text), { ok: true, value: PLAIN, problems: [] }, text);
  }
});

Deno.test("every problem is told at once, each at its own place", () => {
  const text = TEXT.replace("enemy_count", "enemies_count").replace("[0,0,5,0,0]", "[0,0,12,0,0]")
    .replace("[0,0,0,0,2]", "[0,0,0,0]").replace('"tutorial": 0', '"tutorial": 7');
  assert.deepEqual(problemsIn(text), [
    "4:3 error: unknown key enemies_count; did you mean enemy_count?",
    "6:15 warning: there is no tutorial 7, so no tip is shown; tips are -1, 1 to 6 and 999",
    "7:10 error: the map has no enemy spawn; put a 2 in it",
    "10:10 error: 12 is not a cell; cells are 0 to 9",
    "12:5 error: row 5 has 4 cells, the others have 5",
  ]);
});

Deno.test("what can't be played is refused in an author's words", () => {
  const size = "a map is from 5×5 to 60×40";
  const faults = [
    [{ enemy_count: 0 }, "enemy_count must be a whole number from 1 to 999, not 0"],
    [
      { map: mapOf("S.... ..... ..... ..... .....") },
      "the map has no player's start; put a 1 in it",
    ],
    [{ map: mapOf("P...S") }, `the map is 5 wide and 1 high; ${size}`],
    [
      { map: mapOf(`${"PS".padEnd(61, ".")} `.repeat(5)) },
      `the map is 61 wide and 5 high; ${size}`,
    ],
    [{ map: [[1, 0], ...PLAIN.map] }, "row 1 has 2 cells, the others have 5"],
    [
      { map: [...PLAIN.map, 7] },
      'a row of the map is a list of cells, such as [0,0,5,5,0], or text, such as "00550"',
    ],
    [{ map: [...PLAIN.map, "00x00"] }, '"x" is not a cell; cells are 0123456789ci'],
    [{ map: [...PLAIN.map, "0000"] }, "row 6 has 4 cells, the others have 5"],
    [{ waves: [] }, "waves is empty; list a wave, or leave the key out"],
    [{ waves: [{ kinds: [] }] }, "waves item 1 kinds must list a kind, not []"],
    [{ waves: [{ kinds: ["fast"], spawns: [9] }] }, "wave 1 names spawn 9, but the map has 1"],
    [
      { waves: [{ kinds: ["fast"], pickups: ["gun", "gun"] }] },
      "wave 1 has more pickups than tanks",
    ],
    [{ pace: 0 }, "pace must be a whole number from 25 to 400, not 0"],
    [{ map: [...PLAIN.map, [0, 0, 0, 0, 1.5]] }, "1.5 is not a cell; cells are 0 to 9"],
    [{ enemies: { fast: 0 } }, 'enemies needs a kind with a weight above 0, such as "regular": 1'],
    [{ pickups: [] }, "pickups is empty; list a kind, or leave the key out for none"],
  ];
  for (const [keys, message] of faults) {
    assert.deepEqual(messagesFor(keys), [message]);
    assert.equal(parseStage(makeStage({ ...PLAIN, ...keys })).ok, false);
  }
});

Deno.test("a long name and an unknown tip only warn, and the name is kept whole", () => {
  const keys = { stage_name: "A Very Long Name", tutorial: 42 };
  const { value, problems } = parseStage(makeStage({ ...PLAIN, ...keys }));
  assert.deepEqual([value.stage_name, value.tutorial], ["A Very Long Name", 0]);
  assert.equal(problems[0].message, "stage_name has 16 characters; more than 12 may be cut");
  assert.equal(problems.length, 2);
});

Deno.test("a name is measured in characters as a reader counts them", () => {
  for (const stage_name of ["e\u0301".repeat(12), "𠮷".repeat(12), "👩‍🚀".repeat(12)]) {
    assert.deepEqual(messagesFor({ stage_name }), []);
  }
});

Deno.test("a pocket of spawns that no bullet can reach gets one warning", () => {
  const sealed = makeStage(stageOf("P.... ..... ..### ..#SS ..#.S"));
  assert.deepEqual(problemsIn(sealed), [
    "11:12 warning: no bullet can reach the spawn in row 4, column 4, " +
    "so the stage may be impossible to win",
  ]);
});

Deno.test("a spawn that can be shot over water, through brick, by mirror or on its walk is fine", () => {
  const pictures = [
    "P.~~S ##### ..... ..... .....",
    "P~BBS ##### ..... ..... .....",
    "P~~~\\ ####~ ...#S ...## .....",
    "P~~~. ####. ...#S ...## .....",
  ];
  for (const picture of pictures) {
    assert.deepEqual(messagesFor({ map: mapOf(picture) }), [], picture);
  }
});

Deno.test("with a warden, a spawn that is walled in must be reached by a shot off a mirror", () => {
  const keys = { enemy_count: 1, waves: [{ kinds: ["warden"], spawns: [2] }] };
  const messagesAt = (picture) => messagesFor({ ...keys, map: mapOf(picture) });
  for (const picture of ["P.~~S ..### ..... ./... ....S", "P.#.S ..### ..... ./... ....S"]) {
    assert.deepEqual(messagesAt(picture), [
      "no shot off a mirror can reach a warden at the spawn in row 1, column 5, " +
      "so the stage may be impossible to win",
    ]);
  }
  assert.deepEqual(messagesAt("P~~~\\ .###~ ...#S ...## S...."), []);
});

Deno.test("any mutation of a stage is refused with a message, or plays 1,000 ticks", async () => {
  let played = 0;
  await fc.assert(
    fc.property(fc.nat(), (random) => {
      const dice = { random };
      const parsed = parseStage(mutate(dice, makeStage(randomStage(dice))));
      if (!parsed.ok) return parsed.problems.some((it) => it.severity === "error" && it.message);
      played++;
      playAtRandom(newGame(parsed.value, { mode: "coop" }), dice, 1000);
    }),
    { seed: 1, numRuns: 400 },
  );
  assert(played > 20);
});

Deno.test("a name or hint loses only the characters that would steer a terminal", () => {
  const keys = { stage_name: "\x1b[2J<b>%s", hint: "one\ntwo\0" };
  const { value } = parseStage(makeStage({ ...PLAIN, ...keys }));
  assert.deepEqual([value.stage_name, value.hint], ["[2J<b>%s", "one two"]);
});

Deno.test("rows may be text, which alone can hold cracked brick and ice", () => {
  const map = ["1cI02", [0, 0, 5, 0, 0], "00000", "00000", "00000"];
  const { value, problems } = parseStage(JSON.stringify({ ...PLAIN, map }));
  assert.deepEqual([problems, value.map[0], value.map[1][2]], [[], [1, 10, 12, 0, 2], 5]);
  assert.deepEqual(parseStage(makeStage(value)).value, value);
  assert.deepEqual(
    parseStage(JSON.stringify(value)).problems.map((it) => it.message),
    ["10 is not a cell; cells are 0 to 9", "12 is not a cell; cells are 0 to 9"],
  );
});

Deno.test("waves that disagree with the other keys are warned of", () => {
  const waves = [{ kinds: ["warden"], count: 2 }];
  assert.deepEqual(messagesFor({ enemy_count: 3, enemies: { fast: 1 }, waves }).sort(), [
    "enemies is ignored, since the stage has waves",
    "enemy_count is 3 but the waves hold 2, so they start over",
    "only a shot off a mirror harms a warden, and the map has no mirror",
  ]);
});

Deno.test("a stage needs only its map, and its waves give its count", () => {
  const read = (keys, level) => parseStage(JSON.stringify({ map: PLAIN.map, ...keys }), level);
  const keys = { level: 1, stage_name: "Untitled", enemy_count: 10, powerup_req: 0, tutorial: 0 };
  assert.deepEqual(read({}), { ok: true, value: { ...keys, map: PLAIN.map }, problems: [] });
  assert.deepEqual(problemsIn("{}"), ["1:1 error: map is missing"]);
  const waves = [{ kinds: ["fast"], count: 4 }, { kinds: ["ram", "fast"] }];
  const { value, problems } = read({ waves, Enemy_Count: null }, 7);
  assert.deepEqual([value.level, value.enemy_count, problems], [7, 6, []]);
});

Deno.test("armored is armoured, in a wave and in the mix", () => {
  const read = (keys) => parseStage(JSON.stringify({ map: PLAIN.map, ...keys })).value;
  assert.deepEqual(read({ waves: [{ kinds: ["Armored"] }] }).waves, [{ kinds: ["armoured"] }]);
  assert.deepEqual(read({ enemies: { armored: 2 } }).enemies, { armoured: 2 });
});

Deno.test("a kind that its wave's count cuts off is warned of", () => {
  const waves = [{ kinds: ["regular", "regular", "fast", "ram"], count: 3 }];
  assert.deepEqual(messagesFor({ enemy_count: 3, waves }), [
    "wave 1 lists 4 tanks but its count is 3, so the ram at its end never comes",
  ]);
});
