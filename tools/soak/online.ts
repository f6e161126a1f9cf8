/** Two apps that play each other at random: over a bad network, and with their messages damaged. */
import assert from "node:assert/strict";
import { forge, pair, sentBy, walk } from "../../src/app/online/testing.ts";
import { codeOf } from "../../src/app/keys/key_press.ts";
import { type Dice, pick, roll } from "../../src/core/random.ts";
import { mutate } from "../../src/core/testing.ts";
import type { TestApp } from "../../testing/app.ts";
import { storedGames } from "../../testing/store.ts";

const KEYS = ["w", "a", "s", "d", " ", "r"];
/** A player changes a key about four times a second. */
const KEY_TICKS = 15;
/** On average, a player's link stalls for up to 3 s, or drops, once in so many ticks. */
const STALL_TICKS = 3000;
const DROP_TICKS = 6000;
const LOOK_TICKS = 30;
const LONGEST_GAME_TICKS = 200_000;
/** Both screens have had this long to settle before two finished games are compared. */
const SETTLE_MS = 15_000;

type Player = Awaited<ReturnType<typeof pair>>["host"];

const heldKeys = new WeakMap<Player, Set<string>>();
const stallTicks = new WeakMap<Player, number>();

export function pressAtRandom(player: Player, dice: Dice): void {
  if (roll(dice, KEY_TICKS) > 0) return;
  const name = pick(dice, KEYS);
  const held = heldKeys.get(player) ?? new Set();
  const phase = held.delete(name) ? "up" : "down";
  heldKeys.set(player, phase === "down" ? held.add(name) : held);
  player.handle({ type: "key", key: { code: codeOf(name), name }, phase });
}

function troubleAtRandom(player: Player, dice: Dice): void {
  const { line } = player;
  if (roll(dice, DROP_TICKS) === 0) line.cut();
  const left = roll(dice, STALL_TICKS) === 0 ? roll(dice, 180) : stallTicks.get(player) ?? 0;
  stallTicks.set(player, left - 1);
  line.isStalled = left > 0;
}

const offerOf = (player: Player) =>
  player.view.play?.offers.find(({ label }) =>
    !/^(Show the link|If the link fails|Good game|Another game|Share)/.test(label)
  );

function latestReplay({ folder }: Player) {
  const [{ id, finished }] = storedGames(folder, "battle-city");
  assert.ok(finished);
  return folder.json(`home/games/battle-city/${id}.replay.json`);
}

/**
 * Plays one game of Battle City to its end, and gives its ticks. Throws if the two sides differ.
 * Co-op, versus and Endless take turns.
 */
export async function playOverBadNetwork(index: number, dice: Dice): Promise<number> {
  const seed = roll(dice, 2 ** 30);
  const delayMs = roll(dice, 400);
  const choose = (host: TestApp) => walk(host, ...Array(index % 3).fill("Mode"));
  const conditions = { delayMs, jitterMs: delayMs / 3, seed };
  using two = await pair("battle-city", { ...conditions, choose, flags: { seed } });
  const { network, host, guest } = two;
  const players = [host, guest];
  const isOver = (player: Player) =>
    /^(Retry|Play again|Rematch|Next arena|New seed)/.test(offerOf(player)?.label ?? "");

  for (let tick = 0; !players.some((it) => tick % LOOK_TICKS === 0 && isOver(it)); tick++) {
    assert.ok(tick < LONGEST_GAME_TICKS, `the game never ended: ${seed}`);
    for (const player of players) {
      pressAtRandom(player, dice);
      troubleAtRandom(player, dice);
      const offer = tick % LOOK_TICKS === 0 && offerOf(player);
      if (offer) await player.send({ type: "choose", id: offer.id });
    }
    network.tick();
    await Promise.resolve();
  }
  for (const player of players) {
    player.line.isStalled = false;
    // Lets go of all held keys. A held R, the respawn key, would now ask for a rematch.
    await player.send({ type: "blur" });
  }
  await network.wait(SETTLE_MS);
  assert.ok(!host.line.sent.some((text) => text.includes('"isRepair":true')), `mismatch: ${seed}`);
  assert.deepEqual(latestReplay(guest), latestReplay(host));
  return latestReplay(host).end.ticks;
}

const EXTRA_MESSAGES = [
  { type: "hash", at: 60, hash: "0" },
  { type: "mismatch" },
  { type: "stage", command: '{"command":"stage","number":2,"stage":{"map":[[1,2]]}}' },
  { type: "victory", ending: "The end" },
  { type: "ask", at: 0, action: "c8-c9" },
  { type: "act", player: 0, action: "offer draw" },
  { type: "refuse" },
  { type: "say", phrase: "Nice one!" },
].map((message) => JSON.stringify(message));
const DAMAGED_MESSAGES = 25;

/** Sends damaged messages of every kind. No app may throw, show an escape code, or be left stuck. */
export async function sendDamagedMessages(index: number, dice: Dice): Promise<number> {
  using two = await pair(index % 2 === 0 ? "battle-city" : "castle", { delayMs: 0, jitterMs: 0 });
  const { network, host, guest } = two;
  for (const player of [host, guest]) await player.press("Enter");
  await network.wait(1500);
  const byKind = Map.groupBy(
    [...sentBy(host), ...sentBy(guest), ...EXTRA_MESSAGES],
    (text) => text.match(/"type":"([\w-]+)"/)?.[1] ?? text[0],
  );

  for (let sent = 0; sent < DAMAGED_MESSAGES; sent++) {
    const [sender, receiver] = roll(dice, 2) ? [host, guest] : [guest, host];
    const clean = pick(dice, pick(dice, [...byKind.values()]));
    forge(sender, roll(dice, 4) ? mutate(dice, clean) : clean);
    await network.wait(50);
    assert.doesNotMatch(receiver.text, /\\u00[01]/);
    // Cutting the line makes the apps reconnect, and then each must see its friend again.
    sender.line.cut();
    await network.wait(600);
    for (const player of [host, guest]) {
      assert.match(player.stat("Friend"), /terminal$/, player.text);
    }
  }
  return DAMAGED_MESSAGES;
}
