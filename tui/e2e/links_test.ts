import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { play } from "../../testing/pty.ts";

const SITE = "http://127.0.0.1:8000/";

Deno.test("join opens any link, and so does pasting one at a menu", async () => {
  using folder = tempFolder();
  await using game = play(folder, `join (${SITE}%23/castle?moves=c8-c9,c12-c11).`);
  await game.see("White played c12-c11");
  await game.press("p");
  await game.see("Resume");
  await game.press(`\x1b[200~Try ${SITE}#/battle-city?stage=12.\x1b[201~`);
  await game.see(/Stage +12/);
});

Deno.test("a link that is given to another command is pointed to join", async () => {
  using folder = tempFolder();
  for (const command of ["", "tui ", "edit ", "replay "]) {
    const { error } = await tricade(folder.path, `${command}${SITE}#/castle?moves=c8-c9`);
    assert.match(error, /use join LINK/);
  }
});
