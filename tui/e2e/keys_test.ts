import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { tempFolder } from "../../testing/folder.ts";
import { ENTER, play, RIGHT } from "../../testing/pty.ts";
import { QUIET, stageText } from "../../testing/samples.ts";

const [RIGHT_UP, SPACE_DOWN, FOCUS_OUT] = ["\x1b[1;1:3C", "\x1b[32;1:1;32u", "\x1b[O"];
const STALL_MS = 3000;

/** A long row to drive along, in a window that shows all of it. */
async function drive(folder, kitty = false) {
  folder.write("row.json", stageText(QUIET.map((row) => row.padEnd(60, row.at(-1)))));
  const game = play(folder, "tui battle-city --levels row.json", { size: [160, 24], kitty });
  const start = (await game.locate("★►")).x;
  const cell = () => ((game.find("★►")?.x ?? NaN) - start) / 2;
  const seconds = () => Number(game.screen().match(/Time +0:(\d+)/)?.[1]);
  /** Lets at least a second of the game's own time go by. */
  async function settle() {
    const from = await game.until(() => seconds() + 1);
    await game.until(() => seconds() > from);
  }
  return { ...game, cell, seconds, settle };
}

Deno.test("without releases, a tap is exactly one cell, and help says which keyboard it is", async () => {
  using folder = tempFolder();
  await using game = await drive(folder);
  await game.press(RIGHT);
  await game.settle();
  assert.equal(game.cell(), 1);
  await game.press("?");
  await game.see("sends no key releases");
});

Deno.test("a shot that cuts a hold short brings the offer of cruise, which C takes", async () => {
  using folder = tempFolder();
  await using game = await drive(folder);
  await game.see("C Cruise");
  await game.press(RIGHT, " ");
  await game.see("Press C to cruise");
  await game.press("c");
  await game.see("Cruise is on");
  await game.press(RIGHT, " ");
  await game.until(() => game.cell() >= 10);
  await game.press("c");
  await game.settle();
  const stopped = game.cell();
  await game.settle();
  assert.ok(game.cell() === stopped && stopped < 59);
});

Deno.test("on a Russian layout, в moves and з pauses", async () => {
  using folder = tempFolder();
  await using game = await drive(folder);
  await game.press("в");
  await game.until(() => game.cell() === 1);
  await game.press("з");
  await game.see("Paused");
});

Deno.test("a key that was bound by its Russian letter keeps its control", async () => {
  using folder = tempFolder({ "home/settings.json": { format: 1, keys: [{ right: "ф" }, {}] } });
  await using game = await drive(folder);
  await game.press("ф");
  await game.until(() => game.cell() === 1);
});

Deno.test("where repeats aren't marked, holding P pauses once, and Ctrl+С quits", async () => {
  using folder = tempFolder();
  await using game = await drive(folder, true);
  await game.until(() => !game.shows("Cruise"));
  await game.press(...Array(4).fill("\x1b[112;;112u"), "\x1b[112;1:3u", "\x1b[B");
  await game.see("▸ Restart stage");
  await game.press("\x1b[1089;5u");
  assert.equal((await game.ending()).status, 0);
});

Deno.test("a backlog of repeats doesn't run the tank on", async () => {
  using folder = tempFolder();
  await using game = await drive(folder);
  await game.press(RIGHT.repeat(200));
  await game.settle();
  assert.ok(game.cell() >= 1 && game.cell() <= 4, `it went ${game.cell()} cells`);
});

async function loseFocusAndResume(game) {
  await game.press(FOCUS_OUT);
  await game.see("Paused");
  await game.press("\x1b[112;;112u", "\x1b[112;1:3u");
}

const STOPS = {
  "its release": (game) => game.press(RIGHT_UP),
  "the focus is lost": loseFocusAndResume,
};

for (const [what, stop] of Object.entries(STOPS)) {
  Deno.test(`in the kitty protocol a key is held through firing, until ${what}`, async () => {
    using folder = tempFolder();
    await using game = await drive(folder, true);
    await game.press(RIGHT, SPACE_DOWN);
    await game.until(() => game.cell() >= 10);
    await stop(game);
    await game.settle();
    assert.ok(game.cell() < 59, "it ran on to the edge");
    const stopped = game.cell();
    await game.settle();
    assert.equal(game.cell(), stopped);
    await game.press("?");
    await game.see("reports key releases");
  });
}

Deno.test("split sequences, pasted commands and stray bytes do no harm", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui");
  await game.see("▸ Battle City");
  game.pty.write(Buffer.from([0x80, 0xbf, 0xff]));
  await game.press("\x1b[200~q\r\x03\x1b[201~", "\x1b[?9;9z", "\x1b[", "B");
  await game.see("▸ Space Invaders");
  await game.press(ENTER);
  await game.see("Rules and keys");
});

Deno.test("the mouse works menus, and a setting is remembered", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui");
  game.click(await game.locate("Options"));
  game.click(await game.locate("◂ 7 of 10"));
  await game.see(/Music +◂ 6 of 10/);
  await using later = play(folder, "tui");
  later.click(await later.locate("Options"));
  await later.see(/Music +◂ 6 of 10/);
});

Deno.test("the game doesn't race to make up the time that a terminal was stalled", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui invaders --debug");
  const tick = () => Number(game.screen().match(/tick (\d+)/)?.[1]);
  const [before, start] = [await game.until(tick), performance.now()];
  const resume = game.stall();
  await sleep(STALL_MS);
  await resume();
  await game.press("p");
  await game.see("Paused");
  await game.press("p");
  await game.lose("Paused");
  const playedMs = (await game.until(tick) - before) * 1000 / 60;
  assert.ok(playedMs < performance.now() - start - STALL_MS / 2, `${playedMs} ms were played`);
});
