import assert from "node:assert/strict";
import { PICKUPS } from "../../../../assets/battle_city.ts";
import { fireUntil, startApp } from "../../../../testing/app.ts";
import { tempFolder } from "../../../../testing/folder.ts";
import { QUIET, stageText } from "../../../../testing/samples.ts";
import { storedGames } from "../../../../testing/store.ts";
import { makeLink } from "../../editor/link.ts";
import { editorOn } from "../../editor/testing.ts";
import { drawListOf } from "../draw_list.ts";
import { ARENAS, arenaText } from "./testing.ts";

const sceneOf = (player) => player.view.play.scene;
const labelsOf = (player) => player.view.menu.items.map((it) => it.label);

async function startAt(folder, route) {
  const player = startApp(folder);
  await player.go(route);
  return player;
}

Deno.test("the menu starts the computer at the chosen level, on the chosen one of our arenas", async () => {
  using folder = tempFolder();
  const player = await startAt(folder, "/menu/battle-city");
  await player.choose("Versus");
  await player.choose("Arena", -1);
  await player.choose("Its level", 1);
  await player.choose("Play the computer");
  assert.match(player.route, /^\/battle-city\/versus-computer\?stage=8&/);
  assert.equal(player.stat("Level"), "Hard");
  assert.equal(player.view.play.message, "Round 1: first to 3. You are 1, in gold.");
  const { tanks, bases } = sceneOf(player);
  assert.deepEqual([...tanks, ...bases].map((it) => it.side), [0, 1, 0, 1]);
});

Deno.test("a phone is offered the computer and an invitation, but no second player", async () => {
  using folder = tempFolder();
  const player = await startAt(folder, "/");
  await player.send({
    type: "devices",
    devices: { inHand: "touch", hasKeyboard: false, gamepads: 0 },
  });
  await player.go("/menu/battle-city/versus");
  assert.deepEqual(labelsOf(player), [
    "Arena",
    "Play the computer",
    "Its level",
    "Invite a friend",
    "Rules",
    "Back",
  ]);
});

Deno.test("the computer wins against nobody, and its keys alone store no game", async () => {
  using folder = tempFolder(ARENAS);
  const player = await startAt(folder, "/battle-city/versus-computer");
  await player.until("The computer won 3-0", 300);
  assert.deepEqual(player.heard.filter((it) => /round|loss|win/.test(it)), [
    "roundLost",
    "roundLost",
    "roundLost",
    "loss",
  ]);
  assert.deepEqual(storedGames(folder, "battle-city"), []);
});

Deno.test("a round's end is shown again at half speed, and the next round follows by itself", async () => {
  using folder = tempFolder(ARENAS);
  const player = await startAt(folder, "/battle-city/versus");
  await player.key(".", "down");
  const live = [];
  const bulletsNow = () => sceneOf(player).bullets.map(({ x, y }) => `${x},${y}`).join();
  for (; !player.text.includes("Round 1 to"); player.tick()) live.push(bulletsNow());
  await player.key(".", "up");
  assert.equal(player.view.play.message, "Round 1 to player 2: player 1's base fell.");
  assert.deepEqual([sceneOf(player).count, player.stat("Player 2")], ["0-1", "1 won"]);

  while (!sceneOf(player).isReplay) player.tick();
  const again = [];
  for (; sceneOf(player).isReplay; player.tick()) again.push(bulletsNow());
  assert.equal(again.length, 240);
  assert.ok(
    again.filter((_, tick) => tick % 2 === 0).join(" ").includes(live.slice(-90).join(" ")),
  );
  assert.match(player.view.play.message, /^Round 2\. /);
  assert.deepEqual(sceneOf(player).bases.map((it) => it.armour), [5, 5]);
});

Deno.test("a match is continued in a slow replay, and Your games has its winner and its replay", async () => {
  using folder = tempFolder(ARENAS);
  const player = await startAt(folder, "/battle-city/versus?stage=2");
  await player.key(" ", "down");
  await player.until(() => sceneOf(player).isReplay);
  await player.key(" ", "up");
  await player.press("p q");
  assert.match(player.text, /Continue/);

  const later = await startAt(folder, "/menu/battle-city");
  await later.choose("Continue");
  assert.deepEqual([later.stat("Player 1"), sceneOf(later).isReplay], ["1 won", true]);
  await fireUntil(later, "Player 1 won 3-0");
  await later.press("Enter");
  assert.deepEqual([later.stat("Arena"), later.stat("Player 1")], ["Lane", "0 won"]);

  await later.go("/menu/battle-city/games");
  await later.choose("Versus 3-0, player 1 won");
  await later.choose("Watch");
  await later.press("End");
  assert.equal(later.view.play.card.title, "Player 1 won 3-0");
  await later.press("Space Space End , , ,");
  assert.ok(sceneOf(later).isReplay);
});

