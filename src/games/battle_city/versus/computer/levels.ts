/** What sets the computer's levels apart. They all see the same things. Times are in ticks. */
import type { Difficulty } from "../../kinds.ts";

export interface Level {
  /** How late it sees the other player. */
  lag: number;
  /** The least time from one key press to the next. */
  pressGap: number;
  /** Whether it holds a key down on a straight run. If not, it taps for each cell. */
  holdsKeys: boolean;
  /** The most mirrors that it plans a shot round. */
  banks: number;
  /** How many cells it keeps from a tank that has a shield. */
  berth: number;
  /** Whether it goes round to the other player's side, and doesn't meet them head-on. */
  flanks: boolean;
  /** Whether it fires at where a moving tank is going to be. */
  leadsShots: boolean;
  /** Whether it keeps out of the line that the other player is aiming along. */
  avoidsAim: boolean;
}

/** Hard has the eyes and hands of a quick person: 250 ms late, and six keys a second. */
export const LEVELS: Record<Difficulty, Level> = {
  easy: {
    lag: 30,
    pressGap: 18,
    holdsKeys: false,
    banks: 2,
    berth: 0,
    flanks: false,
    leadsShots: false,
    avoidsAim: false,
  },
  normal: {
    lag: 22,
    pressGap: 14,
    holdsKeys: true,
    banks: 3,
    berth: 6,
    flanks: true,
    leadsShots: false,
    avoidsAim: false,
  },
  hard: {
    lag: 15,
    pressGap: 10,
    holdsKeys: true,
    banks: 9,
    berth: 10,
    flanks: true,
    leadsShots: true,
    avoidsAim: true,
  },
};
