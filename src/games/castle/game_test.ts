import assert from "node:assert/strict";
import { capturedStones, newGame, playAll, resign, rewind, rules, verdict } from "./mod.ts";
import { dawdle, place } from "./testing.ts";

const from = (black, white, turn?) => newGame({ position: place(black, white, turn) });

Deno.test("a move leaves the earlier state as it was", () => {
  const before = newGame();
  assert.equal(playAll(before, "c8-c9").position.turn, "white");
  assert.deepEqual(before, newGame());
});

Deno.test("reaching the enemy throne wins, even with a stone on it", () => {
  const state = playAll(from("j15", "j16"), "j15-j16");
  assert.deepEqual(verdict(state), { winner: "black", reason: "throne" });
  assert.deepEqual(rules.standing(state), { outcome: "won", ticks: 1, score: 0 });
});

Deno.test("stopping on one's own throne wins nothing", () => {
  assert.equal(verdict(playAll(from("j5", "a19"), "j5-j4")), null);
});

Deno.test("losing the last stone loses", () => {
  const state = playAll(from("a1", "a9", "white"), "a9-a1");
  assert.deepEqual(verdict(state), { winner: "white", reason: "no-stones" });
  assert.deepEqual(capturedStones(state), { black: 8, white: 7 });
  assert.equal(rules.standing(state).outcome, "lost");
});

Deno.test("the third occurrence of a position is a draw, and ends the game", () => {
  const nearly = playAll(newGame(), "c8-c9 c12-c13 c9-c8 c13-c12 c8-c9 c12-c13 c9-c8");
  assert.equal(verdict(nearly), null);
  const drawn = playAll(nearly, "c13-c12");
  assert.deepEqual(verdict(drawn), { winner: null, reason: "repetition" });
  assert.equal(rules.standing(drawn).outcome, "draw");
  assert.throws(() => playAll(drawn, "c8-c9"), /the game is over/);
});

Deno.test("the same stones with the other side to move are another position", () => {
  const moves = "a1-a2 s19-s18 a2-a3 s18-s19 a3-a1 s19-s18 a1-a2 s18-s19 a2-a1";
  assert.equal(verdict(playAll(from("a1", "s19"), moves)), null);
});

Deno.test("200 moves without a capture are a draw, counted from the last capture", () => {
  const nearly = dawdle(playAll(from("a1 b1 s1", "a2 r19 s19"), "a1-a2"), 199);
  assert.equal(verdict(nearly), null);
  assert.deepEqual(verdict(dawdle(nearly, 1)), { winner: null, reason: "no-captures" });
});

Deno.test("resigning loses a game that isn't over yet", () => {
  assert.deepEqual(verdict(resign(newGame(), "black")), { winner: "white", reason: "resigned" });
  const won = from("j16", "a1");
  assert.equal(resign(won, "black"), won);
});

Deno.test("rewinding gives the game as it was", () => {
  const early = playAll(newGame({ mode: "vs-computer", level: 2, human: "white" }), "c8-c9");
  assert.deepEqual(rewind(resign(playAll(early, "c12-c11, c9-c11"), "white"), 1), early);
  assert.deepEqual(rewind(early, -1).moves, []);
});

Deno.test("a fault in a list of moves says which move it is", () => {
  assert.throws(
    () => playAll(newGame(), "c8-c9,c12-c11\nc8-c7"),
    /Black's move 2: c8-c7 .*no stone on c8/,
  );
});
