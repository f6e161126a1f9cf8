import assert from "node:assert/strict";
import { lettering } from "./digits.ts";

Deno.test("lettering has a colour for each row, and a shadow under each stroke", () => {
  assert.deepEqual(lettering("10", "YyoOR"), [
    ".Y..YYY",
    "yy..yKy",
    "Ko..o.o",
    ".O..O.O",
    "RRR.RRR",
    "KKK.KKK",
  ]);
});

Deno.test("no two figures look the same", () => {
  const shapes = [..."0123456789GO"].map((it) => lettering(it, "WWWWW").join());
  assert.equal(new Set(shapes).size, shapes.length);
});
