import { autoplay } from "./autoplay.ts";
import { newGame, step } from "./mod.ts";

const TICKS = 1000;

for (const mode of ["classic", "arcade"] as const) {
  const state = newGame({ mode });
  const turns = Array.from({ length: TICKS }, () => {
    const inputs = autoplay(state);
    step(state, inputs);
    return inputs;
  });

  Deno.bench(`Invaders ${mode}: ${TICKS} ticks of recorded play`, () => {
    const state = newGame({ mode });
    for (const inputs of turns) step(state, inputs);
  });

  Deno.bench(`Invaders ${mode}: ${TICKS} ticks of autoplay`, () => {
    const state = newGame({ mode });
    while (state.tick < TICKS) step(state, autoplay(state));
  });
}
