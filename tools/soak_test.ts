import assert from "node:assert/strict";
import { runProgram } from "../testing/command.ts";

Deno.test("a short soak finds no exception and no growth in memory", async () => {
  const { status, out, error } = await runProgram(Deno.execPath(), ["task", "soak", "0.005"]);
  assert.equal(status, 0, error);
  assert.match(out, /^5\d{4} ticks in .* 200 damaged files accepted .* 300 steps in the app/m);
});
