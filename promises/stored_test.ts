/**
 * What users stored with a release opens whole in every later one. The fixtures are such files.
 * They are never edited: a new format gets a new folder.
 */
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { stageReached } from "../src/app/battle_city/progress.ts";
import { readDraft } from "../src/app/editor/drafts.ts";
import { kindOf } from "../src/app/files/file_kind.ts";
import { parseScore } from "../src/app/files/scores.ts";
import { parseSettings } from "../src/app/files/settings.ts";
import { autoplay } from "../src/app/play/autoplay.ts";
import { openFile } from "../src/app/routes/open_file.ts";
import { READERS } from "../src/cli/own_files.ts";
import { finishJob } from "../src/core/job.ts";
import { makeReplayText, parseReplay } from "../src/core/replay/mod.ts";
import { hashState, makeSaveText, parseSaveText, saveToJson } from "../src/core/save.ts";
import { newTimeline } from "../src/core/timeline.ts";
import { folderStorage } from "../src/disk/data_folder.ts";
import { parseStage } from "../src/games/battle_city/mod.ts";
import { fireUntil, startApp } from "../testing/app.ts";
import { tricade } from "../testing/command.ts";
import { tempFolder } from "../testing/folder.ts";
import { simulatedNetwork } from "../testing/network.ts";
import { storedGames } from "../testing/store.ts";

const fixture = (name, format = 1) =>
  Deno.readTextFileSync(new URL(`fixtures/format_${format}/${name}.json`, import.meta.url));

/** What the release printed: `check`'s hash of each replay, and `autoplay`'s from each save. */
const RELEASED = {
  battle_city: { replay: "a403518c", playedOn: "7953c4be" },
  invaders: { replay: "581d0511", playedOn: "23be1cab" },
  castle: { replay: "43ca0b69", playedOn: "e134be2c" },
};

/** The same for format 2, and the hash of each save, at which its replay also ends. */
const RELEASED_2 = {
  battle_city: { save: "98baf0d5", replay: "f013af33", playedOn: "88ad5c4f" },
  invaders: { save: "4146057c", replay: "b9d10113", playedOn: "f0905757" },
  castle: { save: "5dac70e7", replay: "4ef7958f", playedOn: "ee49ff3b" },
};

/** Asserts that all that was stored is in what was read, which may have gained keys since. */
function assertWhole(read, text, ...exceptions) {
  const stored = JSON.parse(text);
  for (const key of ["format", ...exceptions]) delete stored[key];
  assert.partialDeepStrictEqual(JSON.parse(JSON.stringify(read)), stored);
}

Deno.test("a stage, settings and a score of format 1 open whole", () => {
  const [stage, settings, score] = [
    parseStage(fixture("stage")),
    parseSettings(fixture("settings")),
    parseScore(fixture("score")),
  ];
  assertWhole(stage.value, fixture("stage"));
  assertWhole(settings.settings, fixture("settings"));
  assertWhole(score.value, fixture("score"));
  assert.deepEqual([stage, settings, score].flatMap((it) => it.problems), []);
});

Deno.test("settings of format 1 that had bound Backspace keep it, and rewind gets another key", () => {
  const { settings, problems } = parseSettings(fixture("settings").replace("KeyF", "Backspace"));
  assert.deepEqual([settings.keys[0].fire, settings.keys[0].rewind], ["Backspace", "KeyZ"]);
  assert.deepEqual(problems, []);
});

Deno.test("the stage reached and a draft of format 1 open whole", () => {
  const storage = folderStorage(`${import.meta.dirname}/fixtures/format_1`);
  assertWhole(readDraft(storage, "draft.json"), fixture("draft"));
  const ports = { storage: { read: () => storage.read("progress.json") } };
  assert.equal(stageReached({ ports, unstored: new Map() }, { id: "campaign" }), 12);
});

/** The computer plays on, for as long as it did when the hashes were pinned. */
async function playOn(game, state) {
  const timeline = newTimeline(game.rules, state);
  const { chooseTurn } = await game.loadComputer();
  await autoplay(game, chooseTurn, timeline, game.id === "castle" ? 2 : 200);
  return timeline;
}

