/** Nothing in the rules favours a seat. */
import assert from "node:assert/strict";
import { IDLE } from "../../../core/input.ts";
import { roll } from "../../../core/random.ts";
import { newGame, step } from "../mod.ts";
import { randomArena, randomInput } from "../testing.ts";
import { ourArenas } from "./our_arenas.ts";

const TURNED = { up: "down", down: "up", left: "right", right: "left" };
const turnWay = (it) => TURNED[it] ?? it;
const turnMap = (map) => map.map((row) => row.toReversed()).reverse();
const turnInput = ({ held, pressed }) => ({
  held: held.map(turnWay),
  pressed: pressed.map(turnWay),
});

/** A state as text. Lists whose order means nothing are sorted, and `turned` gives its mirror image. */
function describe(state, turned) {
  const [width, height] = [state.map[0].length, state.map.length];
  const other = (id) => id === null ? id : 1 - id;
  const turn = (key, value) => {
    if (key === "x") return width - 1 - value;
    if (key === "y") return height - 1 - value;
    if (key === "map") return turnMap(value);
    if (key === "players" || key === "bases") return value.toReversed();
    if (key === "id" || key === "owner" || key === "winner") return other(value);
    if (key === "outcome") return { won: "lost", lost: "won" }[value] ?? value;
    return typeof value === "string" ? turnWay(value) : value;
  };
  const image = JSON.parse(JSON.stringify({ ...state, stage: 0 }), turned ? turn : undefined);
  for (const list of [image.bullets, image.pickups, image.versus.announced]) {
    list.sort((a, b) => JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
  }
  return image;
}

/** Plays a match and its mirror image side by side. */
function compare(arena, seed, ticks, inputsOf) {
  const game = newGame(arena, { seed });
  const mirrored = newGame({ ...arena, map: turnMap(arena.map) }, { seed });
  // Better guns put more bullets in the air, and break stone.
  for (const player of [...game.players, ...mirrored.players]) player.gun = seed % 4;
  while (game.ticks < ticks && game.outcome === "unfinished") {
    const inputs = inputsOf();
    const events = step(game, inputs);
    step(mirrored, inputs.map(turnInput).reverse());
    if (events.length === 0 && game.ticks % 50 !== 0) continue;
    assert.deepEqual(describe(mirrored, true), describe(game), `seed ${seed}, tick ${game.ticks}`);
  }
}

Deno.test("swapping the players and turning the arena round gives the mirrored game", () => {
  for (let seed = 0; seed < 40; seed++) {
    const dice = { random: seed };
    // Both press in the same ticks and rest in the others, so that their moves and shots collide.
    let ticks = 0;
    const together = () =>
      ticks++ % 4 ? [IDLE, IDLE] : [0, 1].map(() => {
        const way = Object.keys(TURNED)[roll(dice, 4)];
        return { held: [], pressed: roll(dice, 3) ? [way, "fire"] : [way] };
      });
    const apart = () => [randomInput(dice), randomInput(dice)];
    compare(randomArena(dice), seed, 1200, seed % 5 ? together : apart);
  }
});

Deno.test("on our arenas, two players who do the same thing at the same time always draw", () => {
  for (const arena of ourArenas()) {
    const dice = { random: arena.level };
    const state = newGame(arena);
    while (!state.versus.ended) {
      const input = randomInput(dice);
      step(state, [input, turnInput(input)]);
    }
    assert.deepEqual(describe(state, true), describe(state), arena.stage_name);
    assert.equal(state.versus.ended.winner, null);
  }
});
