import assert from "node:assert/strict";
import { IDLE } from "../../../../core/input.ts";
import { CELL, DIFFICULTIES, newGame, step } from "../../mod.ts";
import { play, scene, typesOf } from "../../testing.ts";
import { ourArenas } from "../our_arenas.ts";
import { newComputer } from "./mod.ts";

const duel = (picture, keys = {}) => scene(picture, { arena: true, ...keys });

/** The computer plays player one. Gives its presses with their ticks, and the events. */
function run(state, ticks, computer, rivalInput = () => IDLE) {
  const [presses, events] = [[], []];
  for (let tick = 0; tick < ticks; tick++) {
    const input = computer(state);
    presses.push(...input.pressed.map((key) => ({ tick, key })));
    events.push(...step(state, [input, rivalInput(tick)]));
  }
  return { presses, events };
}

Deno.test("no level presses more than six keys a second", () => {
  for (const level of DIFFICULTIES) {
    const { presses } = run(newGame(ourArenas()[0]), 900, newComputer(0, level));
    assert.ok(presses.length > 12, level);
    assert.ok(presses.slice(1).every(({ tick }, index) => tick - presses[index].tick >= 10), level);
  }
});

Deno.test("no level sees a tank sooner than 250 ms after it shows, or one under forest", () => {
  for (const level of DIFFICULTIES) {
    const state = duel("H#>~~~~<#H");
    const computer = newComputer(0, level);
    state.map[0][7] = CELL.forest;
    assert.deepEqual(run(state, 120, computer).presses, [], level);
    state.map[0][7] = CELL.empty;
    const [{ tick, key }] = run(state, 60, computer).presses;
    assert.ok(tick >= 15 && key === "fire", level);
  }
});

Deno.test("it steps out of the way of a bullet", () => {
  const state = duel("H#>~~~~~~~~~~~~~~~~~~~~~~~~<#H ##.###########################");
  state.map[0][27] = CELL.forest;
  state.players[1].shield = 600;
  play(state, "-/f");
  const { presses, events } = run(state, 85, newComputer(0, "normal"));
  assert.equal(presses[0].key, "down");
  assert.ok(!typesOf(events).includes("player-destroyed"));
});

Deno.test("it banks a shot when no straight one will do", () => {
  const state = duel("H#>.~~\\ ######~ H#####<");
  const { events } = run(state, 90, newComputer(0, "easy"));
  assert.deepEqual(typesOf(events).slice(0, 3), ["fired", "bullet-bounced", "player-destroyed"]);
});

Deno.test("it goes for a pickup", () => {
  const state = duel("H#>...S#<#H", { pickups: ["gun"] });
  run(state, 480, newComputer(0, "normal"));
  assert.equal(state.players[0].gun, 1);
});

Deno.test("it leaves a clear shot at the other base to guard its own", () => {
  const state = duel("H................>..H ....................< .....................");
  Object.assign(state.players[1], { x: 0, y: 2, facing: "up" });
  const { events } = run(state, 300, newComputer(0, "normal"));
  const first = events.find((it) => it.type === "player-destroyed" || it.type === "base-hit");
  assert.deepEqual([first.type, first.player], ["player-destroyed", 1]);
});
