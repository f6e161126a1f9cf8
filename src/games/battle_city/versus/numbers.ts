/** The numbers of versus. Times are in ticks. */
import { TICKS_PER_SECOND as SECOND } from "../../../core/clock.ts";
import { DIRECTIONS } from "../../../core/grid.ts";
import type { StepTiming } from "../../../core/stride.ts";
import { COUNTDOWN_TICKS } from "../state.ts";

export const ROUNDS_TO_WIN = 3;
/** Drawn rounds count for nobody, so a match stops after this many, and whoever leads wins it. */
export const MOST_ROUNDS = 9;

/** Each player's lives in a round. */
export const ROUND_LIVES = 3;
/** From a tank's destruction to its return. */
export const RETURN_TICKS = 2 * SECOND;

/** The hits that destroy a base. A tank crosses an arena in three seconds, so one would be too few. */
export const BASE_ARMOUR = 5;
/** How long a base is shielded after each hit. */
export const BASE_SHIELD_TICKS = 2 * SECOND;

/** A held key drives more slowly than in a stage, or a tank would all but keep up with a bullet. */
export const TANK_PACE: StepTiming = { ways: DIRECTIONS, delay: 8, gap: 6 };
/** The ticks between a bullet's steps. It is slower than in a stage, so that it can be dodged. */
export const BULLET_PACE = { plain: 3, fast: 2 };

/** The tick of a round at which the arena starts to open up. */
export const OPENING_TICK = COUNTDOWN_TICKS + 60 * SECOND;

/** How much of the end of a round is shown again, in slow motion. */
export const REPLAYED_TICKS = 2 * SECOND;
export const REPLAY_SLOWNESS = 2;
/** The wait between the end of a round and its slow replay, while the last explosion is seen. */
export const REPLAY_DELAY_TICKS = 0.75 * SECOND;
/** From the end of a round to the next, or to the end of the match. */
export const PAUSE_TICKS = REPLAY_DELAY_TICKS + REPLAYED_TICKS * REPLAY_SLOWNESS;
