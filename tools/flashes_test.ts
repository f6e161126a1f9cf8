import assert from "node:assert/strict";
import { drawListOf as drawField } from "../src/app/battle_city/draw_list.ts";
import { game as battleCity } from "../src/app/battle_city/mod.ts";
import { drawListOf as drawSky } from "../src/app/invaders/draw_list.ts";
import { game as invaders } from "../src/app/invaders/mod.ts";
import { newTimeline, playTurn } from "../src/core/timeline.ts";
import { newGame } from "../src/games/battle_city/mod.ts";
import { loadStage } from "../src/games/battle_city/testing.ts";
import { newGame as newFleet } from "../src/games/invaders/mod.ts";
import { flashingShare, SAFE_SHARE } from "./flashes.ts";

/** The frames of the computer's play, for three seconds on each side of an event. */
async function framesRound(game, draw, state, isEvent, beforeTick) {
  const { chooseTurn } = await game.loadComputer();
  const timeline = newTimeline(game.rules, state);
  const presenter = game.presenter({ playSound() {}, reducedMotion: false });
  const frames = [];
  let end = Infinity;
  while (frames.length < end) {
    assert.ok(frames.length < 6000, "the event never came");
    beforeTick?.(timeline.state);
    const events = playTurn(timeline, chooseTurn(timeline.state));
    presenter.watch(timeline.state, events);
    presenter.animate(timeline.state);
    frames.push(draw(presenter.show(timeline.state, 0).scene));
    if (end === Infinity && events.some(isEvent)) end = frames.length + 180;
  }
  return frames.slice(-360);
}

function assertSafe(frames) {
  const share = flashingShare(frames);
  assert.ok(share < SAFE_SHARE, `${(100 * share).toFixed(1)}% of the field flashes`);
}

function stage(number) {
  const file = new URL(`../levels/level${number}.json`, import.meta.url);
  return newGame(loadStage(file), { seed: 1, lives: 30, difficulty: "easy" });
}

Deno.test("the measure passes three flashes a second, and finds four, in white or in red", () => {
  const strobe = (colour, ticks) =>
    Array.from({ length: 120 }, (_, tick) => {
      const box = { colour, x: 0, y: 0, width: 16, height: 32 };
      return { width: 32, height: 32, back: [], front: tick % ticks < ticks / 2 ? [box] : [] };
    });
  const shares = [strobe(231, 20), strobe(231, 15), strobe(124, 15)].map(flashingShare);
  assert.deepEqual(shares, [0, 0.5, 0.5]);
});

for (const [number, boss] of [[12, "ram"], [24, "warden"], [36, "commander"]]) {
  Deno.test(`the ${boss} comes and falls without fast flashing`, async () => {
    for (const type of ["enemy-appeared", "enemy-destroyed"]) {
      const isEvent = (event) => event.type === type && event.kind === boss;
      assertSafe(await framesRound(battleCity, drawField, stage(number), isEvent));
    }
  });
}

Deno.test("a grenade in a crowd makes no fast flashing", async () => {
  function dropGrenade({ enemies, pickups, players: [{ x, y }] }) {
    if (enemies.length >= 6) pickups.push({ x, y, kind: "grenade", ticks: 100 });
  }
  const isEvent = ({ type, kind }) => type === "pickup-taken" && kind === "grenade";
  assertSafe(await framesRound(battleCity, drawField, stage(35), isEvent, dropGrenade));
});

for (const mode of ["classic", "arcade"]) {
  Deno.test(`${mode} Invaders has no fast flashing`, async () => {
    let hits = 0;
    const isEvent = ({ type }) => type === "alien-hit" && ++hits === 4;
    assertSafe(await framesRound(invaders, drawSky, newFleet({ seed: 1, mode }), isEvent));
  });
}
