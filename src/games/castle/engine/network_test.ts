import assert from "node:assert/strict";
import * as fc from "fast-check";
import { opponent } from "../board.ts";
import { legalMoves, positionAfter } from "../moves.ts";
import { startPosition } from "../position.ts";
import { anyPosition, place } from "../testing.ts";
import { materialAndDistance } from "../training/plain.ts";
import { packMove } from "./lines.ts";
import { evaluate } from "./network.ts";
import { make, setUp, unmake } from "./stones.ts";

const estimate = (position, by = evaluate) => by(0, setUp(position));

Deno.test("an estimate carried over a move is the one made afresh", () => {
  fc.assert(
    fc.property(anyPosition, fc.constantFrom(evaluate, materialAndDistance), (position, by) => {
      const side = setUp(position);
      by(0, side);
      const carried = legalMoves(position).map(packMove).map((move) => {
        make(0, side, move);
        const score = by(1, side ^ 1);
        unmake(0, side, move);
        return score;
      });
      assert.deepEqual(
        carried,
        legalMoves(position).map((it) => estimate(positionAfter(position, it), by)),
      );
    }),
    { seed: 1 },
  );
});

Deno.test("turning the board round and changing colours changes no estimate", () => {
  fc.assert(
    fc.property(anyPosition, ({ stones, turn }) => {
      const turned = stones.map((stone) => stone && opponent(stone)).reverse();
      assert.equal(estimate({ stones: turned, turn: opponent(turn) }), estimate({ stones, turn }));
    }),
    { seed: 1 },
  );
});

Deno.test("the start is about even, and more stones are better", () => {
  assert.ok(Math.abs(estimate(startPosition())) < 100);
  assert.ok(estimate(place("c8 q8 h6 l6 h2", "h14 l14 h18")) > 100);
  assert.ok(estimate(place("c8 q8 h6 l6 h2", "h14 l14 h18", "white")) < -100);
});
