import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createCanvas } from "./canvas.ts";
import { widthOf, wrap, write } from "./text.ts";

function written(text, room) {
  const canvas = createCanvas({ width: 12, height: 1 });
  write(canvas, 0, 0, text, 0, room);
  return canvas.glyphs.join("").trimEnd();
}

Deno.test("text is measured in cells", () => {
  const texts = ["abc", "世界", "e\u0301", "😀", "👩‍👩‍👧", "\x1b\u202e\x9b"];
  assert.deepEqual(texts.map(widthOf), [3, 4, 1, 2, 2, 0]);
});

Deno.test("what would steer the terminal is left out, and markup is plain text", () => {
  assert.equal(written("\x1b[2J\x07%s^r"), "[2J%s^r");
});

Deno.test("text too long for its room ends in an ellipsis, and no character is halved", () => {
  assert.equal(written("Labyrinth", 5), "Laby…");
  assert.equal(written("世界世界", 4), "世 …");
});

Deno.test("a paragraph breaks at spaces, and a long path anywhere", () => {
  assert.deepEqual(wrap("Saved to /a/long/path", 8), ["Saved to", "/a/long/", "path"]);
});

Deno.test("the last line allowed takes the rest, so that it is seen to be cut", () => {
  assert.deepEqual(wrap("one two three four", 5, 2), ["one", "two three four"]);
  assert.deepEqual(wrap("one", 5, 0), []);
});

Deno.test("wrapped lines fit their room and lose nothing but spaces", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "世", "é"), size: "medium" });
  const property = fc.property(text, fc.integer({ min: 2, max: 20 }), (text, room) => {
    const lines = wrap(text, room);
    assert.ok(lines.every((line) => widthOf(line) <= room));
    assert.equal(lines.join("").replaceAll(" ", ""), text.replaceAll(" ", ""));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
