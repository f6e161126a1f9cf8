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
/** A thumb that has rested for this long has stopped playing. */
const REST_MS = 1000;
/** Someone who is still tapping an offer this long after the result wants that offer. */
const IMPATIENT_MS = 4000;
/** This many presses of the touch controls show where the thumbs play. */
const KEPT_PRESSES = 20;

export interface TapGuard {
  /** The latest tap that counted, what it landed on, and when the app got it. */
  first?: { tap: Tap; screen?: Screen; target: string; at: number };
  /** The latest presses of the touch controls, newest first. */
  presses?: Tap[];
  /** When a thumb last landed on the touch controls, left them, or tapped an offer from habit. */
  playedAt?: number;
}

/** Takes each event in turn, before it has any effect. `screen` is the one that would get it. */
export function isStrayTap(
  guard: TapGuard,
  event: AppEvent,
  screen: Screen | undefined,
  now: number,
): boolean {
  if (event.type === "pad") {
    if (event.tap && event.phase !== "repeat") guard.playedAt = now;
    if (event.tap && event.phase === "down") {
      guard.presses = [event.tap, ...guard.presses ?? []].slice(0, KEPT_PRESSES);
    }
    return event.phase !== "up" && isStrayOnPad(guard, event.tap, now);
  }
  if (!isTapEvent(event)) return false;
  if (isHabit(guard, event, screen, now)) return true;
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
  return second.time - first.time < DOUBLE_TAP_MS && isSamePlace(first, second);
}

function isSamePlace(first: Tap, second: Tap): boolean {
  return Math.abs(second.x - first.x) <= second.slop.x &&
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
 * Whether a tap on one of a result's offers was meant for the game. After a loss the offers stand
 * where Respawn stood, and in a small window they take the place of the touch controls. Such taps are
 * ignored until the tapping has stopped, and while a loss is being read. Any other tap counts at once.
 */
function isHabit(
  guard: TapGuard,
  event: TapEvent,
  screen: Screen | undefined,
  now: number,
): boolean {
  const result = screen?.result?.();
  if (!result || event.type !== "choose") return false;
  const offer = screen!.play!().offers.findIndex((it) => it.id === event.id);
  const { tap } = event;
  const isOnControls = tap && guard.presses?.some((it) => isSamePlace(it, tap));
  if (offer < 0 || !isOnControls && !result.isLoss) return false;

  const shownMs = now - result.shownAt;
  // A thumb that is still firing may be let through to Retry, the first offer, but never to Leave.
  if (shownMs >= IMPATIENT_MS && (offer === 0 || !isOnControls)) return false;
  const restedMs = now - Math.max(result.shownAt, guard.playedAt ?? -Infinity);
  const hasRested = restedMs >= (isOnControls ? REST_MS : DOUBLE_TAP_MS);
  if (hasRested && (!result.isLoss || shownMs >= READING_MS)) return false;
  guard.playedAt = now;
  return true;
}
