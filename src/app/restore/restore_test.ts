import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";
import {
  assertAllOpens,
  backUp,
  browserPorts,
  filesIn,
  MOVES,
  playing,
  restoreInto,
  storedGames,
} from "../../../testing/store.ts";
import { diskStages } from "../../disk/stage_folder.ts";

const SECOND_MOVE = "Tab Enter ArrowDown Enter";
const draft = (text) => ({ format: 2, name: "level01.json", text });
const packOf = (stage_name) =>
  JSON.stringify({
    id: "winter",
    title: "Winter",
    stages: [JSON.parse(easyStage({ stage_name }))],
  });

async function restoring(folder, text, isFull) {
  const player = startApp(folder, { ports: browserPorts(folder, isFull) });
  await player.go("/options");
  await player.open("backup.json", text);
  return player;
}

function copyOf(folder) {
  const copy = tempFolder();
  cpSync(folder.path, copy.path, { recursive: true });
  return copy;
}

async function playOn(folder, game, keys) {
  const player = startApp(folder);
  await player.go(`/menu/${game}`);
  await player.choose("Continue");
  await player.press(keys);
  player.app.close();
}

/** A store with one thing of most kinds. */
async function usedStore() {
  const folder = tempFolder({
    "pack/level01.json": easyStage(),
    "home/settings.json": { music: 2 },
    "home/drafts/a.json": draft("mine"),
    "home/my_levels/level01.json": easyStage(),
    "home/progress/battle-city.json": { format: 2, stage: 5 },
  });
  const ports = { stages: diskStages(folder.at("pack")) };
  await fireUntil(await playing(folder, "battle-city", "Space", { ports }), "Victory");
  await playing(folder, "invaders", "ArrowLeft p");
  await (await playing(folder, "castle", `${MOVES.castle} s`)).open("a.json", packOf("A"));
  return folder;
}

/** The games, as a player would tell them apart. */
function gamesIn(folder) {
  return ["battle-city", "invaders", "castle"].flatMap((game) => storedGames(folder, game))
    .map(({ json }) => json.hash).sort();
}

