/** The generator's random choices. */
import { type Dice, roll } from "../../../core/random.ts";

/** A whole number from `low` to `high`, both included. */
export function between(dice: Dice, low: number, high: number): number {
  return low + roll(dice, high - low + 1);
}

export function oneIn(dice: Dice, odds: number): boolean {
  return roll(dice, odds) === 0;
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(roll(dice, left.length), 1)[0]);
}

/** Dice that depend on all of some numbers. Neighbouring numbers give unrelated dice. */
export function diceFor(...numbers: number[]): Dice {
  const mix = (random: number, number: number) => roll({ random: random ^ number }, 2 ** 32);
  return { random: numbers.reduce(mix, 0) };
}
