import assert from "node:assert/strict";
import { pick, roll } from "../core/random.ts";
import { makeReplayText } from "../core/replay/mod.ts";
import { playTurn, timelineAt } from "../core/timeline.ts";
import { newGame, rules } from "../games/invaders/mod.ts";
import { createBroadcast, createReceiver } from "./broadcast.ts";

Deno.test("watchers who come at any moment, even in mid-message, all get the whole game once", () => {
  const dice = { random: 1 };
  const timeline = timelineAt(rules, newGame());
  // The padding makes each sending of the game take several pieces.
  const replay = () => makeReplayText([timeline], { marks: [] }) + " ".repeat(40_000);
  const watchers = [];
  let now = 0;
  const time = () => now;
  const update = createBroadcast(
    (text) => watchers.forEach((it) => it.receiver.receive(text)),
    time,
  );

  for (; now < 12_000; now += 20) {
    if (now < 8000) playTurn(timeline, pick(dice, ["-", "L", "R"]));
    if (watchers.length < 8 && roll(dice, 30) === 0) {
      const games = [];
      const onGame = (game) => games.push(game);
      watchers.push({ games, receiver: createReceiver({ rulesOf: () => rules, time, onGame }) });
    }
    update([...watchers.keys()], { timeline, replay });
    for (const { receiver } of watchers) receiver.update();
  }
  assert.equal(watchers.length, 8);
  for (const { games } of watchers) assert.deepEqual(games.map((it) => it.log), [timeline.log]);
});

Deno.test("a game that can't be read is named as the fault", () => {
  const receiver = createReceiver({ rulesOf: () => rules, time: () => 0, onGame: assert.fail });
  receiver.receive(JSON.stringify({ game: "invaders", replay: "{", isAgain: false }));
  assert.deepEqual([receiver.update(), /the host's game/.test(receiver.fault)], [false, true]);
});
