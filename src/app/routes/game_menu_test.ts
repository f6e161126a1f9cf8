import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";

const LEADS = {
  "battle-city": ["New game", "Two players", "Versus", "Endless", "Invite a friend"],
  "invaders": ["Arcade", "Classic"],
  "castle": [
    "Learn to play",
    "New game for two",
    "Play the computer",
    "Invite a friend",
    "Puzzles",
  ],
};

for (const [game, expected] of Object.entries(LEADS)) {
  Deno.test(`the menu of ${game} leads with its few choices that have pictures`, async () => {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go(`/menu/${game}`);
    const { items } = player.view.menu;
    assert.deepEqual(items.filter((it) => it.picture).map((it) => it.label), expected);
    assert.ok(items.slice(0, expected.length).every((it) => it.picture));
  });
}

Deno.test("arrows cross the rows and the columns of a game's menu", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/menu/invaders");
  const visited = [];
  for (const way of ["Right", "Right", "Left", "Down", "Right", "Right", "Up", "Up", "Down"]) {
    await player.press(`Arrow${way}`);
    const { items, selected } = player.view.menu;
    visited.push(items[selected].label);
  }
  assert.equal(
    visited.join(", "),
    "Classic, Classic, Arcade, Rules and keys, Your games, High scores, Classic, Back, Arcade",
  );
});
