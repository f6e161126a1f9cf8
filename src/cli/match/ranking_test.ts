import assert from "node:assert/strict";
import { closeCalls, rank } from "./ranking.ts";

const entrants = [{ name: "a" }, { name: "b" }];
const OUTCOMES = { 0: "lost", 0.5: "drawn", 1: "won" };

/** Each number is what `a` gets in a game against `b`. Two games make a round. */
function duel(points) {
  const played = points.map((it, index) => {
    const results = [it, 1 - it].map((points) => ({ points, outcome: OUTCOMES[points] }));
    const inTurn = (pair) => index % 2 ? pair.toReversed() : pair;
    return { round: index >> 1, seats: inTurn([0, 1]), results: inTurn(results) };
  });
  return rank({ entrants, isDuel: true }, played);
}

Deno.test("a score's margin is Student's 95% interval", () => {
  const marginOf = (scores) => {
    const played = scores.map((points, round) => ({ round, seats: [0], results: [{ points }] }));
    return rank({ entrants, isDuel: false }, played)[0].margin;
  };
  // By the tables: 4.303 × 100 / √3, and 2.262 × 302.77 / √10.
  assert.equal(Math.round(marginOf([100, 200, 300])), 248);
  assert.ok(Math.abs(marginOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((it) => 100 * it)) - 216.6) < 3);
  assert.equal(marginOf([100]), null);
});

Deno.test("four wins may be luck, and forty are not", () => {
  assert.deepEqual(closeCalls(duel([0, 0, 0, 0])), ["The gap between b and a may be only luck."]);
  assert.deepEqual(closeCalls(duel(Array(40).fill(1))), []);
  const [{ margin: _, ...best }] = duel([1, 0.5, 0, 1]);
  assert.deepEqual(best, {
    name: "a",
    games: 4,
    won: 2,
    drawn: 1,
    lost: 1,
    faults: 0,
    mean: 0.625,
  });
});

Deno.test("that one opponent is stronger than another is not luck", () => {
  // In each of eight rounds, a beats b and c from both sides, and b beats c.
  const seatings = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];
  const played = Array.from({ length: 8 }, (_, round) =>
    seatings.map((seats) => {
      const results = seats.map((it) => ({ points: it === Math.min(...seats) ? 1 : 0 }));
      return { round, seats, results };
    })).flat();
  const [best, middle] = rank({ entrants: [...entrants, { name: "c" }], isDuel: true }, played);
  assert.equal(middle.mean, 0.5);
  assert.ok(middle.margin <= best.margin, `${middle.margin} is over ${best.margin}`);
});

Deno.test("losing every game by a fault is not luck", () => {
  const [best, worst] = duel([1, 1, 1, 1]);
  assert.equal(closeCalls([best, { ...worst, faults: 3 }]).length, 1);
  assert.deepEqual(closeCalls([best, { ...worst, faults: 4 }]), []);
});
