/**
 * A predicted tick is played many times over, and a correction may move its events by a few ticks or
 * cells. This picks out those that the player has not yet seen and heard.
 */
import type { GameEvent } from "../core/rules.ts";
import { WINDOW_TICKS } from "./rollback.ts";

/**
 * An event that was shown before it was confirmed. `expectedAt` is the last tick at which it was
 * still predicted.
 */
export interface Guessed {
  key: string;
  expectedAt: number;
}

/** Identifies an event by everything but its position, which a correction may change. */
function keyOf(event: GameEvent): string {
  return JSON.stringify({ ...event, x: undefined, y: undefined });
}

/**
 * `confirmed` are the events confirmed since the last call, and `predicted` all that are expected
 * after them. `now` is in ticks.
 */
export function takeFreshEvents(
  guessed: Guessed[],
  { confirmed, predicted }: { confirmed: GameEvent[]; predicted: GameEvent[] },
  now: number,
): GameEvent[] {
  const unmatched = guessed.splice(0);
  const isFresh = (key: string) => {
    const index = unmatched.findIndex((it) => it.key === key);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  };
  const fresh = [...confirmed, ...predicted].filter((event) => isFresh(keyOf(event)));
  guessed.push(
    ...predicted.map((event) => ({ key: keyOf(event), expectedAt: now })),
    // An event that a correction has removed may still happen a little later, so it is remembered
    // for a while.
    ...unmatched.filter((it) => now - it.expectedAt < WINDOW_TICKS),
  );
  return fresh;
}
