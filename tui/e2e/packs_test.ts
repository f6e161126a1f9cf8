import assert from "node:assert/strict";
import { tempFolder } from "../../testing/folder.ts";
import { DOWN, ENTER, play } from "../../testing/pty.ts";

Deno.test("a pack is made in a new folder, keeps its id, and plays from its one file", async () => {
  using folder = tempFolder();
  await using editor = play(folder, "edit winter/");
  await editor.see("Add a stage");
  await editor.press("a");
  await editor.see("No problems");
  await editor.press("s", "q");
  await editor.see("1 of 1");
  await editor.press("\x1b[27u");
  await editor.see("Editing winter");
  await editor.press(DOWN, DOWN, DOWN, ENTER, "W", ENTER, DOWN, DOWN, DOWN, ENTER);
  await editor.see("winter.pack.json");
  assert.equal(folder.json("winter/pack.json").id, folder.json("winter.pack.json").id);

  await using game = play(folder, "tui battle-city --levels winter.pack.json");
  await game.see("Stage 1");
});