Deno.test("a backup moves everything from a terminal to a browser, and twice adds nothing", async () => {
  using from = await usedStore();
  const terminal = startApp(from);
  await terminal.go("/options");
  await terminal.choose("Back up everything");
  const text = Deno.readTextFileSync(terminal.view.menu.lines[0]);

  using to = tempFolder();
  const player = await restoring(to, text);
  assert.deepEqual([player.view.menu.title, player.view.menu.lines], ["Restored", [
    "Added: 1 quick save, 3 games, 1 score, 1 draft, 1 stage, your progress, 1 pack, your settings.",
  ]]);
  await player.press("Enter");
  assert.match(player.text, /"Music","value":"2 of/);
  assert.deepEqual(Object.keys(filesIn(to)), Object.keys(filesIn(from)));
  assert.deepEqual(gamesIn(to), gamesIn(from));
  assert.deepEqual((await restoring(to, text)).view.menu.lines, ["There was nothing to add."]);
});

Deno.test("two stores merge to the same in either order, and again nothing changes", async () => {
  using a = await usedStore();
  using b = copyOf(a);
  await playOn(a, "castle", `${SECOND_MOVE} s`);
  await playOn(b, "castle", `Tab ${SECOND_MOVE} s`);
  await playOn(b, "invaders", "ArrowRight");
  a.write("home/settings.json", { music: 3, cruise: true });
  b.write("home/settings.json", { music: 4, effects: 1 });
  Deno.utimeSync(a.at("home/settings.json"), 1e9, 1e9);
  a.write("home/drafts/a.json", draft("changed"));
  b.write("home/progress/battle-city.json", { format: 2, stage: 9 });
  const importer = startApp(b);
  await importer.open("b.json", packOf("B"));
  await importer.choose("Replace mine");

  const [fromA, fromB] = [backUp(a), backUp(b)];
  for (const [folder, text] of [[a, fromB], [b, fromA]]) {
    await restoreInto(folder, text);
    const files = filesIn(folder);
    const valuesOf = (place, key) =>
      Object.keys(files).filter((name) => place.test(name)).map((name) =>
        JSON.parse(files[name])[key]
      ).sort();
    const { music, effects, cruise } = folder.json("home/settings.json");
    assert.deepEqual([music, effects, cruise], [4, 1, true]);
    assert.deepEqual(valuesOf(/^progress\/battle-city\.json/, "stage"), [9]);
    assert.deepEqual(valuesOf(/^drafts/, "text"), ["changed", "mine"]);
    assert.deepEqual(valuesOf(/^packs.*level/, "stage_name"), ["A", "B"]);
    assert.equal(gamesIn(folder).length, 4);
    for (const again of [fromA, fromB]) await restoreInto(folder, again);
    assert.deepEqual(filesIn(folder), files);
  }
  assert.deepEqual(gamesIn(a), gamesIn(b));
  const later = [...await restoreInto(a, backUp(b)), ...await restoreInto(b, backUp(a))];
  assert.deepEqual(later.filter((it) => it.result !== "present"), []);
});

Deno.test("a game that is carried to and fro in backups stays one game, with its whole replay", async () => {
  using here = tempFolder();
  using there = tempFolder();
  (await playing(here, "invaders")).app.close();
  const first = backUp(here);
  for (const [from, to] of [[here, there], [there, here], [here, there]]) {
    await restoreInto(to, backUp(from));
    await playOn(to, "invaders", "ArrowRight");
  }
  await restoreInto(there, first);
  const [{ id, json }, ...others] = storedGames(there, "invaders");
  const player = startApp(there);
  await player.go(`/watch/invaders/${id}`);
  assert.deepEqual([others, json.tick > 20, player.view.play.timeBar.length], [
    [],
    true,
    json.tick,
  ]);
});

const RELEASED_BACKUP = Deno.readTextFileSync(
  new URL("../../../promises/fixtures/format_2/backup.json", import.meta.url),
);

/** Every `step`th letter or digit of a text, each changed in a copy of its own. */
function* withOneWrong(text, step) {
  for (let at = 0; at < text.length; at += step) {
    const wrong = /\d/.test(text[at]) ? (Number(text[at]) + 1) % 10 : text[at] === "x" ? "y" : "x";
    yield text.slice(0, at) + wrong + text.slice(at + 1);
  }
}

Deno.test("with any one character of a backup changed, what is added is as it was stored", async () => {
  using folder = await usedStore();
  using later = copyOf(folder);
  await playOn(later, "invaders", "ArrowRight");
  await playOn(later, "castle", SECOND_MOVE);
  const text = backUp(later);
  const sound = new Set([...gamesIn(folder), ...gamesIn(later)]);
  const rest = () => Object.entries(filesIn(folder)).filter(([name]) => !name.startsWith("games"));
  const before = rest();
  let named = 0;
  for (const damaged of withOneWrong(text, Number(Deno.env.get("DAMAGE_STEP") ?? 97))) {
    const outcomes = await restoreInto(folder, damaged).catch(() => []);
    named += outcomes.filter((it) => it.result === "damaged").length;
    assert.deepEqual([gamesIn(folder).filter((it) => sound.has(it)).length, rest()], [3, before]);
  }
  assert.ok(named > 20);
  await assertAllOpens(folder);
});

Deno.test("a backup with no checksums can't spoil what is stored, nor block a good one", async () => {
  using folder = tempFolder();
  await restoreInto(folder, RELEASED_BACKUP);
  const games = gamesIn(folder);
  for (const damaged of withOneWrong(RELEASED_BACKUP, 1499)) {
    await restoreInto(folder, damaged).catch(() => []);
    assert.deepEqual(games.filter((it) => !gamesIn(folder).includes(it)), []);
  }
  await assertAllOpens(folder);

  const parts = JSON.parse(RELEASED_BACKUP);
  const spoil = (place, from, to) => {
    const item = parts.backup.find(({ name }) => place.test(name));
    item.text = item.text.replace(from, to);
  };
  spoil(/^games.castle/, "h18-h16", "h18-h15");
  spoil(/^games.invaders.*replay/, '"log"', '"lag"');
  spoil(/^scores/, '"outcome"', '"outcame"');
  spoil(/^stars/, '"won"', '"wan"');
  spoil(/^settings/, '"music"', '"mosaic"');
  using empty = tempFolder();
  const { title, lines } = (await restoring(empty, JSON.stringify(parts))).view.menu;
  assert.equal(title, "Partly restored");
  assert.match(lines.join("\n"), /left out: settings\.json.*\n.*stars.*\n.*scores.*\nAnd 2 more/);
  const added = (await restoreInto(empty, RELEASED_BACKUP)).filter((it) => it.result === "added");
  assert.equal(added.length, 5);
});

Deno.test("a terminal restores the file that is named, and says if there is none", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/options");
  await player.choose("Restore");
  await player.press("Enter");
  assert.match(player.view.menu.lines[0], /^tricade-backup\.json: no such file/);
  using other = tempFolder();
  await playing(other, "castle");
  folder.write("tricade-backup.json", backUp(other));
  await player.press("Enter Enter Enter");
  assert.deepEqual(player.view.menu.lines, ["Added: 1 game."]);
});

