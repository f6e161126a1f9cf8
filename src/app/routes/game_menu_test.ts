import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";

const MENUS = {
  "battle-city": [
    "On your own: New game, Versus the computer, Stages, Difficulty",
    "With a friend: Two players, Versus, Invite a friend",
    "Learn: Rules and keys",
    "More: Your games, High scores, Packs, Stage editor, Options, Back",
  ],
  "invaders": [
    "On your own: Classic, Arcade",
    "Learn: Rules and keys",
    "More: Your games, High scores, Options, Back",
  ],
  "castle": [
    "Learn to play",
    "With a friend: New game for two, Invite a friend",
    "On your own: Play the computer, Watch the computer, Computer's level, Your colour",
    "Learn: Rules and keys, Puzzles",
    "More: Your games, Your record, Options, Back",
  ],
};

for (const [game, expected] of Object.entries(MENUS)) {
  Deno.test(`the menu of ${game} is in groups, with its default mode's first`, async () => {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go(`/menu/${game}`);
    const groups = [...Map.groupBy(player.view.menu.items, (item) => item.group)];
    const lines = groups.map(([group, items]) =>
      (group ? `${group}: ` : "") + items.map((item) => item.label).join(", ")
    );
    assert.deepEqual(lines, expected);
  });
}
