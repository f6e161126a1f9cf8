import assert from "node:assert/strict";
import * as fc from "fast-check";
import { makeMove, newGame, parsePosition, play, playAll, resign, verdict } from "../mod.ts";
import { legalMoves, positionAfter, throneThreats, winnerOf } from "../moves.ts";
import { anyGame, anyPosition, dawdle, KNOWN, place } from "../testing.ts";
import { search } from "./mod.ts";
import { isDecided, WIN } from "./score.ts";

const think = (state, limits) => search(state, limits, () => 0);
const from = (black, white, turn?) => newGame({ position: place(black, white, turn) });

/** Whether the side to move can force a win within `plies`, by the rules alone. */
function winsWithin(position, plies) {
  return legalMoves(position).some((move) => {
    const next = positionAfter(position, move);
    return winnerOf(next) === position.turn ||
      plies > 1 &&
        legalMoves(next).every((reply) => winsWithin(positionAfter(next, reply), plies - 2));
  });
}

Deno.test("every known forced win is found, by its quickest way", () => {
  for (const { position, plies, moves } of KNOWN.wins) {
    const { move, score } = think(newGame({ position: parsePosition(position) }), {
      nodes: 500_000,
    });
    assert.ok(moves.split(" ").includes(makeMove(move)), position);
    assert.equal(score, WIN - plies, position);
  }
});

Deno.test("a win in three is claimed just when the rules give one", () => {
  const unfinished = anyPosition.filter((it) => !winnerOf(it) && throneThreats(it).length === 0);
  fc.assert(
    fc.property(unfinished, (position) => {
      const { score } = think(newGame({ position }), { depth: 5 });
      assert.equal(score >= WIN - 3, winsWithin(position, 3));
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a lost game is made to last as long as it can", () => {
  const { move, score } = think(from("j19", "i18 s1", "white"), { depth: 8 });
  assert.deepEqual([makeMove(move), score], ["i18-j18", 4 - WIN]);
});

Deno.test("a lost side takes a third repetition", () => {
  const start = from("a1", "j7 j8 s19");
  assert.ok(isDecided(think(start, { depth: 8 }).score));
  const state = playAll(
    from("a2", "j7 j8 s19", "white"),
    "s19-s18 a2-a1 s18-s19 a1-a2 s19-s18 a2-a1 s18-s19",
  );
  assert.equal(verdict(play(state, think(state, { depth: 8 }).move))?.reason, "repetition");
});

Deno.test("a win that the limit on quiet moves would cut short isn't claimed", () => {
  const late = (quiet) => ({
    ...dawdle(from("a1 b1", "r19 s19"), quiet),
    position: place("j14", "s1"),
  });
  assert.equal(think(late(196), { depth: 6 }).score, WIN - 3);
  assert.ok(Math.abs(think(late(198), { depth: 6 }).score) < 100);
});

Deno.test("a search by depth gives a legal move, whatever was searched before", () => {
  fc.assert(
    fc.property(anyGame.filter((it) => !verdict(it)), anyGame, (state, other) => {
      const first = think(state, { depth: 4 });
      assert.doesNotThrow(() => play(state, first.move));
      think(other, { nodes: 2000 });
      assert.deepEqual(think(state, { depth: 4 }), first);
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("a search stops when its clock says so, and has a move even with no time", () => {
  let now = 0;
  const { move, depth } = search(newGame(), { ms: 20 }, () => now++);
  assert.ok(move && depth > 1);
  assert.equal(now, 21);
  assert.ok(think(newGame(), { ms: 0 }).move);
});

Deno.test("one move deep, each position visited counts once", () => {
  assert.equal(think(from("a1", "s19"), { depth: 1 }).nodes, 22);
});

Deno.test("a finished game has no move", () => {
  assert.deepEqual(think(resign(newGame(), "black"), { depth: 3 }), {
    move: null,
    score: -WIN,
    depth: 0,
    nodes: 0,
  });
});
