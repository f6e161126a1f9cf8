import assert from "node:assert/strict";
import { cover, paint, resize } from "./drawing.ts";

const mapOf = (picture) => picture.split(" ").map((row) => [...row].map(Number));
const EMPTY = "00000 00000 00000 00000";

function drawn(picture, tool, [x1, y1, x2, y2], cell = 5, symmetry = "off") {
  const map = mapOf(picture);
  const cells = cover(map, tool, { x: x1, y: y1 }, { x: x2, y: y2 });
  return paint(map, cells, cell, symmetry).map((row) => row.join("")).join(" ");
}

Deno.test("each tool covers its cells", () => {
  assert.equal(drawn(EMPTY, "line", [3, 3, 0, 0]), "50000 05000 00500 00050");
  assert.equal(drawn(EMPTY, "rectangle", [3, 2, 0, 0]), "55550 50050 55550 00000");
  assert.equal(
    drawn("00400 00400 44000 00000", "fill", [0, 0, 0, 0], 8),
    "88400 88400 44000 00000",
  );
});

Deno.test("symmetry reflects a mirror as well as its place", () => {
  assert.equal(drawn(EMPTY, "brush", [0, 0, 0, 0], 6, "↔"), "60007 00000 00000 00000");
  assert.equal(drawn(EMPTY, "brush", [0, 0, 0, 0], 6, "↔↕"), "60007 00000 00000 70006");
  assert.equal(drawn(EMPTY, "brush", [0, 0, 0, 0], 6, "turn"), "60000 00000 00000 00006");
  assert.equal(drawn(EMPTY, "brush", [2, 0, 2, 0], 6, "↔"), "00600 00000 00000 00000");
});

Deno.test("resizing keeps the top left", () => {
  assert.deepEqual(resize(mapOf("12 34"), { width: 3, height: 1 }), mapOf("120"));
});
