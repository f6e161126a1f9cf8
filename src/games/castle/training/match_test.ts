import assert from "node:assert/strict";
import { legalMoves, makePosition } from "../mod.ts";
import { describeTally, playMatch, tallyOf } from "./match.ts";

Deno.test("a tally counts a draw as half, and takes its error from the pairs", () => {
  assert.equal(
    describeTally(tallyOf([[1, 1], [1, 0], [0.5, 0.5], [1, 1]])),
    "75.0% ± 14.4 (+5 =2 -1)",
  );
});

Deno.test("each opening differs, and is played with both colours", () => {
  const openings = [[], []];
  const [first, second] = openings.map((seen) => (state) => {
    if (state.moves.length === 0) seen.push(makePosition(state.position));
    return legalMoves(state.position)[0];
  });
  assert.equal(playMatch(first, second, 3, 1).score, 0.5);
  assert.deepEqual(openings[0], openings[1]);
  assert.equal(new Set(openings[0]).size, 3);
});
