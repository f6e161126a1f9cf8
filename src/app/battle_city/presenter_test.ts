import assert from "node:assert/strict";
import { parseInputs } from "../../core/input.ts";
import { step } from "../../games/battle_city/mod.ts";
import { scene } from "../../games/battle_city/testing.ts";
import { battleCityPresenter } from "./presenter.ts";

/** What is shown at each of 60 ticks, of which the first has a shot. */
function framesOfShot(state, reducedMotion = false) {
  const presenter = battleCityPresenter({ playSound() {}, reducedMotion });
  return Array.from({ length: 60 }, (_, tick) => {
    presenter.watch(state, step(state, parseInputs(tick === 0 ? "f" : "-")));
    presenter.animate(state);
    return presenter.show(state, 0);
  });
}

function effectsIn({ scene: { shake, debris, blasts } }) {
  const points = blasts.some((it) => it.kind === "points");
  return [shake && "shake", debris.length && "debris", points && "points"].filter(Boolean);
}

Deno.test("a kill shakes the field, throws debris and shows its points, and all soon end", () => {
  const frames = framesOfShot(scene(">r"));
  assert.deepEqual(effectsIn(frames[0]), ["shake", "debris", "points"]);
  assert.deepEqual(effectsIn(frames.at(-1)), []);
});

Deno.test("under reduced motion it does none of them", () => {
  assert.deepEqual(framesOfShot(scene(">r"), true).flatMap(effectsIn), []);
});

Deno.test("the sidebar has the difficulty and a boss's health, and a blocked shot is explained", () => {
  const state = scene(">.W");
  state.enemies[0].damage = 2;
  const { stats, message, scene: { boss } } = framesOfShot(state).at(-1);
  assert.deepEqual(stats.slice(-2), [["Difficulty", "Normal"], ["Warden", "4/6"]]);
  assert.deepEqual(boss, { name: "warden", left: 4, hits: 6 });
  assert.equal(message, "Only a shot off a mirror harms the warden.");
});

Deno.test("a boss has its row in the sidebar before it comes", () => {
  const [{ stats }] = framesOfShot(
    scene(">..", { waves: [{ kinds: ["fast", "ram"] }], max_enemies: 1 }),
  );
  assert.deepEqual(stats.at(-1), ["Boss", "to come"]);
});
