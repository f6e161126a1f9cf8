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
  /** Whether it fires at where a moving tank is going to be. */
  leadsShots: boolean;
  /** Whether it keeps out of the line that the other player is aiming along. */
  avoidsAim: boolean;
}

/** Hard has the eyes and hands of a quick person: 250 ms late, and six keys a second. */
export const LEVELS: Record<Difficulty, Level> = {
  easy: { lag: 30, pressGap: 18, holdsKeys: false, banks: 2, leadsShots: false, avoidsAim: false },
  normal: { lag: 21, pressGap: 13, holdsKeys: true, banks: 3, leadsShots: false, avoidsAim: false },
  hard: { lag: 15, pressGap: 10, holdsKeys: true, banks: 9, leadsShots: true, avoidsAim: true },
};
