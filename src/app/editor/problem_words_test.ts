import assert from "node:assert/strict";
import { KEY_LABELS, WAVE_LABELS } from "./labels.ts";
import { wordsFor } from "./problem_words.ts";
import { readStageText } from "./stage_text.ts";
import { stageWith } from "./testing.ts";

const ROWS = "10002 00000 00000 00000 00000";
const wave = (keys) => ({ enemy_count: 1, waves: [{ kinds: ["fast"], ...keys }] });
const problemsOf = (rows, keys) => readStageText("test", stageWith(rows, keys)).problems;

const CASES = [
  [ROWS.replace("1", "0"), {}, "Place a Start"],
  [ROWS.replace("2", "0"), {}, "Place a Spawn"],
  ["10042 00044 00000 00000 00000", {}, "No bullet can reach the Spawn at row 1, column 5"],
  ["12", {}, "Change Width or Height"],
  [ROWS.slice(0, -1), {}, "Row 5 came uneven"],
  [ROWS.slice(0, -1) + "?", {}, "A cell came damaged"],
  [ROWS, { enemies: { warden: 1 } }, "Place a Mirror"],
  [
    "10082 00044 00000 06000 00000",
    { enemies: { warden: 1 } },
    "No shot off a Mirror can reach a warden at row 1, column 5",
  ],
  [ROWS, { enemies: {} }, "Raise a kind above 0 in Mix of enemies"],
  [ROWS, { enemies: { fast: -1 } }, "Fast in Mix of enemies must be a whole number"],
  [ROWS, { pickups: [] }, "Raise a kind above 0 in Pickups"],
  [ROWS, { waves: [] }, "Add a wave"],
  [ROWS, { ...wave(), enemies: { fast: 1 } }, "Waves take the place of Mix of enemies"],
  [ROWS, wave({ count: 2 }), "Enemies is 1 but the waves hold 2"],
  [ROWS, wave({ spawns: [2] }), "Wave 1 uses Spawn 2, but the map has 1"],
  [ROWS, wave({ pickups: ["gun", "gun"] }), "Wave 1 has more Drops"],
  [ROWS, wave({ pickups: ["hat"] }), "Wave 1's Drops must be gun, shield, "],
  [ROWS, wave({ kinds: [] }), "Fill in Wave 1's Tanks"],
  [ROWS, { stage_name: "A very long name" }, "Name has 16 characters"],
  [ROWS, { tutorial: 77 }, "There is no Tip 77"],
  [ROWS, { max_enemies: "x" }, 'Out at once must be a whole number from 1 to 999, not "x".'],
  [
    ROWS,
    { spawn_evry: 9 },
    'The stage came with "spawn_evry", which is ignored. Is it Spawn every?',
  ],
  [ROWS, { colour: 9 }, 'The stage came with "colour", which is ignored.'],
];

Deno.test("each kind of problem is told by the editor's labels", () => {
  for (const [rows, keys, start] of CASES) {
    const [words] = problemsOf(rows, keys).map(wordsFor);
    assert.equal(words?.slice(0, start.length), start);
  }
});

Deno.test("no wrong value of any key is told in the file's words", () => {
  const values = [undefined, null, -1, 0.5, 1e10, "", "x", true, [], ["x"], [[]], {}, { a: 1 }];
  const stages = values.flatMap((value) => [
    ...Object.keys(KEY_LABELS).filter((key) => key !== "map").map((key) => ({ [key]: value })),
    ...Object.keys(WAVE_LABELS).map((key) => wave({ [key]: value })),
  ]);
  const problems = stages.flatMap((keys) => problemsOf(ROWS, keys));
  assert.ok(problems.length > 100);
  for (const problem of problems) {
    assert.match(wordsFor(problem), /^[A-Z]/);
    assert.doesNotMatch(wordsFor(problem), /_|undefined|item \d|quotes|\[ \]|\{ \}/);
  }
});