for (const id of ["battle_city", "invaders", "castle"]) {
  Deno.test(`${id}: a save of format 1 opens whole, unmarked, and plays on`, async () => {
    const { value: { game, save }, problems } = await openFile("save", fixture(`save_${id}`));
    assert.deepEqual([problems, save.marks], [[], []]);
    assertWhole(saveToJson(game.rules, save), fixture(`save_${id}`), "hash");
    const { ticks } = game.rules.standing(save.state);
    const timeline = await playOn(game, save.state);
    assert.ok(game.rules.standing(timeline.state).ticks > ticks);
    assert.equal(hashState(game.rules, timeline.state), RELEASED[id].playedOn);
  });

  Deno.test(`${id}: a replay of format 1 plays to its recorded end`, async () => {
    const { value, problems } = await openFile("replay", fixture(`replay_${id}`));
    assert.deepEqual(problems, []);
    const { game: { rules }, end, hash, replay } = value;
    assert.equal(rules.standing(end).ticks, id === "castle" ? 6 : 400);
    assert.equal(hashState(rules, end), JSON.parse(fixture(`replay_${id}`)).segments.at(-1).hash);
    assert.deepEqual([hash, replay.marks], [RELEASED[id].replay, []]);

    const rewritten = await openFile("replay", makeReplayText([replay.timeline], { marks: [] }));
    assert.deepEqual(rewritten.value.end, end);
  });

  Deno.test(`${id}: both still open, unmarked, under later rules whose saves have a new key`, async () => {
    const { rules } = (await openFile("save", fixture(`save_${id}`))).value.game;
    const later = {
      ...rules,
      version: rules.version + 1,
      makeSave: (state) => ({ ...rules.makeSave(state), weather: "fair" }),
    };
    const save = parseSaveText(later, fixture(`save_${id}`)).value;
    const replay = finishJob(parseReplay(later, fixture(`replay_${id}`))).value;
    assert.deepEqual([save.marks, replay.marks], [[], []]);

    const timeline = { ...replay.timeline, rules };
    const today = makeReplayText([timeline], { marks: [] });
    assert.deepEqual(finishJob(parseReplay(later, today)).value.marks, []);
    assert.deepEqual(parseSaveText(later, makeSaveText(rules, save)).value.marks, []);
  });
}

Deno.test("a data folder of format 1 appears whole in the store, once, and stays as it was", async () => {
  const castle = JSON.parse(fixture("save_castle"));
  const files = {
    "home/saves/battle-city.auto.json": fixture("save_battle_city"),
    "home/saves/invaders.json": fixture("save_invaders"),
    "home/saves/castle.auto.json": fixture("save_castle"),
    "home/saves/castle.bak.json": JSON.stringify({ ...castle, level: 3 }),
    "home/saves/castle.auto.bak.json": JSON.stringify({ ...castle, level: 4 }),
    "home/saves/castle.longest.json": JSON.stringify({ ...castle, level: 5 }),
    "home/scores/invaders-arcade/a-1.json": fixture("score"),
    "home/scores/invaders-arcade/a-1.replay.json": fixture("replay_invaders"),
  };
  using folder = tempFolder(files);
  const listed = (await tricade(folder.path, "games --json")).json();
  assert.deepEqual(listed.map((it) => it.game).sort(), [
    "battle-city",
    ...Array(4).fill("castle"),
    "invaders",
  ]);
  for (const { file } of listed) {
    assert.deepEqual((await openFile("save", Deno.readTextFileSync(file))).problems, []);
  }

  const player = startApp(folder);
  await player.go("/menu/castle");
  await player.choose("Continue");
  await player.press("s");
  assertWhole(
    folder.json(`home/saves/castle${castle.mode === "two-players" ? "" : `-${castle.mode}`}.json`),
    fixture("save_castle"),
  );
  assert.equal(storedGames(folder, "castle").length, 4);
  await player.go("/menu/invaders/scores-arcade/a-1/watch");
  assert.equal(player.view.play.timeBar.length, 400);
  for (const [name, text] of Object.entries(files)) assert.equal(folder.read(name), text);
});

const FORMAT_2 = `${import.meta.dirname}/fixtures/format_2`;
/** The files of a data folder in which a player has used every part of the release. */
const HOME_2 = readdirSync(`${FORMAT_2}/home`, { recursive: true })
  .filter((name) => name.endsWith(".json"))
  .map((name) => `home/${name.slice(0, -".json".length)}`);

for (const [id, released] of Object.entries(RELEASED_2)) {
  Deno.test(`${id}: a save of format 2 opens whole, and plays on`, async () => {
    const text = fixture(`save_${id}`, 2);
    const { value: { game, save, hash }, problems } = await openFile("save", text);
    assert.deepEqual([problems, save.marks, hash], [
      [],
      JSON.parse(text).marks ?? [],
      released.save,
    ]);
    const timeline = await playOn(game, save.state);
    assert.equal(hashState(game.rules, timeline.state), released.playedOn);
  });

  Deno.test(`${id}: a replay of format 2 plays to its recorded end`, async () => {
    const { value: { game, end, hash } } = await openFile("replay", fixture(`replay_${id}`, 2));
    assert.deepEqual([hashState(game.rules, end), hash], [released.save, released.replay]);
  });
}

