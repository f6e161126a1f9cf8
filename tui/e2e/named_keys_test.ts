import assert from "node:assert/strict";
import { crawl } from "../../testing/crawl.ts";
import { tempFolder } from "../../testing/folder.ts";
import { createDecoder } from "../input/decode.ts";
import { bytesOf, keysIn } from "./key_labels.ts";
import { KEY_TOURS } from "./key_tours.ts";
import { buttonsOf, lookAt, SITUATIONS } from "./situations.ts";

for (const [title, { start, steps }] of Object.entries(KEY_TOURS)) {
  Deno.test(`in a pty, each key of the page "${title}" does what it says`, async () => {
    using folder = tempFolder();
    await using stack = new AsyncDisposableStack();
    const game = await start(folder, stack);
    for (const [index, [key, effect, { isRepeated, when } = {}]] of steps.entries()) {
      if (when) await game.until(() => when(game), `the moment for ${key}, step ${index}`);
      const hasHappened = effect?.(game);
      const what = `the effect of ${key}, step ${index}`;
      if (effect) await game.until(() => !hasHappened(), `the time for ${what}`);
      if (isRepeated) await game.pressUntil(bytesOf(key), hasHappened);
      else await Promise.all([game.press(bytesOf(key)), effect && game.until(hasHappened, what)]);
    }
  });
}

/** What a player can see, without the ids that differ from one app to another. */
function sightOf({ view }) {
  return JSON.parse(JSON.stringify(view), (key, value) => {
    if (key === "selected" || key === "invitation") return undefined;
    return typeof value === "string"
      ? value.replace(/\/tmp\/[^/]+|\b0000\w+|[0-9a-f]{8,}/g, "ID")
      : value;
  });
}

/** Two apps in step. One is clicked, and the other is sent the key that the button names. */
function twins(clicked, typed) {
  const decode = createDecoder();
  return {
    leave: () => [clicked, typed].forEach((it) => it.leave()),
    look() {
      const { route, view: { menu } } = clicked.player;
      if (/\/help\b/.test(route)) assertToured(menu);
      return lookAt(clicked.player);
    },
    async work(label) {
      const where = `${label} at ${clicked.player.route}`;
      for (const { player, wait } of [clicked, typed]) {
        const { id, hint } = buttonsOf(player.view).find((it) => it.label === label);
        const isTyped = player === typed.player && hint;
        if (isTyped) assert.ok(bytesOf(hint), `${where} names ${hint}, which is no key`);
        for (const event of isTyped ? decode(bytesOf(hint)) : [{ type: "choose", id }]) {
          await player.send(event);
        }
        await wait(200);
      }
      assert.deepEqual(sightOf(typed.player), sightOf(clicked.player), where);
    },
  };
}

function assertToured({ title, table = [] }) {
  const pressed = KEY_TOURS[title]?.steps.filter(([, effect]) => effect).map(([key]) => key);
  const untried = table.flatMap(([keys]) => keysIn(keys)).filter((key) => !pressed?.includes(key));
  assert.deepEqual(untried, [], `the page "${title}" names ${untried}, which its tour must try`);
}

Deno.test("the key of any button does what a click does, and every page of keys has a tour", async () => {
  const { missed } = await crawl(SITUATIONS.map((it) => async () => twins(await it(), await it())));
  assert.deepEqual(missed, []);
});
