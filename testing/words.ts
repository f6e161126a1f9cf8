/** The check that every test makes of every screen that it sees. */
import assert from "node:assert/strict";

/** A bot's author is told "…, not undefined" when the bot gives nothing, and that is meant. */
const LEAKED_VALUE = /(?<!, not )undefined|NaN|\[object/;

/** Fails if a value that was missing, or was never text, has got into a screen's words. */
export function assertNoLeakedValue(text: string): void {
  assert.ok(!LEAKED_VALUE.test(text), `a value has leaked into the words: ${text}`);
}