Deno.test("a backup can't name a file outside the store", async () => {
  const names = ["../x.json", "saves/../../x.json", "/x.json", "drafts/..\\x.json", "drafts/x.sh"];
  for (const name of [...names, "packs/a/../../../x.json", "online/x.json"]) {
    using folder = tempFolder();
    const backup = [{ name, text: JSON.stringify(draft("x")) }];
    const { view } = await restoring(folder, JSON.stringify({ format: 2, backup }));
    assert.deepEqual([name, view.menu.title, folder.list()], [name, "That wasn't restored", []]);
  }
});

Deno.test("a pack that is kept beside another of its id takes its games, stars and scores", async () => {
  using from = tempFolder();
  using to = tempFolder();
  const author = startApp(from);
  await author.open("a.json", packOf("A"));
  await author.go("/battle-city?pack=winter");
  await fireUntil(author, "Victory");
  author.app.close();
  await startApp(to).open("b.json", packOf("B"));

  const { lines } = (await restoring(to, backUp(from))).view.menu;
  assert.equal(lines[1], "Kept beside a different one of yours: 1 pack.");
  const [, copy] = to.list("home/packs");
  assert.deepEqual(
    [to.list("home/stars"), to.list("home/scores"), storedGames(to, "battle-city")[0].pack.id],
    [[`${copy}.json`], [`battle-city-solo-${copy}`], copy],
  );
  assert.deepEqual((await restoring(to, backUp(from))).view.menu.lines, [
    "There was nothing to add.",
  ]);
});

Deno.test("a game whose replay has newer rules is restored as it is", async () => {
  using from = tempFolder();
  using to = tempFolder();
  (await playing(from, "invaders")).app.close();
  const name = `home/games/invaders/${storedGames(from, "invaders")[0].id}.replay.json`;
  from.write(name, { ...from.json(name), rules: 99 });
  for (const result of ["added", "present"]) {
    assert.deepEqual((await restoreInto(to, backUp(from))).map((it) => it.result), [result]);
  }
  assert.equal(to.read(name), from.read(name));
});

Deno.test("a backup that is cut short, or has a broken line, gives all of its whole parts", async () => {
  using from = await usedStore();
  const text = backUp(from);
  const cuts = [
    [text.slice(0, -8), /the end of the backup: the file was cut short/],
    [text.replace('"name":"settings"', '"name":"settings'), /incomplete, or has been changed/],
  ];
  for (const [damaged, fault] of cuts) {
    using to = tempFolder();
    const { title, lines } = (await restoring(to, damaged)).view.menu;
    assert.deepEqual([title, gamesIn(to)], ["Partly restored", gamesIn(from)]);
    assert.match(lines[1], fault);
  }
});

Deno.test("when storage fills up, the latest games are in, and the rest are counted", async () => {
  using from = tempFolder();
  using to = tempFolder();
  for (const time of [3, 9, 5]) {
    await playing(from, "castle", undefined, { ports: { time: () => time } });
  }
  const isFull = (name) => name.startsWith("games/castle") && storedGames(to, "castle").length > 0;
  const { lines } = (await restoring(to, backUp(from), isFull)).view.menu;
  assert.deepEqual(storedGames(to, "castle").map((it) => it.time), [9]);
  assert.match(lines[1], /^It stopped with 2 parts of 3 to go/);
});

Deno.test("a pack whose place in the bin is needed by its replacement isn't lost unasked", async () => {
  using folder = tempFolder();
  const isFull = (name) =>
    name.startsWith("packs/") && Object.keys(filesIn(folder)).some((it) => it.startsWith("bin/"));
  const player = startApp(folder, { ports: browserPorts(folder, isFull) });
  await player.open("a.json", packOf("A"));
  const before = filesIn(folder);
  await player.open("b.json", packOf("B"));
  await player.choose("Replace mine");
  assert.deepEqual([player.view.menu.title, filesIn(folder)], ["Delete it for good?", before]);
});
