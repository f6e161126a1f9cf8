import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SQUARES } from "./board.ts";
import {
  legalMoves,
  makeMove,
  parseMove,
  parsePosition,
  perft,
  startPosition,
  throneThreats,
} from "./mod.ts";
import { positionAfter } from "./moves.ts";
import { anyPosition, KNOWN, place } from "./testing.ts";

const names = (moves) => moves.map(makeMove).sort().join(" ");

Deno.test("the legal moves are the known ones", () => {
  for (const { position, moves } of KNOWN.moves) {
    assert.equal(names(legalMoves(parsePosition(position))), moves);
  }
});

Deno.test("perft gives the known counts", () => {
  for (const { position, counts } of KNOWN.perft) {
    assert.deepEqual(counts.map((_, i) => perft(parsePosition(position), i + 1)), counts);
  }
});

Deno.test("perft counts what playing the legal moves gives", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const replies = legalMoves(position).flatMap((it) => legalMoves(positionAfter(position, it)));
      assert.equal(perft(position, 2), replies.length);
    }),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("a stone slides along its wall, as far as an enemy, and steps off it", () => {
  assert.equal(names(legalMoves(place("h2", "h4"))), "h2-g2 h2-h1 h2-h3 h2-h4 h2-i2");
});

Deno.test("a slide may stop on a throne but not pass it", () => {
  assert.equal(names(legalMoves(place("i4", "a19"))), "i4-h4 i4-i3 i4-i5 i4-j4");
});

Deno.test("a won position has no moves", () => {
  assert.deepEqual(legalMoves(place("j16", "a1", "white")), []);
  assert.deepEqual(legalMoves(place("a1", "")), []);
});

Deno.test("threats to either throne are found, whoever is to move", () => {
  assert.equal(names(throneThreats(place("j19 j4", "k4"))), "j19-j16 k4-j4");
  assert.deepEqual(throneThreats(place("j19", "j18")), []);
});

Deno.test("a move may be typed in any case, with any dash or none", () => {
  for (const text of ["c8-c9", "C8C9", " c8 - c9 ", "c8–c9", "c8 c9", "c8xc9"]) {
    assert.equal(makeMove(parseMove(startPosition(), text)), "c8-c9");
  }
});

Deno.test("a bad move is refused with its fault", () => {
  const position = place("c8 c5 i4", "f8");
  const faults = {
    "castle": /"castle" is not a move/,
    "c8-c20": /c20 is off the board/,
    "t8-c9": /t8 is off the board/,
    "a1-a2": /no stone on a1/,
    "f8-f9": /is White's, and it is Black's turn/,
    "c8-c8": /must leave its square/,
    "c8-d9": /along a row or a column/,
    "c8-g8": /blocked by the stone on f8/,
    "c8-c5": /blocked by the stone on c5/,
    "c8-c10": /only by a single step/,
    "i4-k4": /can't pass over a throne/,
  };
  for (const [text, fault] of Object.entries(faults)) {
    assert.throws(() => parseMove(position, text), fault);
  }
  assert.throws(() => parseMove(place("j16", "a1", "white"), "a1-a2"), /the game is over/);
});

Deno.test("only the legal moves are accepted", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const from = position.stones.indexOf(position.turn);
      const legal = legalMoves(position).filter((move) => move.from === from).map(makeMove);
      for (let to = 0; to < SQUARES; to++) {
        const parse = () => parseMove(position, makeMove({ from, to }));
        if (legal.includes(makeMove({ from, to }))) assert.deepEqual(parse(), { from, to });
        else assert.throws(parse);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
