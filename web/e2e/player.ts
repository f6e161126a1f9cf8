/** Someone at a page: what they can do, and what they can see. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Point } from "../../src/core/grid.ts";
import { eventually } from "../../testing/wait.ts";
import { assertNoLeakedValue } from "../../testing/words.ts";

const BLANK = "about:blank";

/** Without a seed each run would be another game, and one in five might lose a life too soon. */
export function seeded(address: string): string {
  const url = new URL(address);
  if (!url.searchParams.has("seed")) url.search += `${url.search && "&"}seed=1`;
  return url.href;
}

export type Player = ReturnType<typeof playerAt>;

export function playerAt(page: Page, site: string, touches: boolean) {
  const top = page.locator(".menu, main:not([inert])");

  const player = {
    page,

    /** Loads the page afresh at an address such as `?debug#/invaders`. */
    async visit(address: string) {
      // Going straight to another `#` of the same page would not load it.
      if (page.url() !== BLANK) await page.goto(BLANK);
      await page.goto(seeded(site + address));
      await player.settle();
    },

    /** Waits for a menu or a field, and for the page to have drawn all that has happened. */
    async settle() {
      const text = await page.evaluate(async () => {
        const has = (selector: string) => document.querySelector(selector) !== null;
        do await new Promise(requestAnimationFrame); while (
          has(".waiting") || !has(".menu, .stage .pixels, .stage .board")
        );
        return document.getElementById("page")!.textContent;
      });
      assertNoLeakedValue(text);
    },

    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
      await player.settle();
    },

    async hold(key: string, meanwhile: () => Promise<void>) {
      await page.keyboard.down(key);
      await meanwhile();
      await page.keyboard.up(key);
    },

    /** Clicks or taps buttons, each by how its name begins. */
    async choose(...names: string[]) {
      for (const name of names) {
        const starting = new RegExp(`^${RegExp.escape(name)}(?![:\\w])`);
        const button = top.getByRole("button", { name: starting }).first();
        await (touches ? button.tap() : button.click());
        await player.settle();
      }
    },

    /** Waits for words to be anywhere on the page. */
    sees: (words: string | RegExp) =>
      eventually(async () => {
        const text = await page.locator("#page").textContent() ?? "";
        const found = typeof words === "string" ? text.includes(words) : words.test(text);
        assert.ok(found, `expected ${words} in: ${text}`);
        assertNoLeakedValue(text);
      }),

    isAt: (route: RegExp) => eventually(() => assert.match(new URL(page.url()).hash, route)),

    /** A value in the sidebar, by its label. */
    stat: (label: string) => page.locator(`.stats dt:text-is("${label}") + dd`).textContent(),

    /** Moves the page's driven clock on. */
    async wait(seconds: number, hertz = 20) {
      await page.evaluate(
        ([frames, hertz]) => pageClock.run(frames, hertz),
        [Math.round(seconds * hertz), hertz],
      );
    },

    /** Moves the driven clock on until the words are seen. */
    playsUntil: (words: string) =>
      eventually(async () => {
        await player.wait(2);
        const text = await page.locator("#page").textContent() ?? "";
        assert.ok(text.includes(words), `expected ${words} in: ${text}`);
      }),

    /** Holds fire, with a thumb or with Space, until the words are seen. */
    async firesUntil(words: string) {
      if (!touches) return player.hold("Space", () => player.playsUntil(words));
      const touch = await player.fingers();
      await touch(await player.placeOn(".fire"));
      await player.playsUntil(words);
      await touch();
    },

    /** A place on an element, as parts of its width and height. */
    async placeOn(selector: string, across = 0.5, down = 0.5): Promise<Point> {
      const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
      return { x: x + across * width, y: y + down * height };
    },

    /** The middle of a square of Castle's board, such as `c8`. */
    square: (name: string) => player.placeOn(`[role=gridcell][aria-label^="${name},"]`),

    /**
     * Gives the function that sets where fingers are, in the order in which they landed. With fewer
     * places than before, the latest fingers lift.
     */
    async fingers() {
      const session = await page.context().newCDPSession(page);
      let down: (Point & { id: number })[] = [];
      return async (...places: Point[]) => {
        const points = places.map((place, id) => ({ ...place, id }));
        const lifted = down.slice(points.length);
        const type = points.length > down.length ? "touchStart" : "touchMove";
        down = points;
        await session.send(
          "Input.dispatchTouchEvent",
          lifted.length > 0
            ? { type: "touchEnd", touchPoints: lifted }
            : { type, touchPoints: points },
        );
        await player.settle();
      };
    },

    /** Draws a mouse or a finger through some places. One place is a click or a tap. */
    async stroke(...places: Point[]) {
      if (touches) {
        const touch = await player.fingers();
        for (const place of places) await touch(place);
        return await touch();
      }
      for (const [index, { x, y }] of places.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
      await player.settle();
    },

    /** The text of the file that a button downloads. */
    async download(button: string) {
      const [file] = await Promise.all([page.waitForEvent("download"), player.choose(button)]);
      return Deno.readTextFile(await file.path());
    },

    /** The state of the game in play, by way of the pause menu. */
    async exportSave() {
      await player.choose("Pause");
      const save = JSON.parse(await player.download("Export save"));
      await player.choose("Resume");
      return save;
    },

    async pick(button: string, path: string) {
      const [picker] = await Promise.all([page.waitForEvent("filechooser"), player.choose(button)]);
      await picker.setFiles(path);
    },

    async drop(name: string, text: string) {
      await page.evaluate(([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, [name, text]);
    },
  };
  return player;
}
