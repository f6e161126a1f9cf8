import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { browserPorts, playing, storedGames } from "../../../testing/store.ts";
import { openFile } from "../routes/open_file.ts";

async function listing(folder, game) {
  const player = startApp(folder);
  await player.go(`/menu/${game}`);
  await player.choose("Your games");
  return player;
}

const TILES = {
  "battle-city": [/^Stage 1, score 0$/, /normal, 0:00 played, a moment ago/],
  invaders: [/^Classic, score 0$/, /played, a moment ago/],
  castle: [/^1 move, to c8-c9$/, /^White to move, two players, a moment ago/],
};

for (const [game, [label, detail]] of Object.entries(TILES)) {
  Deno.test(`${game}: a listed game can be watched from its first tick, exported and deleted`, async () => {
    using folder = tempFolder();
    (await playing(folder, game)).app.close();
    const player = await listing(folder, game);
    const [tile] = player.view.menu.items;
    assert.match(tile.label, label);
    assert.match(tile.detail, detail);
    assert.ok(new Set(tile.picture.flat()).size > 2);

    await player.press("Enter");
    await player.choose(game === "castle" ? "Study" : "Watch");
    const { position, length } = player.view.play.timeBar;
    assert.deepEqual([position, length > 0], [0, true]);
    await player.press("q");
    for (const kind of ["save", "replay", "save"]) {
      await player.choose(`Export ${kind}`);
      assert.ok((await openFile(kind, Deno.readTextFileSync(player.view.menu.lines[0]))).ok);
      await player.press("Enter");
    }
    const exported = folder.list().filter((name) => name !== "home");
    assert.deepEqual(exported, [`${game}.1.json`, `${game}.json`, `${game}.replay.json`]);

    const stored = storedGames(folder, game);
    await player.press("Delete");
    assert.match(player.text, /None yet/);
    assert.deepEqual(folder.list(`home/games/${game}`), []);
    await player.choose("Undo");
    assert.deepEqual([storedGames(folder, game), folder.list("home/bin")], [stored, []]);
    assert.match(player.view.menu.items[0].label, label);
  });
}

Deno.test("Recently deleted keeps a game for thirty days", async () => {
  for (const [days, games] of [[29, 1], [31, 0]]) {
    using folder = tempFolder();
    await playing(folder, "castle");
    await (await listing(folder, "castle")).press("Enter Delete");
    const player = startApp(folder, { ports: { time: () => Date.now() + days * 86_400_000 } });
    await player.go("/menu/castle/games/deleted");
    await player.press("Enter");
    assert.deepEqual([storedGames(folder, "castle").length, folder.list("home/bin")], [games, []]);
  }
});

Deno.test("Undo brings back nothing that has left Recently deleted", async () => {
  using folder = tempFolder();
  await playing(folder, "castle");
  const player = await listing(folder, "castle");
  await player.press("Enter Delete");
  await player.choose("Recently deleted");
  await player.press("Enter Escape");
  assert.doesNotMatch(player.text, /Undo/);

  await player.choose(player.view.menu.items[0].label);
  await player.press("Delete");
  const other = startApp(folder);
  await other.go("/menu/castle/games/deleted");
  for (const label of ["Empty it now", "Empty it"]) await other.choose(label);
  await player.choose("Undo");
  assert.deepEqual(storedGames(folder, "castle"), []);
  assert.deepEqual(player.view.notices, ["It is no longer in Recently deleted."]);
});

Deno.test("Delete asks first if Recently deleted has no room", async () => {
  using folder = tempFolder();
  await playing(folder, "castle");
  const player = startApp(folder, { ports: browserPorts(folder, () => true) });
  await player.go("/menu/castle/games");
  await player.press("Enter Delete");
  assert.equal(player.view.menu.title, "Delete it for good?");
  await player.press("Enter");
  assert.equal(storedGames(folder, "castle").length, 1);
  await player.press("Delete y");
  assert.deepEqual(storedGames(folder, "castle"), []);
  assert.doesNotMatch(player.text, /Undo|keeps it/);
});

Deno.test("opening other games, without moving, leaves the list and Continue as they were", async () => {
  using folder = tempFolder();
  for (let i = 0; i < 7; i++) await playing(folder, "castle");
  const before = storedGames(folder, "castle");
  const player = await listing(folder, "castle");
  await player.choose("Page", 1);
  await player.choose("1 move");
  await player.choose("Continue");
  assert.equal(player.route, `/play/castle/${before[6].id}`);
  player.app.close();
  assert.deepEqual(storedGames(folder, "castle"), before);
});
