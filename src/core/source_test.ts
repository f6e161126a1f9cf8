import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { decodeText, readStream, SAVE_LIMIT, STAGE_LIMIT } from "./limit.ts";
import { describeProblem } from "./problem.ts";
import { conform, whole } from "./shape.ts";
import { parseJson } from "./source.ts";

const SHAPE = v.object({
  enemy_count: whole(1, 9),
  name: v.optional(v.string()),
  way: v.optional(v.picklist(["up", "down"])),
  tanks: v.optional(v.array(v.object({ alive: v.boolean() }))),
});

const read = (text) => parseJson(text, STAGE_LIMIT, (source) => conform(source, SHAPE));
const told = (text) => read(text).problems.map((it) => describeProblem("f", it));

Deno.test("what people type means the same as the clean form", () => {
  const clean = { enemy_count: 3, name: "1984", way: "up", tanks: [{ alive: true }] };
  const typed = '\uFEFF// hi\r\n{"$schema": "x", "TANKS": [{"Alive": "True",},], "Way": "UP",\r\n' +
    '"name": 1984, /* n */ "EnemyCount": " 3.0 ", "enemy_count": " 3.0 "}';
  assert.deepEqual(read(typed), { ok: true, value: clean, problems: [] });
});

Deno.test("every fault is told at its line and column, in an author's words", () => {
  assert.deepEqual(
    told('{\r\n "enemies_count": 2,\r\n "way": "left", "by": "me",\r\n "tanks": [{}, []]}'),
    [
      "f:2:2: unknown key enemies_count; did you mean enemy_count?",
      'f:3:9: way must be "up" or "down", not "left"',
      "f:3:17: warning: unknown key by; it is ignored",
      "f:4:12: tanks item 1 alive is missing",
      "f:4:16: tanks item 2 must be a set of keys in { }, not a list",
    ],
  );
});

Deno.test("what is ambiguous is refused, and not guessed at", () => {
  assert.match(
    told('{"enemy_count": 1, "Enemy_Count": 2}')[0],
    /^f:1:20: Enemy_Count is given twice/,
  );
  assert.match(
    told('{"enemy_count": "1.000"}')[0],
    /must be a whole number from 1 to 9, not "1.000"/,
  );
});

Deno.test("a slip of syntax is told once, where it is", () => {
  assert.deepEqual(told('{\n"name": "a"\n"way": “up” }'), [
    "f:3:1: a comma is missing before this",
  ]);
  assert.match(
    told("{'name': 'a'}").join(),
    /^f:1:2: this is not JSON; words go in straight double quotes[^:]*$/,
  );
});

Deno.test("a file that is nothing like JSON, or past a limit, is refused as a whole", () => {
  const cases = [
    [" // nothing", /the file is empty/],
    ["<!doctype html>", /a web page/],
    ["```json\n{}\n```", /take out the lines that begin with ```/],
    ["{\0}\0", /not UTF-8/],
    ["[".repeat(100_000), /nested too deeply; the limit is 32/],
    ['{"a":'.repeat(40_000), /nested too deeply/],
    ["[}".repeat(100_000), /./],
    [`"${"é".repeat(140_000)}"`, /a stage is at most 256 kB/],
  ];
  for (const [text, message] of cases) assert.match(told(text)[0], message);
});

Deno.test("keys that every object has are only unknown keys", () => {
  const parsed = read('{"enemy_count": 1, "__proto__": {"way": "up"}, "constructor": 1}');
  assert.deepEqual([parsed.value, parsed.problems.length], [{ enemy_count: 1 }, 2]);
});

Deno.test("bytes become text only if they are UTF-8 and few enough", async () => {
  assert.equal(decodeText(Uint8Array.of(0xef, 0xbb, 0xbf, 0xc3, 0xa9), STAGE_LIMIT), "é");
  assert.throws(() => decodeText(Uint8Array.of(0x22, 0xe9, 0x22), STAGE_LIMIT), /not UTF-8/);
  const endless = new ReadableStream({ pull: (it) => it.enqueue(new Uint8Array(9999)) });
  await assert.rejects(readStream(endless, STAGE_LIMIT), /at most 256 kB/);
});

Deno.test("closing brackets of the wrong kind don't get past the nesting limit", () => {
  const read = (text) => parseJson(text, SAVE_LIMIT, (source) => source.value);
  assert.match(read('{"a":],"b":'.repeat(20_000)).problems[0].message, /nested too deeply/);
  const piece = fc.array(fc.constantFrom("{", "}", "[", "]", ",", ":", '"a"', '"a":', "1"));
  fc.assert(fc.property(piece, (tokens) => void read(tokens.join("").repeat(4000))), { seed: 1 });
});

Deno.test("a problem has its line after any line ends, and after a long row of blanks", () => {
  const text = `{${" ".repeat(500_000)}"a": 1,\r\n"b": 2,\r"c": 3,\n  "d": 4}`;
  const { problems } = parseJson(text, SAVE_LIMIT, (source) => {
    for (const key of "dbc") source.warn([key], key);
  });
  assert.deepEqual(problems.map((it) => [it.message, it.line, it.column]), [["b", 2, 6], [
    "c",
    3,
    6,
  ], ["d", 4, 8]]);
});
