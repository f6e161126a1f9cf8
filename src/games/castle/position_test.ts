import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  makePosition,
  parsePosition,
  squareName,
  startPosition,
  terrainAt,
  THRONE,
} from "./mod.ts";
import { anyPosition, KNOWN, place } from "./testing.ts";

const START = KNOWN.perft[0].position;

Deno.test("the thrones are on j4 and j16, and every stone starts on a wall", () => {
  assert.deepEqual([THRONE.black, THRONE.white].map(squareName), ["j4", "j16"]);
  assert.equal(terrainAt(THRONE.black), "throne");
  const under = startPosition().stones.flatMap((stone, square) => stone ? [terrainAt(square)] : []);
  assert.deepEqual(under, Array(16).fill("wall"));
});

Deno.test("Black starts unless White is asked to", () => {
  assert.equal(makePosition(startPosition()), START);
  assert.equal(makePosition(startPosition("white")), START.replace(/b$/, "w"));
});

Deno.test("any position survives being written and read", () => {
  fc.assert(
    fc.property(anyPosition, (it) => assert.deepEqual(parsePosition(makePosition(it)), it)),
    { seed: 1 },
  );
});

Deno.test("a position may be typed in any case and spacing", () => {
  const spaced = `\t${START.replaceAll("/", " /\r\n")}\n`;
  for (const text of [START.toUpperCase(), spaced, `${START}lack`]) {
    assert.deepEqual(parsePosition(text), startPosition());
  }
});

Deno.test("a bad position is refused with its fault", () => {
  const cases: [string, RegExp][] = [
    ["", /side to move/],
    [START.slice(0, -2), /side to move/],
    [START.replace("19/", ""), /19 rows .* not 18/],
    [START.replace("5w7w5", "5w7w4"), /row 19 has 18 cells, not 19/],
    [START.replace("19", "99999999999"), /row 17 has 99999999999 cells/],
    [START.replace("5b7b5", "5x7b5"), /row 1 has "x"/],
    [START.replace("19", "b18"), /Black has 9 stones/],
    [makePosition(place("j16", "j4")), /both thrones/],
    [makePosition(place("", "")), /no stones/],
  ];
  for (const [text, fault] of cases) assert.throws(() => parsePosition(text), fault);
});
