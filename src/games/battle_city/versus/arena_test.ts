import assert from "node:assert/strict";
import { hashState, makeSaveText, parseSaveText } from "../../../core/save.ts";
import { makeStage, newGame, parseStage, rules } from "../mod.ts";
import { ourArenas } from "./our_arenas.ts";

const FAIR = ["30000", "10000", "00200", "00001", "00003"];

function problemsOf(keys) {
  const file = { level: 1, stage_name: "Duel", arena: true, map: FAIR, ...keys };
  return parseStage(JSON.stringify(file)).problems.map((it) => `${it.severity}: ${it.message}`);
}

Deno.test("an arena needs no enemies and no spawn, and its sides may match by turning or reflecting", () => {
  assert.deepEqual(problemsOf({}), []);
  assert.deepEqual(
    problemsOf({ arena: "True", map: ["30003", "10001", "06070", "00000", "00000"] }),
    [],
  );
  assert.deepEqual(problemsOf({ map: ["31600", "00000", "00002", "00000", "31700"] }), []);
});

Deno.test("what is wrong with an arena is named", () => {
  const cases = [
    [
      { map: FAIR.with(3, "00000") },
      "error: an arena needs two starts (cell 1), and the map has 1",
    ],
    [{ map: FAIR.with(2, "00300") }, "error: an arena needs two bases (cell 3), and the map has 3"],
    [
      { map: FAIR.with(0, "30004") },
      "warning: the arena's two sides differ at row 1, column 5, so it may favour a player",
    ],
    [
      { map: FAIR.with(2, "02020") },
      "warning: the pickup in row 3, column 2 is nearer to player 1's start",
      "warning: the pickup in row 3, column 4 is nearer to player 2's start",
    ],
    [{ enemy_count: 5 }, "warning: enemy_count is ignored in an arena"],
  ];
  for (const [keys, ...problems] of cases) assert.deepEqual(problemsOf(keys), problems);
});

Deno.test("our eight arenas have no problems, and are written as they were read", () => {
  assert.equal(ourArenas().length, 8);
  for (const arena of ourArenas()) {
    const text = makeStage(arena);
    assert.deepEqual(parseStage(text), { ok: true, value: arena, problems: [] });
    assert.doesNotMatch(text, /enemy_count|powerup_req/);
  }
});

Deno.test("a save of a match that makes no sense is refused with the cause", () => {
  const state = newGame(ourArenas()[0]);
  const edited = (edit) => {
    const save = JSON.parse(makeSaveText(rules, { state, marks: [] }));
    edit(save);
    return parseSaveText(rules, JSON.stringify(save));
  };
  assert.equal(hashState(rules, edited(() => {}).value.state), hashState(rules, state));
  const cases = [
    [(save) => delete save.versus, /a versus game needs the key versus/],
    [(save) => save.mode = "coop", /is an arena, which is only for versus/],
    [(save) => save.versus.bases.pop(), /the bases must be the arena's two/],
    [(save) => save.versus.bases[0].armour = 0, /a ruin in the map if their armour is 0/],
    [
      (save) => save.versus.announced.push({ x: 99, y: 0, kind: "gun", ticks: 1 }),
      /outside the map/,
    ],
  ];
  for (const [edit, cause] of cases) {
    assert.match(edited(edit).problems.map((it) => it.message).join(), cause);
  }
});
