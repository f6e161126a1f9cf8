import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";
import { MOVES, playing, storedGames } from "../../../testing/store.ts";
import { packAt } from "../../disk/stage_folder.ts";
import { game as invaders } from "../invaders/mod.ts";
import { scoreFolder } from "./scores.ts";

const LEVELS = { "levels/level01.json": easyStage() };
const folderOf = (folder) =>
  `home/${scoreFolder("battle-city", "solo", packAt(folder.at("levels")))}`;
const results = (folder, table = folderOf(folder)) =>
  folder.list(table).filter((it) => !/replay/.test(it)).map((it) => folder.json(`${table}/${it}`));

async function winning(folder, before) {
  const player = startApp(folder);
  await player.go("/battle-city");
  await before?.(player);
  await fireUntil(player, "Victory");
  return player;
}

Deno.test("a finished game is in the table at once, can be signed, and its replay watched", async () => {
  using folder = tempFolder(LEVELS);
  const player = await winning(folder);
  assert.equal(results(folder).length, 1);
  await player.press("h a b c d Enter");
  const [row] = player.view.menu.items.filter((it) => it.cells);
  assert.deepEqual([row.cells[1], row.cells[3], row.cells[5]], ["ABC", "stage 1", "2026-01-31"]);
  assert.equal(folder.json("home/settings.json").initials, "ABC");
  await player.press("Enter Enter");
  await player.until("End of the replay");
  assert.equal(player.stat("Score"), row.cells[2]);
  await player.press("q h x y z Enter");
  assert.equal(player.view.menu.items.find((it) => it.cells).cells[1], "XYZ");
});

Deno.test("two copies that finish at once both keep their entries, and a cheat is marked", async () => {
  using folder = tempFolder(LEVELS);
  const cheat = async (player) => {
    for (let i = 0; i < 5; i++) await player.key("Enter", "down", { code: "NumpadEnter" });
  };
  const [player] = await Promise.all([winning(folder), winning(folder, cheat)]);
  await player.press("q");
  await player.choose("High scores");
  const names = player.view.menu.items.filter((it) => it.cells).map((it) => it.cells[1]);
  assert.deepEqual(names.sort(), ["YOU", "YOU (cheat)"]);
});

Deno.test("a game from an edited save is marked, even after saving again", async () => {
  using folder = tempFolder(LEVELS);
  const player = await winning(folder, async (player) => {
    await player.press("p s");
    folder.write(
      "home/saves/battle-city.json",
      folder.read("home/saves/battle-city.json").replace('"score": 0', '"score": 5000'),
    );
    await player.press("l p s l");
  });
  const [entry] = results(folder);
  assert.deepEqual([entry.marks, `${entry.score}`], [["edited"], player.stat("Score")]);
  assert.ok(entry.score > 5000);
});

Deno.test("a broken entry is named, and the rest of the table still shows", async () => {
  using folder = tempFolder(LEVELS);
  folder.write(`${folderOf(folder)}/torn.json`, "{");
  const player = await winning(folder);
  await player.press("h Enter");
  assert.match(player.view.notices.join(), /torn\.json:1:2/);
  assert.equal(player.view.menu.items.filter((it) => it.cells).length, 1);
});

Deno.test("a game in several sittings is watched whole from the table", async () => {
  using folder = tempFolder(LEVELS);
  const first = await playing(folder, "battle-city", "Space");
  await first.send({ type: "hide" });
  const player = startApp(folder);
  await player.go(first.view.routes.at(-2), true);
  await fireUntil(player, "Victory");
  await player.press("h Enter Enter Enter");
  assert.equal(player.view.play.timeBar.length, results(folder)[0].ticks);
});

Deno.test("winning again from a save, by Load or by import, leaves one result: the better", async () => {
  using folder = tempFolder(LEVELS);
  const player = await winning(folder, (it) => it.press("Space p s p"));
  const [honest] = results(folder);
  await player.press("p l y ArrowUp ArrowUp ArrowDown ArrowDown");
  await player.press("ArrowDown ArrowRight p");
  await player.open("a.json", folder.read("home/saves/battle-city.json"));
  await fireUntil(player, "Victory");
  assert.equal(results(folder).length, 1);
  assert.ok(results(folder)[0].score >= honest.score);

  await player.go("/menu/battle-city/scores-solo");
  await player.choose("1 ");
  await player.choose("Watch");
  assert.equal(player.view.play.timeBar.length, results(folder)[0].ticks);
});

Deno.test("a Castle game has one result after Undo, and a hint marks it", async () => {
  using folder = tempFolder();
  const record = () =>
    results(folder, "home/scores/castle-vs-computer").map((it) => [it.outcome, it.marks]);
  const player = await playing(folder, "castle/vs-computer", `${MOVES.castle} x y`);
  assert.deepEqual(record(), [["lost", []]]);
  await player.press("u y");
  assert.deepEqual([record(), storedGames(folder, "castle")[0].json.marks], [
    [["lost", []]],
    undefined,
  ]);
  await player.press("u x y");
  assert.deepEqual(record(), [["lost", []]]);

  await player.press("ctrl+n h");
  await player.until("Hint:");
  await player.press("x y");
  assert.deepEqual(record(), [["lost", []], ["lost", ["assisted"]]]);
});

Deno.test("deleting a game leaves its score to be watched", async () => {
  using folder = tempFolder(LEVELS);
  const player = await winning(folder);
  await player.go("/menu/battle-city/games");
  await player.press("Enter Delete Escape");
  for (const label of ["High scores", "1 ", "Watch"]) await player.choose(label);
  assert.equal(player.view.play.timeBar.length, results(folder)[0].ticks);
});

Deno.test("High scores opens on a mode that has some", async () => {
  const score = {
    initials: "A",
    date: "",
    outcome: "lost",
    score: 9,
    ticks: 1,
    tier: 1,
    detail: "",
  };
  using folder = tempFolder({ "home/scores/invaders-arcade/a.json": { format: 2, ...score } });
  const player = startApp(folder);
  await player.go("/menu/invaders");
  await player.choose("High scores");
  assert.equal(player.view.menu.items[0].value, "arcade");
});

Deno.test("classic ranks wins by formation and then time, above any loss, and shows ten", () => {
  const entry = (initials, outcome, tier, ticks, score) => ({
    initials,
    outcome,
    tier,
    ticks,
    score,
    marks: [],
  });
  const scores = [
    entry("D", "lost", 9, 100, 800),
    entry("C", "won", 5, 900, 250),
    entry("B", "won", 5, 600, 250),
    entry("A", "won", 7, 5000, 490),
    ...Array(20).fill(entry("E", "lost", 5, 100, 10)),
  ].map((score, game) => ({ ...score, game }));
  assert.equal(
    invaders.scoring.rows(scores, "classic").map((it) => it.cells[1]).join(""),
    "ABCDEEEEEE",
  );
  assert.equal(
    invaders.scoring.rows(scores, "arcade").map((it) => it.cells[1]).join(""),
    "DABCEEEEEE",
  );
});
