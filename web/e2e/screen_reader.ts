/** A player who can't see the page, and knows only what a virtual screen reader has said. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { eventually } from "../../testing/wait.ts";
import type { Player } from "./player.ts";

const READER = import.meta.resolve("@guidepup/virtual-screen-reader/browser.js");

export async function listenTo(player: Player) {
  const { page } = player;
  const source = await Deno.readTextFile(fileURLToPath(READER));
  const { code } = await transform(source, { format: "iife", globalName: "globalThis.reader" });
  await page.evaluate(`${code}; reader.virtual.start({ container: document.body })`);
  /** How many phrases had been spoken at the latest key. */
  let before = 0;
  const log = (): Promise<string[]> => page.evaluate(() => reader.virtual.spokenPhraseLog());
  // A live region that has been emptied is logged too, though nothing is spoken.
  const heard = async () =>
    (await log()).slice(before).filter((it) => it !== "polite: ").join("\n");

  return {
    heard,
    async press(...keys: string[]) {
      before = (await log()).length;
      for (const key of keys) await page.keyboard.press(key);
    },
    /**
     * Has the reader say what has the focus. A real one does so whenever a grid's cursor moves, but
     * this one only after a key of its own, so it is given a key that does nothing.
     */
    async readFocus() {
      await player.settle();
      await page.evaluate(() => reader.virtual.press("Shift"));
    },
    /** Waits for words to be spoken since the latest key. */
    hears: (words: RegExp) =>
      eventually(async () => {
        const text = await heard();
        return text.match(words) ?? assert.fail(`expected to hear ${words} in: ${text}`);
      }),
  };
}
