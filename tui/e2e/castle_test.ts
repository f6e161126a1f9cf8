import assert from "node:assert/strict";
import { tempFolder } from "../../testing/folder.ts";
import { DOWN, ENTER, ESCAPE, LEFT, play, RIGHT, UP } from "../../testing/pty.ts";

/** Black walks through the gates to the throne, while White wanders along the top. */
const GAME = "c8-c9 f19-e19 c9-j9 e19-d19 j9-j13 d19-c19 j13-j14 c19-b19 j14-j15 b19-a19 j15-j16"
  .split(" ");

const fileOf = (square) => square.charCodeAt(0) - "a".charCodeAt(0);
const rankOf = (square) => Number(square.slice(1));

/** Where a square is on the screen, going by the names round the board. */
function placeOf(game, square) {
  const files = game.find(/a +b +c +d/);
  const cell = game.shows("a   b") ? { width: 4, height: 2 } : { width: 2, height: 1 };
  return { x: files.x + fileOf(square) * cell.width, y: files.y - rankOf(square) * cell.height };
}

for (const size of [[80, 24], [120, 50]]) {
  Deno.test(`Castle is won by clicks and drags at ${size.join("×")}`, async () => {
    using folder = tempFolder();
    await using game = play(folder, "tui castle", { size });
    await game.see("Black to move");
    for (const [index, move] of GAME.entries()) {
      const places = move.split("-").map((square) => placeOf(game, square));
      if (index % 2) game.click(...places);
      else places.forEach((place) => game.click(place));
      await game.see(`played ${move}`);
      if (move === "j14-j15") await game.see("White's throne can be taken!");
    }
    await game.see("Black wins: the throne is taken");
    game.click(game.find("Undo"));
    await game.see("Black to move");
  });
}

Deno.test("Castle is played by keys, saved, loaded, left and continued", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui castle");
  await game.see("Black to move");
  await game.press(ENTER);
  await game.see("[●*]");
  await game.press(ESCAPE);
  await game.lose("•");
  await game.press(ENTER, RIGHT, RIGHT, LEFT, ENTER, "s");
  await game.see("Black played c8-d8");
  await game.see("Saved to");
  await game.press("\t", ENTER, DOWN, DOWN, UP, ENTER);
  await game.see("White played f19-f18");
  await game.press("l");
  await game.see("Load the save?");
  game.click(game.find(/Load the save(?!\?)/));
  await game.lose("f19-f18");
  await game.see("Black played c8-d8");
  await game.press(ESCAPE);
  await game.see("▸ Continue");
  await game.press(ENTER);
  await game.see("Black played c8-d8");
});

Deno.test("the computer answers, gives a hint, and accepts a resignation", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui castle --mode vs-computer --seed 1");
  await game.see("Black to move");
  await game.press(ENTER, UP, ENTER);
  await game.see("White played");
  await game.press("h");
  await game.see(/Hint: \w+-\w+/);
  await game.press("x");
  await game.see("Resign for Black?");
  game.click(game.find(/Resign(?! for)/));
  await game.see("White wins");
  assert.ok(game.shows("R New game"));
});

Deno.test("a typed game is studied, and a click on the graph goes to its mistake", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui castle");
  await game.see("Black to move");
  game.press(`tc8-c9${ENTER}c12-c11${ENTER}c9xc11${ENTER}xy`);
  await game.see("White resigned");
  game.press("v");
  await game.see("1 mistake in this game");
  const start = game.find("▲");
  game.click({ x: start.x + 18, y: start.y - 2 });
  await game.see("this loses a stone");
});
