import assert from "node:assert/strict";
import { GAME_IDS } from "../../src/app/games.ts";
import { crawl } from "../../testing/crawl.ts";
import { createMouse } from "../input/mouse.ts";
import { createCanvas } from "../output/canvas.ts";
import { drawFrame } from "../views/frame.ts";
import { loadView } from "../views/scenes.ts";
import { buttonsOf, lookAt, SITUATIONS } from "./situations.ts";

await Promise.all(GAME_IDS.map(loadView));

/** Someone at a terminal who double-clicks everything. */
function doubleClicker({ player, wait, leave }) {
  const mouse = createMouse();
  const canvas = createCanvas({ width: 100, height: 36 });
  let time = 0;

  function targets() {
    drawFrame(canvas, player.view, { colours: 256, ascii: false });
    return canvas.targets;
  }
  const targetOf = ({ id }) => targets().find((it) => it.id === id);

  /** Says whether the click had any effect. */
  async function click(place) {
    const events = ["down", "up"].map((phase) => mouse({ phase, ...place }, targets()));
    const used = events.filter((it) => it && player.handle({ ...it, tap: { ...it.tap, time } }));
    await player.settle();
    return used.length > 0;
  }

  return {
    leave,
    look: () => lookAt(player, buttonsOf(player.view).filter(targetOf)),
    async work(label) {
      const { id } = buttonsOf(player.view).find((it) => it.label === label);
      const { x, y, width } = targetOf({ id });
      const place = { x: x + (width >> 1), y };
      const { routes } = player.view;
      const where = `${label} at ${routes.at(-1)}`;
      time += 1000;
      assert.ok(await click(place), `${where} ignored a single click`);

      time += 200;
      const under = createMouse()({ phase: "down", ...place }, targets());
      const isSameButton = under?.id === id && player.view.routes.length === routes.length;
      const counted = await click(place);
      assert.ok(isSameButton || !counted, `${where} also worked ${under?.id ?? "the board"}`);
      await wait(100);
    },
  };
}

Deno.test("a double click on any button of any screen works nothing but that button", async () => {
  const { worked, missed } = await crawl(
    SITUATIONS.map((it) => async () => doubleClicker(await it())),
  );
  assert.deepEqual(missed, []);
  for (const label of ["Delete", "Draw", "Accept the draw", "Retry stage", "Play from here"]) {
    assert.ok(worked.some((it) => it.includes(`: ${label}`)), label);
  }
});
