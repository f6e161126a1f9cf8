import assert from "node:assert/strict";
import { parseInputs } from "../core/input.ts";
import { pick, roll } from "../core/random.ts";
import { playTurn } from "../core/timeline.ts";
import { createExchange } from "./exchange.ts";
import { makeMessage, parseMessage } from "./messages.ts";
import { confirmTick, newRollback, predict, rebase, WINDOW_TICKS } from "./rollback.ts";
import { listGame } from "./testing.ts";

function rollbackOf(player, own, partners) {
  const rollback = { ...newRollback(listGame(), player), own, partners };
  while (confirmTick(rollback));
  return rollback;
}

Deno.test("a tick is confirmed with both inputs, and the rest guess at held keys but no presses", () => {
  const rollback = rollbackOf(1, ["U", "D", "L"], ["RFf"]);
  assert.deepEqual(rollback.confirmed.state, ["RFf/U"]);
  assert.deepEqual(predict(rollback).state, ["RFf/U", "RF/D", "RF/L"]);
  assert.deepEqual(rollback.confirmed.state, ["RFf/U"]);
});

Deno.test("a guess stops short of the game's end", () => {
  assert.deepEqual(predict(rollbackOf(0, ["U", "D", "S", "L"], ["S"])).state, ["U/S", "D/S"]);
});

Deno.test("going on from the host's timeline keeps the player's own later inputs", () => {
  for (const [hostsTicks, kept] of [[0, "UDL"], [1, "DL"], [2, "L"], [3, ""]]) {
    const rollback = rollbackOf(1, ["U", "D", "L"], ["R", "R"]);
    const hosts = listGame();
    for (const input of "UDL".slice(0, hostsTicks)) playTurn(hosts, `R/${input}`);
    rebase(rollback, hosts);
    assert.equal(rollback.own.join(""), kept);
  }
});

/** Two exchanges. What one sends waits in its `sent` until it is delivered. */
function twoSides() {
  return [0, 1].map((player) => {
    const side = { timeline: listGame(), sent: [], typed: [], fired: 0, mismatches: 0 };
    side.exchange = createExchange(side.timeline, {
      player,
      send: (message) => side.sent.push(makeMessage(message)),
      onMismatch: () => side.mismatches++,
    });
    side.play = (word) => {
      side.typed.push(word);
      side.exchange.play(parseInputs(word)[0]);
    };
    side.hear = (texts) => {
      for (const text of texts) side.exchange.receive(parseMessage(text));
      side.fired += side.exchange.advance().events.length;
    };
    return side;
  });
}

function settle(sides) {
  for (const index of [0, 1, 0, 1]) {
    sides[index].exchange.flush();
    sides[1 - index].hear(sides[index].sent.splice(0));
  }
}

Deno.test("at any delays both sides confirm what was typed, and each event is shown once", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const dice = { random: seed };
    const sides = twoSides();
    while (sides.some(({ typed }) => typed.length < 300)) {
      const index = roll(dice, 2);
      const [side, other] = [sides[index], sides[1 - index]];
      const words = index === 0 ? ["-", "U", "Ff"] : ["-", "L", "R"];
      if (side.exchange.isStalled() || side.typed.length === 300) side.exchange.flush();
      else side.play(pick(dice, words));
      side.hear(roll(dice, seed) === 0 ? other.sent.splice(0, roll(dice, 20)) : []);
    }
    settle(sides);
    const expected = sides[0].typed.map((word, tick) => `${word}/${sides[1].typed[tick]}`);
    const shots = sides[0].typed.filter((word) => word === "Ff").length;
    for (const { timeline, fired, mismatches } of sides) {
      assert.deepEqual([timeline.state, fired, mismatches], [expected, shots, 0], `seed ${seed}`);
    }
  }
});

Deno.test("states that differ are found out within a second", () => {
  const sides = twoSides();
  sides[1].timeline.state.push("astray");
  for (let tick = 0; tick < 60; tick++) {
    for (const side of sides) side.play("-");
    settle(sides);
  }
  assert.deepEqual(sides.map((it) => it.mismatches), [1, 1]);
});

Deno.test("a side stalls at the window's end, and a partner who goes past it is refused", () => {
  const [side, other] = twoSides();
  for (let tick = 0; tick < WINDOW_TICKS; tick++) {
    assert.ok(!side.exchange.isStalled());
    side.play("-");
  }
  assert.ok(side.exchange.isStalled());
  side.play("U");
  assert.throws(() => other.hear(side.sent), /further ahead/);
});
