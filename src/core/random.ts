/** Seeded random numbers in 32-bit integer arithmetic, so every JavaScript engine agrees. */

/** Anything that carries a generator. A game's state does, so that a save holds it too. */
export interface Dice {
  /** The generator's whole state: an unsigned 32-bit integer. Any such value is a good seed. */
  random: number;
}

export const MAX_SEED = 0xffff_ffff;

/** A whole number from 0 to `sides - 1`. A counter in steps of 2³²/φ, then an avalanche mix. */
export function roll(dice: Dice, sides: number): number {
  let mixed = dice.random = (dice.random + 0x9e37_79b9) >>> 0;
  mixed = Math.imul(mixed ^ mixed >>> 16, 0x85eb_ca6b);
  mixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2_ae35);
  return ((mixed ^ mixed >>> 16) >>> 0) % sides;
}

/** One of `choices`, which must not be empty. */
export function pick<T>(dice: Dice, choices: readonly T[]): T {
  return choices[roll(dice, choices.length)];
}

/**
 * Recovers the seed that `dice` started from. `fromZero` must have started from 0 and been rolled
 * the same number of times. The generator is a counter, so the seed is the difference between the
 * two.
 */
export function seedOf(dice: Dice, fromZero: Dice): number {
  return (dice.random - fromZero.random) >>> 0;
}
