import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { CORRIDOR, OWN_GOAL, stageText } from "../../../testing/samples.ts";

function storedGame(folder, game) {
  const { name } = [...Deno.readDirSync(folder.at(`home/games/${game}`))]
    .find((it) => !it.name.includes("replay"));
  return folder.json(`home/games/${game}/${name}`);
}

Deno.test("at half speed a game plays half the ticks, and is marked assisted", async () => {
  for (const [steps, ticks, marks] of [[0, 600, undefined], [5, 300, ["assisted"]]]) {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go("/options/accessibility");
    for (let step = 0; step < steps; step++) await player.choose("Game speed", -1);
    await player.go("/battle-city");
    await player.key("a", "down");
    await player.wait(10_000);
    player.app.close();
    const saved = storedGame(folder, "battle-city");
    assert.ok(Math.abs(saved.entry.standing.ticks - ticks) <= 2, `${saved.entry.standing.ticks}`);
    assert.deepEqual(saved.marks, marks);
  }
});

Deno.test("automatic fire shoots enemies, and never the base", async () => {
  const play = async (map) => {
    using folder = tempFolder({
      "levels/level01.json": stageText(map, { enemy_count: 1 }),
      "home/settings.json": { autoFire: true },
    });
    const player = startApp(folder);
    await player.go("/battle-city");
    await player.wait(15_000);
    return player;
  };
  assert.match((await play(CORRIDOR)).text, /Victory/);
  const facingBase = await play(OWN_GOAL);
  assert.equal(facingBase.view.play.card, undefined);
});

Deno.test("a new game from Pause has an option that was changed meanwhile", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders/classic?field=60x30");
  await player.press("p");
  await player.choose("Options");
  await player.choose("Classic field", -1);
  await player.press("Escape");
  await player.choose("New game");
  await player.choose("New game");
  assert.deepEqual(player.view.play.scene.field, { width: 132, height: 44 });
});

Deno.test("initials that can't be used are refused in words, and the table is the one played last", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  for (const mode of ["classic", "arcade"]) {
    await player.go(`/invaders/${mode}`);
    await player.key(" ", "down");
    await player.until("Sign high score", 900);
    await player.key(" ", "up");
  }
  await player.wait(2000);
  await player.choose("Sign");
  await player.press("! ! Enter");
  assert.deepEqual(player.view.menu.lines, ["Initials are 1 to 3 letters or digits."]);
  await player.go("/menu/invaders");
  await player.choose("High scores");
  assert.match(player.view.menu.items[0].value, /arcade/i);
});

Deno.test("a key that can't be bound says so", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/options/keys");
  await player.choose("Player 1 fire");
  await player.send({ type: "spare-key" });
  assert.match(player.view.menu.lines[0], /^That key can't be used here/);
  await player.press("ctrl+k");
  assert.match(player.view.menu.lines[0], /^A key with Ctrl is a shortcut/);
});