Deno.test("every file of format 2 is known for what it is, and opens whole", async () => {
  const kinds = new Set();
  for (const name of [...HOME_2, "pack", "backup"]) {
    const text = fixture(name, 2);
    const kind = kindOf(text);
    const read = { ...READERS, stage: parseStage }[kind] ?? ((text) => openFile(kind, text));
    const { value, problems } = await read(text);
    assert.deepEqual(problems, [], name);
    kinds.add(kind);
    if (kind === "save") {
      assertWhole(saveToJson(value.game.rules, value.save), text, "entry", "hash");
    } else if (kind === "replay") {
      assert.deepEqual(value.replay.marks, JSON.parse(text).end.marks ?? []);
    } else if (kind === "pack") {
      assertWhole({ ...value.info, stages: value.names ?? value.stages }, text);
    } else if (kind !== "backup") assertWhole(value, text);
  }
  assert.equal(
    [...kinds].sort().join(" "),
    "backup draft index learning pack progress replay save score settings stage stars",
  );
});

/** Looks through the menus for all that the player of the format 2 fixtures left. */
async function assertAllIsThere(folder) {
  const listed = (await tricade(folder.path, "games --json")).json();
  assert.deepEqual(listed.map(({ mode, outcome, ticks }) => `${mode} ${outcome} ${ticks}`), [
    "vs-computer unfinished 4",
    "arcade unfinished 338",
    "coop unfinished 466",
    "classic lost 2100",
    "solo won 412",
  ]);

  const player = startApp(folder);
  for (const { game, id, ticks } of listed) {
    await player.go(`/menu/${game}/games/${id}/watch`);
    assert.ok(player.view.play.timeBar.length >= ticks, `${game} ${id} has lost its history`);
  }
  const sights = {
    "/options": /"Music","value":"6 of/,
    "/menu/invaders/scores-classic": /"ADA","240"/,
    "/menu/battle-city/packs/winter": /By Ada\. 2 stages; you have reached stage 2/,
    "/menu/battle-city/packs/winter/scores-solo": /"YOU","300"/,
    "/menu/battle-city/packs/winter/stages": /Thaw.*★★★.*Frost.*★★★/,
    "/menu/castle/lessons": /"value":"done"/,
    "/menu/castle/puzzles": /Solved: 1 of/,
  };
  for (const [route, words] of Object.entries(sights)) {
    await player.go(route);
    await player.until(() => words.test(player.text), 5);
  }
  await player.go("/");
  await player.choose("Continue");
  assert.equal(player.view.play.moves.at(-1).label, "h18-h16");
  assert.deepEqual(player.view.notices, []);
}

Deno.test("a data folder of format 2 has its games, replays, scores, pack and progress", async () => {
  using folder = tempFolder();
  cpSync(`${FORMAT_2}/home`, folder.at("home"), { recursive: true });
  await assertAllIsThere(folder);
});

Deno.test("a backup of format 2 restores all of them", async () => {
  using folder = tempFolder();
  await startApp(folder).open("backup.json", fixture("backup", 2));
  // The store lays out its own records anew. The menus show that they mean the same.
  for (const name of HOME_2.filter((it) => !/stars|index|replay/.test(it))) {
    assertWhole(folder.json(`${name}.json`), fixture(name, 2), "entry");
  }
  await assertAllIsThere(folder);
});

Deno.test("a pack of format 2 imports, and plays to its ending", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("winter.pack.json", fixture("pack", 2));
  await player.choose("New game");
  await fireUntil(player, "Next stage");
  await player.choose("Next stage");
  await fireUntil(player, "Spring!");
});

Deno.test("links to a Castle game and to a stage still open", async () => {
  const [game, stage] = Deno.readTextFileSync(`${FORMAT_2}/links.txt`).split("\n");
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go(game);
  assert.equal(player.view.play.moves.at(-1).label, "h18-h16");
  await player.go(stage);
  const { text } = JSON.parse(fixture(HOME_2.find((name) => name.includes("drafts")), 2));
  assert.deepEqual(player.view.preview.map, JSON.parse(text).map);
});

Deno.test("two seats of format 2 still lead to their room, and to their game", async () => {
  using hosts = tempFolder();
  using guests = tempFolder();
  const network = simulatedNetwork();
  const players = [];
  for (const [role, folder] of Object.entries({ host: hosts, guest: guests })) {
    cpSync(`${FORMAT_2}/online/${role}`, folder.at("home"), { recursive: true });
    const player = network.add(folder);
    await player.go("/");
    for (const label of ["Continue", "Go on with your friend"]) await player.choose(label);
    players.push(player);
  }
  for (const player of players) await network.until(player, "White played c12-c11");
  assert.deepEqual(players.map((it) => it.stat("You play")), ["Black", "White"]);
});

Deno.test("a link to a study of Castle opens at its move", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/study/castle?moves=c8-c9,c12-c11&at=1");
  assert.deepEqual([player.view.play.timeBar.position, player.view.notices], [1, []]);
});
