import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../../testing/app.ts";
import { tempFolder } from "../../../../testing/folder.ts";
import { easyStage } from "../../../../testing/samples.ts";
import { until } from "../../../../testing/wait.ts";

const SITE = "https://games.example/tricade/";
const WITH_SITE = { ports: { network: { relay: { site: SITE } } } };
const REGULAR = { waves: [{ kinds: ["regular"], count: 1 }] };
const PACK = {
  "levels/level01.json": easyStage(REGULAR),
  "levels/level02.json": easyStage({ ...REGULAR, level: 2 }),
};

/** Holds fire in Invaders until the game is over, and shares it. */
async function shareInvaders(player, route) {
  await player.go(route);
  await player.key(" ", "down");
  await player.until("Share", 900);
  await player.key(" ", "up");
  await player.wait(2000);
  await player.choose("Share");
  return { text: player.copied, score: player.stat("Score") };
}

async function opening(folder, text, options) {
  const friend = startApp(folder, { flags: { seed: 77 }, ...options });
  await friend.go("/");
  await friend.send({ type: "paste", text });
  return friend;
}

/** The ghost loads in real time. The game's clock stands still meanwhile, however long that takes. */
const ghostLoads = (player) => until(() => player.text.includes("To beat"));

const itemsOf = ({ view }) => view.menu.items.filter((it) => !it.disabled).map((it) => it.label);

Deno.test("a shared result opens on its score, and watching it stores nothing", async () => {
  using own = tempFolder();
  using theirs = tempFolder();
  const { text, score } = await shareInvaders(startApp(own, WITH_SITE), "/invaders/arcade");
  const [line, link] = text.split("\n");
  assert.match(line, RegExp(`^Tricade Space Invaders, arcade, 31 January 2026: ${score} points`));
  assert.ok(link.startsWith(`${SITE}#/challenge?code=`));

  const friend = await opening(theirs, `Look! (${link}).`);
  assert.deepEqual(itemsOf(friend), ["Beat it", "Watch", "Back"]);
  assert.match(friend.view.menu.lines[0], RegExp(`: ${score} points`));
  await friend.choose("Watch");
  await friend.wait(20_000);
  await friend.press("g End");
  assert.equal(friend.stat("Score"), score);
  friend.app.close();
  assert.deepEqual(theirs.list(), []);
});

Deno.test("Beat it is the same game beside a ghost, through a reload and a retry", async () => {
  using own = tempFolder();
  using theirs = tempFolder();
  const { text, score } = await shareInvaders(startApp(own), "/invaders/arcade?seed=5");
  const first = await opening(theirs, text);
  await first.choose("Beat it");
  await ghostLoads(first);
  await first.key("d", "down");
  await first.until(() => first.stat("Ahead").startsWith("friend +"));
  const { ship, ghost } = first.view.play.scene;
  assert.ok(ship.x > ghost.x);
  const { route } = first;
  first.app.close();

  const friend = startApp(theirs);
  await friend.go(route, true);
  await friend.press("a");
  await friend.until(`Your friend is ahead: ${score} to 0.`, 900);
  await friend.wait(2000);
  await friend.choose("Restart");
  await ghostLoads(friend);
  await fireUntil(friend, `Level with your friend, ${score} to ${score}.`);
  await friend.choose("Share your reply");
  assert.match(friend.copied, RegExp(`: ${score} points.*Yours was ${score}\\.\n`));
});

Deno.test("a game in one's own stages carries them, with its stars and its cheat", async () => {
  using own = tempFolder(PACK);
  using theirs = tempFolder();
  const player = startApp(own);
  await player.go("/battle-city");
  await fireUntil(player, "Stage 1 cleared");
  await player.press("Enter");
  for (let press = 0; press < 5; press++) {
    await player.key("Enter", "down", { code: "NumpadEnter" });
  }
  await fireUntil(player, "Victory");
  await player.choose("Share");
  assert.match(player.text, /There is no public site to link to, so this is a code/);
  assert.match(player.copied, /: 200 points, stage 2 ★☆☆ ★☆☆, in .* \(cheat\)\n/);

  const friend = startApp(theirs);
  await friend.go("/menu/battle-city/games");
  await friend.choose("Import a code");
  await friend.send({ type: "paste", text: player.copied });
  await friend.press("Enter");
  await friend.choose("Beat it");
  await friend.until(() => friend.view.play.scene.ghosts?.length === 1);
  await fireUntil(friend, "Stage 1 cleared");
  await friend.press("Enter");
  await fireUntil(friend, "Victory");
  assert.match(friend.view.play.card.lines[0], /^Level with your friend, 200 to 200/);
});

Deno.test("today's link keeps its secret and the first try, until that has been played", async () => {
  using own = tempFolder();
  using theirs = tempFolder();
  const { text } = await shareInvaders(startApp(own), "/invaders?pack=daily-1-2026-01-31");
  assert.match(text, /^Tricade Space Invaders, the challenge of 31 January 2026: /);
  const friend = await opening(theirs, text);
  assert.deepEqual([itemsOf(friend), theirs.list()], [["Beat it", "Back"], []]);
  assert.match(friend.view.menu.lines[1], /^Play it yourself before you watch/);
  await friend.choose("Beat it");
  await ghostLoads(friend);
  await friend.press("a");
  assert.deepEqual([friend.stat("Try"), friend.view.play.scene.ghost], ["First", undefined]);
  await friend.until("Share your reply", 900);
  assert.deepEqual(itemsOf(await opening(theirs, text)), ["Beat it", "Watch", "Back"]);
});

Deno.test("a game that went on from a save alone is offered as a file", async () => {
  using own = tempFolder();
  const player = startApp(own);
  await player.open(
    "a.json",
    Deno.readTextFileSync(
      new URL("../../../../promises/fixtures/format_2/save_invaders.json", import.meta.url),
    ),
  );
  await player.press("a");
  await player.until("Share", 900);
  await player.wait(2000);
  await player.choose("Share");
  assert.deepEqual(itemsOf(player), ["Export replay", "Back"]);
});

Deno.test("a match against the computer names its level, and can be tried", async () => {
  using own = tempFolder();
  using theirs = tempFolder();
  const player = startApp(own);
  await player.go("/battle-city/versus-computer?stage=2&difficulty=hard");
  await player.until("Share", 600);
  await player.wait(2000);
  await player.choose("Share");
  assert.match(player.copied, /: 0 to 3 against hard on /);
  const friend = await opening(theirs, player.copied);
  await friend.choose("Beat it");
  await friend.until("Level with your friend, 0 to 0.", 600);
});
