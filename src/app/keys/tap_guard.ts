/**
 * Decides which clicks and taps were not meant for what they landed on. The rule is the same for a
 * finger, a browser's mouse and a terminal's mouse.
 *
 * The second tap of a double tap counts only if it lands on the same thing as the first. So a value
 * or a replay can be stepped as fast as a finger goes, but the second tap never works a screen that
 * the first one opened, or a button that has taken the first one's place.
 */
import { type AppEvent, isTapEvent, type Tap, type TapEvent } from "../events.ts";
import { idOf, type Screen } from "../screen.ts";

/** Two taps in one place within this time are a double tap. It is the usual double-click time. */
const DOUBLE_TAP_MS = 500;
/** How long it takes to notice a result. Keys and taps from before then were meant for the game. */
export const READING_MS = 1500;

export interface TapGuard {
  /** The latest tap that counted, what it landed on, and when the app got it. */
  first?: { tap: Tap; screen?: Screen; target: string; at: number };
  /** When the touch controls were last tapped, or an offer was tapped too soon after a result. */
  hastyAt?: number;
  /** When a thumb was last on the touch controls. */
  thumbAt?: number;
}

/** Takes each event in turn, before it has any effect. `screen` is the one that would get it. */
export function isStrayTap(
  guard: TapGuard,
  event: AppEvent,
  screen: Screen | undefined,
  now: number,
): boolean {
  if (event.type === "pad") {
    if (event.touch) guard.thumbAt = now;
    if (event.touch && event.phase === "down") guard.hastyAt = now;
    return event.phase !== "up" && isStrayOnPad(guard, event.tap, now);
  }
  if (!isTapEvent(event)) return false;
  if (event.type === "choose" && isTooSoonAfterResult(guard, event.id, screen, now)) return true;
  const { tap } = event;
  if (!tap) return false;
  const { first } = guard;
  const target = targetOf(event, screen);
  const isSameTarget = first?.screen === screen && first?.target === target;
  if (first && isDoubleTap(first.tap, tap) && !isSameTarget) return true;
  guard.first = { tap, screen, target, at: now };
  return false;
}

/**
 * Whether a touch on the pad is the second half of a double tap on a button that the pad has
 * replaced. A thumb that stays down is meant for the pad, so it counts once the time for a double
 * tap is over.
 */
function isStrayOnPad({ first }: TapGuard, tap: Tap | undefined, now: number): boolean {
  if (!first || !tap || tap.time === first.tap.time) return false;
  return now - first.at < DOUBLE_TAP_MS && isDoubleTap(first.tap, tap);
}

function isDoubleTap(first: Tap, second: Tap): boolean {
  return second.time - first.time < DOUBLE_TAP_MS &&
    Math.abs(second.x - first.x) <= second.slop.x &&
    Math.abs(second.y - first.y) <= second.slop.y;
}

/**
 * Identifies what a tap landed on. A whole board is one target, and so is the time bar. A button
 * whose label has changed is a different target.
 */
function targetOf(event: TapEvent, screen: Screen | undefined): string {
  if (event.type !== "choose") return event.type;
  const label = screen?.items().find((item) => idOf(item) === event.id)?.label;
  return JSON.stringify([event.id, label]);
}

/**
 * A result's offers can appear under a finger that is still playing. After a loss they stand where
 * Respawn stood, and in a small window they take the place of the touch controls. In both cases they
 * ignore taps while the result is being read, and then until the tapping has stopped.
 */
function isTooSoonAfterResult(
  guard: TapGuard,
  id: string,
  screen: Screen | undefined,
  now: number,
): boolean {
  const result = screen?.result?.();
  if (!result || !screen?.play?.().offers.some((it) => it.id === id)) return false;
  const wasUsingThumbs = result.shownAt - (guard.thumbAt ?? -Infinity) < READING_MS;
  if (!result.isLoss && !wasUsingThumbs) return false;
  const isStillTapping = now - (guard.hastyAt ?? -Infinity) < DOUBLE_TAP_MS;
  if (now - result.shownAt >= READING_MS && !isStillTapping) return false;
  guard.hastyAt = now;
  return true;
}
