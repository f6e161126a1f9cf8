import assert from "node:assert/strict";
import { newGame, play, playAll, verdict } from "../game.ts";
import { legalMoves, makeMove, parseMove } from "../moves.ts";
import { parsePosition } from "../position.ts";
import { isWinningMove } from "../solver.ts";
import { KNOWN, place } from "../testing.ts";
import { bestLine } from "./line.ts";
import { reviewGame, reviewMove } from "./mod.ts";

function review(position, move) {
  const { verdict, best, reason } = reviewMove(newGame({ position }), parseMove(position, move));
  return [verdict, reason, makeMove(best)];
}

Deno.test("a move that allows a forced win is a blunder, and says how soon", () => {
  assert.deepEqual(review(place("i3 c8 c2 q8 q2", "g1 q12 q18"), "c8-c9"), [
    "blunder",
    "lets White take the throne in three moves, whatever Black does",
    "i3-j3",
  ]);
  assert.deepEqual(review(place("m1 c8 c2", "j1 q12 q18"), "c8-c9"), [
    "blunder",
    "lets White take the throne at once",
    "m1-j1",
  ]);
});

Deno.test("a known win is good, and a move that leaves none is marked", () => {
  for (const { position: text, plies, moves } of KNOWN.wins.filter((_, index) => index % 3 === 0)) {
    const position = parsePosition(text);
    assert.equal(review(position, moves.split(" ")[0])[0], "good");
    const idle = legalMoves(position).find((move) => !isWinningMove(position, move, 5));
    if (!idle) continue;
    const [verdict, , best] = review(position, makeMove(idle));
    assert.notEqual(verdict, "good", `${text} in ${plies}`);
    assert.ok(moves.includes(best));
  }
});

Deno.test("in a lost position no move is blamed", () => {
  assert.equal(review(place("c8 c2", "j1 q12"), "c8-c9")[0], "good");
});

Deno.test("giving a stone away is told so, and each score is for the side that moved", () => {
  const reviews = reviewGame(playAll(newGame(), "c8-c9 c12-c11 q8-q7 c11-c9"));
  assert.deepEqual(reviews.map((it) => [it.verdict !== "good", it.reason]), [
    [false, undefined],
    [true, "loses a stone"],
    [true, "loses a stone"],
    [false, undefined],
  ]);
  assert.ok(reviews[2].score < 0 && reviews[3].score > 0);
});

Deno.test("a defence that the engine's search stops short of is still found", () => {
  const position = parsePosition(
    "16w2/5w13/14w4/19/11w7/7w11/9b2b6/19/17b1/1b17/19/19/19/19/19/10b8/19/19/1b7b3b5 w",
  );
  assert.deepEqual(review(position, "o17-o13"), [
    "mistake",
    "lets Black take the throne in three moves, whatever White does",
    "l15-m15",
  ]);
});

Deno.test("a stone given away from behind is marked, and so is passing an open throne", () => {
  const moves = "c8-c9 c12-c11 c9-c11 q12-q11 c11-j11 q11-q10 j11-j13 q10-j10 j13-j14 j10-j7 " +
    "j14-j15 j7-j6 f1-f2";
  const reviews = reviewGame(playAll(newGame(), moves));
  assert.deepEqual([reviews[7].verdict, reviews[7].reason], ["mistake", "loses a stone"]);
  assert.deepEqual([reviews[12].verdict, reviews[12].reason], [
    "mistake",
    "misses the chance to win at once",
  ]);
});

Deno.test("a stone given away is marked however many stones ahead or behind its side is", () => {
  const [black, white] = ["c8 h6 l6 h2 l2 f1 n1 q8", "c11 h14 l14 h18 l18 f19 n19 q12"];
  const first = (squares, count) => squares.split(" ").slice(0, count).join(" ");
  for (const [blacks, whites] of [[7, 8], [6, 8], [5, 8], [8, 5]]) {
    const position = place(first(black, blacks), first(white, whites));
    assert.equal(review(position, "c8-c9")[1], "loses a stone", `${blacks} against ${whites}`);
  }
});

Deno.test("the best line plays a known win out in just so many moves", () => {
  for (const { position, plies } of KNOWN.wins.filter((_, index) => index % 5 === 0)) {
    const start = newGame({ position: parsePosition(position) });
    const { moves } = bestLine(start);
    assert.deepEqual([moves.length, verdict(moves.reduce(play, start)).winner], [
      plies,
      start.position.turn,
    ]);
  }
});
