/**
 * A game's ticks as key strokes: which key, when, and for how long. A person changes a key on about
 * one tick in six, so this is far shorter than a word for each tick, and it compresses well.
 */
import { type Button, BUTTONS, type Input, MAX_BUTTONS } from "./input.ts";

export interface Stroke {
  player: number;
  button: Button;
  /** The tick at which it begins. */
  start: number;
  /** For how many ticks it is held. A tap is 0. */
  length: number;
  /** Whether its first tick counts as a press. A hold that is inferred from repeats has none. */
  isPressed: boolean;
}

/** In the order in which they begin. Each tick is a list of its players' inputs. */
export function strokesOf(ticks: readonly (readonly Input[])[]): Stroke[] {
  const strokes: Stroke[] = [];
  const holds: Stroke[][] = [];
  for (const [start, inputs] of ticks.entries()) {
    for (const [player, { held, pressed }] of inputs.entries()) {
      // The order of held keys matters. A key that changes its place in that order starts a new
      // stroke.
      const kept: Stroke[] = [];
      for (const hold of holds[player] ?? []) {
        if (hold.button !== held[kept.length]) continue;
        hold.length++;
        kept.push(hold);
      }
      const fresh = held.slice(kept.length);
      const begin = (button: Button, length: number, isPressed: boolean) => {
        const stroke = { player, button, start, length, isPressed };
        strokes.push(stroke);
        if (length > 0) kept.push(stroke);
      };
      for (const button of pressed) {
        begin(button, button === fresh[0] && fresh.shift() ? 1 : 0, true);
      }
      for (const button of fresh) begin(button, 1, false);
      holds[player] = kept;
    }
  }
  return strokes;
}

/** The reverse of `strokesOf`, for `count` ticks. Throws if a tick has more keys than can be. */
export function* ticksOf(strokes: Stroke[], players: number, count: number): Generator<Input[]> {
  let active: Stroke[] = [];
  let next = 0;
  for (let tick = 0; tick < count; tick++) {
    active = active.filter((it) => tick < it.start + it.length);
    while (strokes[next]?.start === tick) active.push(strokes[next++]);
    yield Array.from({ length: players }, (_, player) => {
      const own = active.filter((it) => it.player === player);
      const held = own.filter((it) => it.length > 0).map((it) => it.button);
      const pressed = own.filter((it) => it.start === tick && it.isPressed).map((it) => it.button);
      if (Math.max(held.length, pressed.length) > MAX_BUTTONS) throw new Error("too many keys");
      return { held, pressed };
    });
  }
}

/**
 * The strokes as three lists of numbers: their keys, the ticks between their starts, and their
 * lengths. Each list has its own usual values, so they compress best apart.
 */
export function listsOf(strokes: Stroke[]): number[][] {
  return [
    strokes.map((it) =>
      (2 * it.player + +!it.isPressed) * BUTTONS.length + BUTTONS.indexOf(it.button)
    ),
    strokes.map((it, index) => it.start - (strokes[index - 1]?.start ?? 0)),
    strokes.map((it) => it.length),
  ];
}

/** The reverse of `listsOf`. */
export function strokesIn([keys, gaps, lengths]: number[][]): Stroke[] {
  let start = 0;
  return keys.map((key, index) => {
    const kind = Math.floor(key / BUTTONS.length);
    start += gaps[index];
    const button = BUTTONS[key % BUTTONS.length];
    return { player: kind >> 1, button, start, length: lengths[index], isPressed: kind % 2 === 0 };
  });
}
