import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, fatalStage } from "../../../testing/samples.ts";
import { browserPorts, MOVES, playing, storedGames } from "../../../testing/store.ts";
import { NOT_UTF8 } from "../../core/limit.ts";
import { diskStages } from "../../disk/stage_folder.ts";

const SECOND_MOVE = "Tab Enter ArrowDown Enter";

/** Chooses an item of the pause menu, and goes back to the game. */
async function fromPause(player, label) {
  await player.press("p");
  await player.choose(label);
  while (player.view.menu) await player.press("Escape");
}

Deno.test("an imported save is stored at once, and importing it twice stores it once", async () => {
  using elsewhere = tempFolder();
  await playing(elsewhere, "invaders", "ArrowLeft p s");
  const text = elsewhere.read("home/saves/invaders.json").replace('"lives": 3', '"lives": 7');
  using folder = tempFolder();
  const player = startApp(folder);
  for (const _ of [1, 2]) {
    await player.open("mine.json", text);
    assert.equal(player.stat("Lives"), "7");
    assert.deepEqual(storedGames(folder, "invaders").map((it) => it.id), [JSON.parse(text).id]);
  }
});

Deno.test("a later moment of a stored game continues its entry, and an earlier one is a copy", async () => {
  using here = tempFolder();
  using there = tempFolder();
  const player = await playing(here, "invaders", "ArrowLeft p s");
  const earlier = here.read("home/saves/invaders.json");
  Deno.removeSync(here.at("home/saves/invaders.json"));
  const other = startApp(there);
  await other.open("a.json", earlier);
  await other.press("ArrowRight ArrowRight p s");
  const later = there.json("home/saves/invaders.json");

  await player.open("b.json", JSON.stringify(later));
  const moments = () => storedGames(here, "invaders").map(({ json }) => [json.tick, json.marks]);
  assert.deepEqual(moments(), [[later.tick, undefined]]);
  await player.open("a.json", earlier);
  assert.deepEqual(moments(), [[JSON.parse(earlier).tick, ["assisted"]], [later.tick, undefined]]);
});

Deno.test("what is not a save is named as such, before any question about unsaved play", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "invaders", "ArrowLeft", { flags: { debug: true } });
  const picture = () => Promise.reject(new Error(NOT_UTF8));
  const files = { "cat.png": picture, "package.json": () => Promise.resolve('{"name": "x"}') };
  for (const [name, read] of Object.entries(files)) {
    await player.send({ type: "file", name, text: read() });
    assert.match(player.view.menu.lines[0], /: this is not a Tricade save/);
    await player.press("Enter");
  }
});

Deno.test("a friend's replies continue one entry, to its result, and leave other games alone", async () => {
  using mine = tempFolder();
  using theirs = tempFolder();
  const [myPorts, theirPorts] = [browserPorts(mine), browserPorts(theirs)];
  const me = await playing(mine, "castle", "Enter ArrowDown Enter", { ports: myPorts });
  const friend = await playing(theirs, "castle", MOVES.castle, { ports: theirPorts });
  const send = async (from, { browser }, to) => {
    await fromPause(from, "Copy a link");
    await to.go(browser.links.at(-1));
  };
  await send(friend, theirPorts, me);
  await me.press(SECOND_MOVE);
  await send(me, myPorts, friend);
  await friend.press("x y");
  await send(friend, theirPorts, me);
  assert.match(me.view.play.message, /Black resigned/);

  await me.go(theirPorts.browser.links[0]);
  assert.match(me.view.notices.join(), /gone on since that link/);
  const listed = (folder) =>
    storedGames(folder, "castle").map((it) => [it.json.moves.length, it.finished]);
  assert.deepEqual([listed(mine), listed(theirs)], [[[2, true], [1, false]], [[2, true]]]);
});

const TWO_STAGES = {
  "a/level01.json": easyStage({ stage_name: "A1" }),
  "a/level02.json": easyStage({ level: 2, stage_name: "A2" }),
  "b/level01.json": easyStage({ stage_name: "B1" }),
};
const inPack = (folder, name) => ({ ports: { stages: diskStages(name && folder.at(name)) } });

async function winningStoredGame(folder, options, words) {
  const player = startApp(folder, options);
  await player.go("/");
  await player.choose("Continue");
  await fireUntil(player, words);
  return player;
}

Deno.test("a game goes on in its own pack, whichever is in use, and scores in that pack's table", async () => {
  for (const other of ["b", undefined]) {
    using folder = tempFolder(TWO_STAGES);
    (await playing(folder, "battle-city", "Space", inPack(folder, "a"))).app.close();
    const player = await winningStoredGame(folder, inPack(folder, other), "Next stage");
    await player.press("Enter");
    assert.equal(player.stat("Name"), "A2");
    await fireUntil(player, "Victory");
    assert.match(folder.list("home/scores").join(), /^battle-city-solo-a-[\da-f]{8}$/);
    assert.match(folder.list("home/progress").join(), /^battle-city-a-[\da-f]{8}\.json$/);
  }
});

Deno.test("stages that have gone are no victory: it says so, tries again, and finds a moved pack", async () => {
  using folder = tempFolder(TWO_STAGES);
  const player = await playing(folder, "battle-city", "Space", inPack(folder, "a"));
  Deno.renameSync(folder.at("a"), folder.at("moved"));
  await fireUntil(player, "Try again");
  assert.doesNotMatch(player.text, /Victory/);
  player.app.close();

  const without = await winningStoredGame(folder, inPack(folder), "Try again");
  assert.match(without.view.play.message, /another pack \(a\); start with --levels/);
  await winningStoredGame(folder, inPack(folder, "moved"), "Next stage");
});

Deno.test("Retry and Restart keep the game's difficulty, and say what they give", async () => {
  const settings = (difficulty) => ({ options: { "battle-city": { difficulty } } });
  for (const label of ["Retry stage 2, score 0", "Restart at the first stage, score 0"]) {
    using folder = tempFolder({
      "levels/level01.json": fatalStage(),
      "levels/level02.json": fatalStage({ level: 2 }),
      "home/settings.json": settings("easy"),
    });
    (await playing(folder, "battle-city?retry=2", "Space")).app.close();
    folder.write("home/settings.json", settings("hard"));
    const player = await winningStoredGame(folder, {}, "Game over");
    await player.choose(label);
    await player.press("Space p");
    assert.deepEqual(storedGames(folder, "battle-city").map((it) => it.json.difficulty), [
      "easy",
      "easy",
    ]);
  }
});
