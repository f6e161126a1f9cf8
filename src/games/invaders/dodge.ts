/**
 * How the computer player dodges. It avoids any step after which the shots in flight would be sure
 * to hit the ship.
 */
import { covers, SPRITE } from "./field.ts";
import { MODES } from "./modes.ts";
import { SHIP_PACE } from "./ship.ts";
import { fallen } from "./shots.ts";
import type { InvadersState, Shot } from "./state.ts";

/** How many ticks ahead the computer looks. A shot takes at most 12 ticks to pass the ship. */
const LOOKAHEAD = 30;

/**
 * The step to take now: -1, 0 or 1. It is `wanted`, unless that is unsafe and another step is safe.
 */
export function safeStep(state: InvadersState, wanted: number): number {
  const { ship, field } = state;
  const sky = forecastShots(state);
  const isHit = (x: number, shots: Shot[]) =>
    shots.some((it) => covers({ x, y: ship.y }, SPRITE, it));
  const deadEnds = new Set<number>();

  // Whether a ship that is at `from` after `now` ticks can take this step and still avoid every
  // shot until `LOOKAHEAD`.
  const survives = (from: number, now: number, step: number): boolean => {
    const x = from + step;
    const next = now + (step === 0 ? 1 : SHIP_PACE.gap);
    if (x < 0 || x > field.width - SPRITE.width) return false;
    if (next > LOOKAHEAD) return true;
    for (let tick = now; tick <= next; tick++) if (isHit(x, sky[tick])) return false;
    const place = next * field.width + x;
    if (deadEnds.has(place)) return false;
    if ([0, -1, 1].some((then) => survives(x, next, then))) return true;
    deadEnds.add(place);
    return false;
  };
  return [wanted, 0, -1, 1].find((step) => survives(ship.x, 0, step)) ?? wanted;
}

/** The shots now in flight, after each of the coming ticks. */
function forecastShots(state: InvadersState): Shot[][] {
  const sky = [state.shots];
  for (let tick = 1; tick <= LOOKAHEAD; tick++) {
    const falls = (state.tick + tick) % MODES[state.mode].fallTicks === 0;
    sky.push(falls ? sky[tick - 1].map((shot) => fallen(state, shot)) : sky[tick - 1]);
  }
  return sky;
}
