import assert from "node:assert/strict";
import { createMouse } from "./mouse.ts";

const BOARD = {
  x: 10,
  y: 2,
  width: 8,
  height: 4,
  cell: { width: 4, height: 2 },
  first: { x: 5, y: 0 },
};
const ITEM = { x: 0, y: 0, width: 9, height: 1, id: "Music" };
const TARGETS = [BOARD, ITEM, { ...ITEM, x: 4, width: 2, by: -1 }];

Deno.test("a click chooses the topmost item once, as the button goes down", () => {
  const mouse = createMouse();
  const choice = { type: "choose", id: "Music", by: -1 };
  assert.partialDeepStrictEqual(mouse({ phase: "down", x: 5, y: 0 }, TARGETS), choice);
  assert.equal(mouse({ phase: "up", x: 5, y: 0 }, TARGETS), undefined);
  assert.equal(mouse({ phase: "down", x: 9, y: 0 }, TARGETS), undefined);
});

Deno.test("a drag stays with a scrolled board, in its cells, even outside it", () => {
  const mouse = createMouse();
  const cellAt = (phase, x, y) => mouse({ phase, x, y }, TARGETS);
  assert.partialDeepStrictEqual(cellAt("down", 15, 5), { type: "cell", phase: "down", x: 6, y: 1 });
  assert.partialDeepStrictEqual(cellAt("drag", 5, 0), { type: "cell", phase: "drag", x: 3, y: -1 });
});
