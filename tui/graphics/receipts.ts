/**
 * Keeps pictures from piling up on a slow link. SSH takes megabytes without making a write wait, so
 * frames end with a question, whose answer shows that the terminal has drawn them.
 */

export const ASK_RECEIPT = "\x1b[5n";
export const RECEIPT = "\x1b[0n";

/**
 * In bytes. A receipt is asked for only once `batch` bytes have been sent, since each receipt wakes
 * the program. Frames are skipped while more than `most` bytes are unconfirmed.
 */
const LIMITS = { quick: { batch: 3000, most: 8000 }, slow: { batch: 500, most: 2000 } };
/** A frame that has taken this long shows that the link is slow, or that it has stalled. */
const SLOW_MS = 400;
const STALL_MS = 1000;
/** After this long, a receipt is taken to be lost. */
const RECEIPT_PATIENCE_MS = 5000;

export interface Receipts {
  /** Counts a frame, and says whether to ask for a receipt after it. */
  sent(bytes: number, now: number): boolean;
  received(now: number): void;
  /** Whether any frame has been slow to arrive. */
  isSlow(): boolean;
  /** Whether any receipt is still expected. */
  areDue(now: number): boolean;
  /** Whether the next frame should be skipped. */
  isBehind(now: number): boolean;
  /** Whether the game should stand still, since the player can't see it. */
  isStalled(now: number): boolean;
}

export function createReceipts(): Receipts {
  const frames: { bytes: number; time: number }[] = [];
  let uncounted = 0;
  let isSlow = false;
  const limits = () => isSlow ? LIMITS.slow : LIMITS.quick;

  function areDue(now: number) {
    if (frames.length > 0 && now - frames.at(-1)!.time > RECEIPT_PATIENCE_MS) frames.length = 0;
    return frames.length > 0;
  }

  function isBehind(now: number) {
    return areDue(now) && frames.reduce((sum, frame) => sum + frame.bytes, 0) > limits().most;
  }

  return {
    sent(bytes, time) {
      uncounted += bytes;
      if (uncounted < limits().batch) return false;
      frames.push({ bytes: uncounted, time });
      uncounted = 0;
      return true;
    },
    received(now) {
      const frame = frames.shift();
      if (frame && now - frame.time > SLOW_MS) isSlow = true;
    },
    isSlow: () => isSlow,
    areDue,
    isBehind,
    isStalled: (now) => isBehind(now) && now - frames[0].time > STALL_MS,
  };
}
