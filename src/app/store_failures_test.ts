/** For each action that writes, storage fails at its first change, then at its second, and so on. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { fireUntil, startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage } from "../../testing/samples.ts";
import {
  assertAllOpens,
  backUp,
  browserPorts,
  filesIn,
  MOVES,
  playing,
} from "../../testing/store.ts";

const packOf = (id, ...names) =>
  JSON.stringify({ id, stages: names.map((stage_name) => JSON.parse(easyStage({ stage_name }))) });

async function usedStore(move, pack) {
  const folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/pack.json": { id: "mine" },
  });
  await fireUntil(await playing(folder, "battle-city", "Space"), "Victory");
  await playing(folder, "invaders", `${move} p s`);
  await (await playing(folder, "castle", MOVES.castle)).open("a.json", pack);
  return folder;
}

/** Each thing in a store, in words that differ if any part of it is missing or mixed. */
function thingsIn(folder) {
  const files = filesIn(folder);
  const json = (name) => files[name] && JSON.parse(files[name]);
  return Object.keys(files).flatMap((name) => {
    const it = json(name);
    if (name.endsWith("/pack.json")) {
      return `pack ${it.stages.map((stage) => json(name.replace("pack.json", stage))?.stage_name)}`;
    }
    if (it.entry?.order !== undefined) {
      const hasHistory = it.game === "castle" || name.replace(".json", ".replay.json") in files;
      return `${it.game} ${it.hash} ${hasHistory}`;
    }
    if (name.startsWith("saves/")) return `save ${it.hash}`;
    return it.initials && it.score ? `score ${it.score} ${it.initials}` : [];
  }).sort();
}

async function choose(player, route, ...labels) {
  if (route) await player.go(route);
  for (const label of labels) {
    if (player.text.includes(`"label":"${label}`)) await player.choose(label);
  }
}

const ACTIONS = {
  "restoring a backup": (player, { backup }) => player.open("backup.json", backup),
  "importing a pack": (player) => player.open("a.json", packOf("spring", "X", "Y")),
  async "replacing a pack"(player) {
    await player.open("a.json", packOf("winter", "X", "Y", "Z"));
    await choose(player, "", "Replace mine");
  },
  "importing a replay": (player, { replay }) => player.open("a.json", replay),
  "deleting a game": (player) => choose(player, "/menu/battle-city/games", "Stage 1", "Delete"),
  "deleting a pack": (player) => choose(player, "/menu/battle-city/packs", "winter", "Delete"),
  "deleting a stage": (player) =>
    choose(player, "/menu/battle-city/packs/winter/edit", "1 A", "Delete"),
  "bringing a game back": (player) => choose(player, "/menu/castle/games/deleted", "1 move"),
  async "saving over another game's quick save"(player, { replay }) {
    await player.open("a.json", JSON.stringify(JSON.parse(replay).end));
    await player.press("p s");
  },
  async "signing a score"(player) {
    await player.go("/menu/battle-city/games");
    await player.press("Enter Enter");
    await player.until("Sign");
    await choose(player, "", "Sign");
    await player.press("A Enter");
  },
};

/** Does an action on a copy of a store whose writes fail from the `nth` on, and then does it again. */
async function attempt(store, action, given, nth) {
  using folder = tempFolder();
  cpSync(store.path, folder.path, { recursive: true });
  const { browser, storage } = browserPorts(folder);
  let writes = 0;
  function write(...text) {
    if (++writes >= nth) throw new Error("the disk has failed");
    storage.write(...text);
  }
  const player = startApp(folder, { ports: { browser, storage: { ...storage, write } } });
  await action(player, given);
  const first = { things: thingsIn(folder), text: player.text, hasFailed: writes >= nth };
  await assertAllOpens(folder);
  await action(startApp(folder, { ports: { browser, storage } }), given);
  return { ...first, again: thingsIn(folder) };
}

Deno.test("when a write fails, each thing is whole, the message is true, and doing it again finishes", async (t) => {
  using store = await usedStore("ArrowLeft", packOf("winter", "A", "B"));
  await choose(startApp(store), "/menu/castle/games", "1 move", "Delete");
  using other = await usedStore("ArrowRight", packOf("winter", "C"));
  const replay = Object.entries(filesIn(other)).find(([name]) => /invaders.*replay/.test(name))[1];
  const given = { backup: backUp(other), replay };
  const before = thingsIn(store);

  for (const [name, action] of Object.entries(ACTIONS)) {
    await t.step(name, async () => {
      const { things: after } = await attempt(store, action, given, Infinity);
      assert.notDeepEqual(after, before);
      for (let nth = 1;; nth++) {
        const { things, text, again, hasFailed } = await attempt(store, action, given, nth);
        if (!hasFailed) break;
        const at = `at write ${nth}: ${text.slice(-400)}`;
        assert.deepEqual(things.filter((it) => ![...before, ...after].includes(it)), [], at);
        assert.deepEqual(before.filter((it) => after.includes(it) && !things.includes(it)), [], at);
        assert.ok(`${things}` === `${after}` || text.includes("the disk has failed"), at);
        if (text.includes("Nothing was added")) assert.deepEqual(things, before, at);
        assert.deepEqual(again, after, at);
      }
    });
  }
});
