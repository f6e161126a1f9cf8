import assert from "node:assert/strict";
import * as fc from "fast-check";
import { opponent, THRONE } from "../board.ts";
import { legalMoves, makeMove, positionAfter, throneThreats, winnerOf } from "../moves.ts";
import { anyPosition } from "../testing.ts";
import {
  addCaptures,
  addDefences,
  addQuietMoves,
  addThreats,
  MAX_MOVES,
  threatensThrone,
} from "./generate.ts";
import { MOVE_CODES, packMove, unpackMove } from "./lines.ts";
import { isQuietMove, keyAt, lockAt, make, setUp, unmake } from "./stones.ts";

const names = (moves) => moves.map(makeMove).sort();
const list = new Int32Array(MAX_MOVES);
const listed = (add, side) => [...list.subarray(0, add(side, list, 0))].map(unpackMove);
const everyMove = (side) => names([...listed(addCaptures, side), ...listed(addQuietMoves, side)]);
const threatsOf = (position, side) =>
  throneThreats(position).filter(({ to }) => to === THRONE[opponent(side)]);

function forAnyPosition(check, numRuns = 300) {
  const unfinished = anyPosition.filter((position) => !winnerOf(position));
  fc.assert(fc.property(unfinished, (it) => check(it, setUp(it))), { seed: 1, numRuns });
}

Deno.test("the engine's moves and throne threats are exactly those of the rules", () => {
  forAnyPosition((position, side) => {
    const legal = legalMoves(position);
    assert.deepEqual(everyMove(side), names(legal));
    assert.deepEqual(
      names(listed(addCaptures, side)),
      names(legal.filter(({ to }) => position.stones[to])),
    );
    assert.equal(threatensThrone(side), threatsOf(position, position.turn).length > 0);
  }, 2000);
});

Deno.test("making a move gives the rules' next position, and unmaking it gives the last", () => {
  forAnyPosition((position, side) => {
    const legal = legalMoves(position);
    const made = legal.map((move) => {
      make(0, side, packMove(move));
      const seen = [keyAt(1), lockAt(1), everyMove(side ^ 1)];
      unmake(0, side, packMove(move));
      return seen;
    });
    assert.deepEqual(everyMove(side), names(legal));
    const expected = legal.map((move) => {
      const next = setUp(positionAfter(position, move));
      return [keyAt(0), lockAt(0), everyMove(next)];
    });
    assert.deepEqual(made, expected);
  }, 60);
});

Deno.test("a remembered move is accepted only if it is legal and quiet", () => {
  forAnyPosition((position, side) => {
    const accepted = Array.from({ length: MOVE_CODES }, (_, code) => code).filter((code) =>
      isQuietMove(side, code)
    );
    assert.deepEqual(
      names(accepted.map(unpackMove)),
      names(legalMoves(position).filter(({ to }) => !position.stones[to])),
    );
  }, 50);
});

Deno.test("the defences are legal, and no other move saves a threatened throne", () => {
  forAnyPosition((position, side) => {
    if (!threatensThrone(side ^ 1) || threatensThrone(side)) return;
    const defences = names(listed(addDefences, side));
    const others = legalMoves(position).filter((move) => !defences.includes(makeMove(move)));
    assert.equal(others.length + defences.length, legalMoves(position).length);
    for (const move of others) {
      assert.notDeepEqual(threatsOf(positionAfter(position, move), opponent(position.turn)), []);
    }
  }, 600);
});

Deno.test("each listed threat is a legal move that threatens the throne", () => {
  forAnyPosition((position, side) => {
    if (threatensThrone(side)) return;
    for (const move of listed(addThreats, side)) {
      assert.ok(names(legalMoves(position)).includes(makeMove(move)));
      assert.notDeepEqual(threatsOf(positionAfter(position, move), position.turn), []);
    }
  });
});
