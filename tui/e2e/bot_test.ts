import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { CTRL_C, play, RIGHT } from "../../testing/pty.ts";
import { INSTALL } from "../../src/disk/stage_folder.ts";

const EXAMPLES = `${INSTALL}/examples`;

Deno.test("a live bot goes on to the next stage, is recorded, and stores nothing", async () => {
  using folder = tempFolder();
  const line = `tui battle-city --bot ${EXAMPLES}/battle_city_bot.ts --record r.json`;
  await using game = play(folder, line);
  await game.see("Bot at 1×");
  await game.pressUntil(RIGHT, /Stage +2/);
  await game.press(CTRL_C);
  assert.equal((await game.ending()).status, 0);
  assert.ok((await tricade(folder.path, "replay r.json --json")).json().score >= 1500);
  assert.deepEqual((await tricade(folder.path, "games --json")).json(), []);
});

Deno.test("a live bot's printing and its fault show, and the fault outlasts the screen", async () => {
  using folder = tempFolder({
    "bot.js": `export default ({ tick }) => {
      if (tick === 1) console.log("hello");
      return tick < 30 ? { held: [] } : undefined;
    };`,
  });
  await using game = play(folder, "tui invaders --bot bot.js");
  await game.see("bot.js gave a bad turn at tick 30");
  await game.see("not undefined");
  await game.press(",");
  await game.see("Bot paused: hello");
  await game.press("q", CTRL_C);
  assert.equal((await game.ending()).status, 1);
  assert.match(game.screen(), /tricade: bot\.js gave a bad turn at tick 30/);
  const kept = await tricade(folder.path, "replay home/bots/bot.replay.json --json");
  assert.equal(kept.json().ticks, 30);
});

Deno.test("the terminal still answers while a Castle bot thinks for ever", async () => {
  using folder = tempFolder({ "bot.js": "export default () => { for (;;); };" });
  await using game = play(folder, "tui castle --bot bot.js --colour white --against 1");
  await game.see(/Black +level 1[^]*White +bot\.js/);
  await game.see("Move 1 of 1");
  await game.see("Waiting for the next turn");
  await game.press(CTRL_C);
  const { status, termios } = await game.ending();
  assert.deepEqual([status, termios.after], [0, termios.before]);
});
