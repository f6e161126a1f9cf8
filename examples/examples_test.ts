import assert from "node:assert/strict";
import { runProgram, tricadeJson } from "../testing/command.ts";

const play = (line, bot) =>
  tricadeJson("autoplay", ...line.split(" "), "--bot", `${import.meta.dirname}/${bot}`);

Deno.test("the Battle City bot wins the first stage, alone and in co-op", async () => {
  for (const mode of ["solo", "coop"]) {
    assert.equal((await play(`battle-city --mode ${mode}`, "battle_city_bot.ts")).outcome, "won");
  }
});

Deno.test("the Invaders bot wins classic, and scores in arcade", async () => {
  assert.equal((await play("invaders", "invaders_bot.ts")).outcome, "won");
  assert.ok((await play("invaders --mode arcade", "invaders_bot.ts")).score > 0);
});

Deno.test("the Castle bot beats level 1", async () => {
  assert.equal((await play("castle --against 1", "castle_bot.ts")).outcome, "won");
});

const hasPython = await runProgram("python3", ["--version"]).then(() => true, () => false);

Deno.test("the Python bot beats level 1, as White", { ignore: !hasPython }, async () => {
  assert.equal((await play("castle --against 1 --colour white", "castle_bot.py")).winner, "white");
});