Deno.test("Next arena goes round the pack's arenas", async () => {
  using folder = tempFolder(ARENAS);
  const player = await startAt(folder, "/battle-city/versus?stage=2");
  await fireUntil(player, "Rematch");
  await player.press("n");
  assert.equal(player.stat("Arena"), "Alley");
});

Deno.test("a pickup is announced where it will land, and cover is marked before it falls", async () => {
  using folder = tempFolder();
  const player = await startAt(folder, "/battle-city/versus");
  await player.until(" coming: ");
  const [{ x, y, kind }] = sceneOf(player).announced;
  const inItsCell = drawListOf(sceneOf(player)).front.filter((it) =>
    it.sprite && Math.hypot(it.x + it.width / 2 - 16 * x - 8, it.y + it.height / 2 - 16 * y - 8) < 8
  );
  assert.deepEqual(inItsCell.map((it) => it.sprite), [PICKUPS[kind]], "no digit hides its icon");
  await player.until(() => sceneOf(player).pickups.length > 0, 4);
  const [landed] = sceneOf(player).pickups;
  assert.deepEqual([landed.x, landed.y, landed.kind], [x, y, kind]);

  await player.until("The arena is opening up");
  await player.until(() => sceneOf(player).warned.length > 0);
  const [marked] = sceneOf(player).warned;
  assert.notEqual(sceneOf(player).map[marked.y][marked.x], 0);
  await player.until(() => sceneOf(player).map[marked.y][marked.x] === 0, 3);
  assert.ok(["pickupComing", "siren", "crash"].every((it) => player.heard.includes(it)));
});

Deno.test("only a player against the computer can rewind, and help is about versus", async () => {
  using folder = tempFolder(ARENAS);
  for (const [mode, rewinds] of [["versus", false], ["versus-computer", true]]) {
    const player = await startAt(folder, `/battle-city/${mode}`);
    await player.wait(2000);
    await player.key("Backspace", "down");
    assert.equal(player.text.includes("Rewinding"), rewinds);
    await player.key("Backspace", "up");
    await player.press("?");
    assert.equal(player.view.menu.title, "Battle City: versus");
    assert.equal(player.text.includes("Hold to rewind"), rewinds);
  }
});

Deno.test("an arena is played from a link, from its pack, and in the editor", async () => {
  using folder = tempFolder();
  const code = (await makeLink(arenaText("Posted"))).split("=")[1];
  const player = await startAt(folder, `/edit?stage=${code}`);
  await player.choose("Play");
  await player.choose("Play a friend here");
  assert.equal(player.stat("Arena"), "Posted");

  await player.go("/menu/battle-city/packs");
  await player.choose("Posted");
  assert.ok(!labelsOf(player).includes("New game"));
  await player.choose("Versus");
  await player.choose("Play the computer");
  assert.equal(player.stat("Arena"), "Posted");

  const editor = await editorOn(folder, arenaText("Draft"));
  await editor.press("t");
  await editor.until("Round 1 to the computer");
});

Deno.test("a saved arena starts the match again, and a stage that is no arena is refused", async () => {
  using folder = tempFolder(ARENAS);
  const player = await startAt(folder, "/battle-city/versus");
  await player.wait(1000);
  Deno.writeTextFileSync(folder.at("levels/level01.json"), stageText(QUIET));
  await player.until("is not an arena", 3);
  Deno.writeTextFileSync(folder.at("levels/level01.json"), arenaText("Edited"));
  await player.until(() => player.stat("Arena") === "Edited", 3);
});

Deno.test("a gamepad that drops out pauses the match, and the other stays with its player", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const devices = { inHand: "gamepad", hasKeyboard: true, gamepads: 2 };
  await player.send({ type: "devices", devices });
  await player.go("/battle-city/versus");
  await player.send({
    type: "devices",
    devices: { ...devices, gamepads: 1, isPadPlayerTwos: true },
  });
  const { menu, notices, play } = player.view;
  assert.deepEqual([menu.title, notices], ["Paused", ["Player 1's gamepad is disconnected."]]);
  assert.deepEqual(play.keys.slice(0, 2).map(([keys]) => keys), ["WASD Space", "Stick A"]);
});
