import assert from "node:assert/strict";
import { autoplay } from "../../src/games/castle/engine/mod.ts";
import { makeMove, newGame } from "../../src/games/castle/mod.ts";
import { place } from "../../src/games/castle/position.ts";
import { listenTo } from "./screen_reader.ts";
import { siteTest } from "./testing.ts";

async function stonesOf(ears, key) {
  await ears.press(key);
  const [, squares] = await ears.hears(/ has \d stones?: (.*)\./);
  return squares.replaceAll(",", "");
}

/** Asks where the stones are, works out a good move, and types it into the open prompt. */
async function playWell(ears, turn) {
  const position = { ...place(await stonesOf(ears, "1"), await stonesOf(ears, "2")), turn };
  await ears.press(...makeMove(autoplay(newGame({ position }))), "Enter");
}

siteTest("by ear, a lesson is played with the cursor", async ({ open }) => {
  const ears = await listenTo(await open("#/menu/castle/lessons"));
  await ears.press("Enter");
  for (let step = 0; step < 3; step++) {
    const [, file, rank] = await ears.hears(/ to ([a-s])(\d+)\./);
    await ears.press("j", "3");
    const [, fromFile, fromRank] = await ears.hears(/Black's ([a-s])(\d+) can go/);
    const arrows = [
      ...Array(file.charCodeAt(0) - fromFile.charCodeAt(0)).fill("ArrowRight"),
      ...Array(rank - fromRank).fill("ArrowUp"),
    ];
    await ears.press("Enter", ...arrows);
    await ears.readFocus();
    await ears.hears(new RegExp(`active descendant ${file}${rank}, `));
    await ears.press("Enter");
  }
  await ears.hears(/A stone slides any distance[^]*Enter: Next lesson/);
});

siteTest("by ear, a puzzle is solved, and typing a letter repeats nothing", async ({ open }) => {
  const ears = await listenTo(await open("#/menu/castle/puzzles"));
  await ears.press("Enter");
  const [, side] = await ears.hears(/(Black|White) to move, and win in two/);
  await ears.press("t");
  await ears.hears(/textbox, Type a move/);
  await ears.press("a", "1", "Backspace", "Backspace", "6");
  await ears.hears(/win in two/);
  assert.equal(await ears.heard(), `polite: ${side} to move, and win in two.`);

  await playWell(ears, side.toLowerCase());
  await ears.hears(/Right\. .* Take the throne/);
  await playWell(ears, side.toLowerCase());
  await ears.hears(/Solved, at the first try!/);
});

siteTest("by ear, a game is won against the computer, and then studied", async ({ open }) => {
  const ears = await listenTo(await open("#/castle/vs-computer?level=1"));
  await ears.press("t");
  await ears.hears(/textbox, Type a move/);
  while (true) {
    await playWell(ears, "black");
    const [, hasWon] = await ears.hears(/White played \w+-\w+.* Black to move|(Black wins)/);
    if (hasWon) break;
  }
  await ears.hears(/V: Study/);
  await ears.press("v");
  await ears.hears(/\d mistakes? in this game/);
  await ears.press("ArrowDown");
  await ears.hears(/Move \d+: \w+ played .*: this .* Better was/);
  await ears.press("w");
  await ears.hears(/Why it is bad.* plays \w+-\w+/);
});
