// deno-lint-ignore-file no-control-regex
import assert from "node:assert/strict";
import { tempFolder } from "../../testing/folder.ts";
import { ENTER, ESCAPE, play, RIGHT } from "../../testing/pty.ts";
import { playing } from "../../testing/store.ts";

/** Nothing is cut short, and a dialog has all its corners and needs no scrolling. */
async function assertFits(game, title) {
  await game.see(new RegExp(`╭─* ${title}`));
  await game.see(/╰─+╯/);
  assert.doesNotMatch(game.screen(), /…|[↑↓] ?│/);
}

async function visit(game, label, title) {
  game.click(await game.locate(label));
  await assertFits(game, title);
  const pages = Number(game.screen().match(/Page +◂ 1 of (\d)/)?.[1] ?? 1);
  for (let page = 2; page <= pages; page++) {
    await game.press(RIGHT);
    await game.see(`◂ ${page} of`);
    await assertFits(game, "");
  }
  await game.press(ESCAPE);
}

const MENUS = {
  "Battle City": [["Stages", "Stages"], ["High scores", "Battle City: high scores"]],
  "Space Invaders": [["High scores", "Space Invaders: high scores"]],
  "Castle": [["Your record", "Castle: your record"]],
};

for (const [name, pages] of Object.entries(MENUS)) {
  Deno.test(`every menu and help page of ${name} fits 80×24`, async () => {
    using folder = tempFolder();
    folder.write("home/progress/battle-city.json", { format: 1, stage: 36 });
    await using game = play(folder, "tui");
    game.click(await game.locate(name));
    await game.see("Rules and keys");
    assert.doesNotMatch(game.screen(), /…/);
    for (const [label, title] of [...pages, [/Options +O/, "Options"], ["Rules and keys", name]]) {
      await visit(game, label, title);
      await game.see("Rules and keys");
    }
    await game.press("o");
    await visit(game, /Keys {2}/, "Keys");
  });
}

Deno.test("the longest game's menu fits 80×24, with its pictures", async () => {
  using folder = tempFolder();
  await playing(folder, "castle");
  await using game = play(folder, "tui");
  game.click(await game.locate(/Castle {2}/));
  await game.see(/Castle[^]*Continue[^]*▀[^]*New game for two[^]*Back +Esc[^]*two players/);
});

const IN_PLAY = {
  "battle-city": ["Stage 1", "Gun", "Time", "Lives", "Enemies", "Extra life", "Fire", "Tip:", "HQ"],
  "invaders": [/Lives: 3 +Sound: off +Score: 0/, /(\*{62}[^]*){2}/, "▟█▙"],
  "invaders --mode arcade": ["Wave: 1", "██████", "▟█▙"],
  "castle": ["19 ", " 1 ", "r s", "♚", "♔", "P Pause"],
};

for (const [line, parts] of Object.entries(IN_PLAY)) {
  Deno.test(`${line} and its pause menu are whole at 80×24`, async () => {
    using folder = tempFolder();
    await using game = play(folder, `tui ${line}`);
    for (const part of [...parts, "? Help"]) await game.see(part);
    await game.press("p");
    await assertFits(game, "Paused");
  });

  Deno.test(`with --ascii and NO_COLOR, ${line} is only ASCII and sets no colour`, async () => {
    using folder = tempFolder();
    await using game = play(folder, `tui ${line} --ascii`, {
      size: [160, 50],
      env: { NO_COLOR: "1" },
    });
    await game.see("? Help");
    assert.equal(game.screen().match(/\?/g).length, 1);
    await game.press("?");
    await game.see("Back");
    assert.doesNotMatch(game.output(), /[^\0-\x7f]|\x1b\[[349]\d[\d;]*m/);
  });
}

Deno.test("resizing changes the drawing, and too small a window pauses, down to 1×1", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui battle-city");
  await game.see("HQ");
  game.resize(130, 45);
  await game.see("▀▀▀▀");
  game.resize(79, 24);
  await game.see("80x24 needed. This window is 79x24");
  await game.press(ENTER);
  game.resize(1, 1);
  await game.see(/^8/);
  game.resize(80, 24);
  await game.see("Paused");
});

Deno.test("a notice leaves Castle's message and commands in sight at 80×24", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui castle");
  await game.see("Black to move");
  await game.press("l");
  await game.see("There is no save");
  for (const part of ["Black to move", "U Undo", "P Pause"]) assert.ok(game.shows(part), part);
});
