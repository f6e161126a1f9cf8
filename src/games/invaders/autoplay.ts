/** The computer player. It uses the same buttons as a person, and keeps no state between ticks. */
import type { Button, Input } from "../../core/input.ts";
import { takeAim } from "./aim.ts";
import { safeStep } from "./dodge.ts";
import type { InvadersState } from "./state.ts";

/** The computer's input for the next tick. It depends only on the state, and leaves it as it is. */
export function autoplay(state: InvadersState): Input[] {
  const { ship } = state;
  const aim = takeAim(state);
  // The computer taps a direction and never holds it. It taps only when the ship can step at once,
  // so that the ship never overshoots.
  const mayStep = ship.stride.rest <= 1;
  const step = mayStep ? safeStep(state, Math.sign((aim?.x ?? ship.x) - ship.x)) : 0;

  const pressed: Button[] = step === 0 ? [] : [step < 0 ? "left" : "right"];
  if (aim?.tick === 1 && aim.x === ship.x + step) pressed.push("fire");
  return [{ held: [], pressed }];
}
