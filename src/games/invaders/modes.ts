/** The numbers in which the two modes differ, for the rules that they share. */
import type { InvadersMode } from "./state.ts";

interface Tuning {
  /** Rows from the top of one alien to the top of the next. */
  rowPitch: number;
  /** Rows that the aliens drop at a side. */
  drop: number;
  /** Ticks for an alien's shot to fall a row. */
  fallTicks: number;
  /** Ticks for the laser to climb a row. */
  climbTicks: number;
  /** The least ticks from one laser to the next. */
  reloadTicks: number;
  /** What an alien is worth, by shape. */
  points: readonly [number, number, number];
}

/**
 * In arcade mode the aliens stay on even rows. A terminal draws two rows in each line of text, and
 * this keeps every alien looking the same.
 */
export const MODES: Record<InvadersMode, Tuning> = {
  classic: {
    rowPitch: 3,
    drop: 1,
    fallTicks: 6,
    climbTicks: 3,
    reloadTicks: 0,
    points: [10, 10, 10],
  },
  arcade: {
    rowPitch: 4,
    drop: 2,
    fallTicks: 4,
    climbTicks: 1,
    reloadTicks: 24,
    points: [30, 20, 10],
  },
};
