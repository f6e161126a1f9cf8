import assert from "node:assert/strict";
import { PIECE_GAP_MS } from "./pieces.ts";
import { createSession } from "./session.ts";
import { SEND_LIMITS } from "./wire.ts";

/** A host and a guest with a queue each way. `log` is what a side's owner has been told. */
function twoSides({ replay = "game", guestsVersion = "1" } = {}) {
  let now = 0;
  let sockets = 0;
  const [host, guest] = [true, false].map((isHost) => {
    const side = { sent: [], log: [] };
    const giveGame = () => ({ game: "castle", replay, player: 1 });
    function* takeGame(message) {
      yield 0;
      side.log.push(message.replay === replay ? "game" : "another game");
    }
    side.session = createSession({
      ...isHost ? { giveGame } : { takeGame },
      version: isHost ? "1" : guestsVersion,
      device: () => "phone",
      send: (text) => side.sent.push(text),
      time: () => now,
      onInStep: () => side.log.push("in step"),
      onPlay: ({ type }) => side.log.push(type),
      onPhrase: (phrase) => side.log.push(phrase),
      wake() {},
    });
    return side;
  });

  function run(ms = 5 * PIECE_GAP_MS) {
    for (const end = now + ms; now < end; now += PIECE_GAP_MS) {
      for (const [from, to] of [[host, guest], [guest, host]]) {
        from.session.update();
        for (const text of from.sent.splice(0)) {
          assert.ok(new TextEncoder().encode(text).length < SEND_LIMITS.messageBytes);
          to.session.receive(text);
        }
      }
    }
  }
  const meet = () => [host, guest].forEach(({ session }) => session.meet(++sockets));
  meet();
  return { host, guest, run, meet };
}

Deno.test("play is passed on only once the guest has the game", () => {
  const { host, guest, run } = twoSides();
  host.session.send({ type: "refuse" });
  run();
  host.session.send({ type: "mismatch" });
  guest.session.send({ type: "say", phrase: "Nice one!" });
  run();
  assert.deepEqual([host.log, guest.log], [["in step", "Nice one!"], [
    "game",
    "in step",
    "mismatch",
  ]]);
});

Deno.test("a new socket is a new meeting, and what was meant for the old one is dropped", () => {
  const { host, guest, run, meet } = twoSides();
  run();
  host.session.send({ type: "mismatch" });
  meet();
  run();
  assert.deepEqual(guest.log, ["game", "in step", "game", "in step"]);
});

Deno.test("a long game arrives whole, wherever its first sending is cut off", () => {
  for (let steps = 0; steps < 8; steps++) {
    const { guest, run, meet } = twoSides({ replay: '"🙂'.repeat(30_000) });
    run(steps * PIECE_GAP_MS);
    meet();
    run(1000);
    assert.deepEqual([guest.log.slice(-2), guest.session.parting], [
      ["game", "in step"],
      undefined,
    ]);
  }
});

Deno.test("two versions part, and so does someone who leaves", () => {
  const differing = twoSides({ guestsVersion: "2" });
  differing.run();
  assert.deepEqual([differing.host.session.parting, differing.guest.log], [{ why: "version" }, []]);
  const { host, guest, run } = twoSides();
  run();
  guest.session.leave();
  run();
  assert.deepEqual([host.session.parting, host.session.isInStep], [{ why: "left" }, false]);
});

for (
  const text of [
    "{",
    '[0,"R/R"]',
    '{"type":"say","phrase":"free text"}',
    '{"type":"game","number":1,"game":"castle","player":0,"isRepair":false,"replay":""}',
  ]
) {
  Deno.test(`a guest who sends ${text} ends the meeting, until the next`, () => {
    const { host, guest, run, meet } = twoSides();
    run();
    guest.sent.push(text);
    run();
    assert.deepEqual([host, guest].map(({ session }) => session.parting.why), ["fault", "fault"]);
    meet();
    run();
    assert.deepEqual([host.log, host.session.parting], [["in step", "in step"], undefined]);
  });
}
