import assert from "node:assert/strict";
import { PUZZLES } from "../../src/games/castle/puzzles/mod.ts";
import { WIN_IN_ONE } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { DEVICES, siteTest } from "./testing.ts";

siteTest("a stone moves by two clicks, and by dragging", async ({ open }) => {
  const player = await open("#/castle");
  await player.stroke(await player.square("c8"));
  assert.ok(await player.page.getByLabel(/^c9,.*can move here/).isVisible());
  await player.stroke(await player.square("c9"));
  await player.sees("Black played c8-c9");

  const { mouse } = player.page;
  const [from, to] = [await player.square("c12"), await player.square("c11")];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await player.settle();
  await mouse.move(to.x + 5, to.y);
  await player.settle();
  const held = await player.placeOn(".stone.held");
  assert.ok(Math.hypot(held.x - to.x - 5, held.y - to.y) < 1);
  await mouse.up();
  await player.sees("White played c12-c11");
});

siteTest("by keys, a screen reader is told each square and each move", async ({ open }) => {
  const player = await open(`#/castle?${WIN_IN_ONE}`);
  const pointedAt = () =>
    player.page.evaluate(() => {
      const id = document.activeElement.getAttribute("aria-activedescendant");
      return document.getElementById(id).ariaLabel;
    });
  await player.press("ArrowLeft");
  assert.match(await pointedAt(), /^i15, /);
  await player.press("ArrowRight");
  assert.match(await pointedAt(), /^j15, black stone/);
  await player.press("Enter", "ArrowUp");
  assert.match(await pointedAt(), /^j16, White's throne, can move here/);
  await player.press("Enter");
  await player.page.getByRole("status").filter({ hasText: "Black played j15-j16" }).waitFor();
  await player.sees("Black wins");
});

siteTest("a screen reader's click on a square works it", async ({ open }) => {
  const player = await open("#/castle");
  for (const name of [/^c8,/, /^c9,/]) await player.page.getByLabel(name).dispatchEvent("click");
  await player.sees("Black played c8-c9");
});

siteTest("a finger that just misses still moves the stone", async ({ open }) => {
  const player = await open("#/castle", DEVICES.phone);
  const { x, y } = await player.square("c8");
  await player.stroke({ x: x - 11, y });
  await player.stroke(await player.square("c9"));
  await player.sees("Black played c8-c9");
  await player.stroke(await player.square("c12"), await player.square("c11"));
  await player.choose("1. c8-c9");
  await player.sees("Looking back at move 1");
});

siteTest("the computer answers, and a move can be undone or hinted", async ({ open }) => {
  const player = await open("?seed=1#/castle/vs-computer");
  await player.stroke(await player.square("c8"), await player.square("c9"));
  await player.sees("White played");
  await player.choose("Undo");
  assert.equal(await player.page.locator(".moves button").count(), 0);

  await player.visit(`#/castle/vs-computer?${WIN_IN_ONE}`);
  await player.sees("White's throne can be taken!");
  await player.choose("Hint");
  await player.sees("Hint: j15-j16");
});

siteTest("the computer plays a watched game to its end", async ({ open }) => {
  const player = await open(`?seed=1#/castle/watch?${WIN_IN_ONE}`);
  await player.sees("Black wins");
});

siteTest("leaving the board ends the computer's thread", async ({ open }) => {
  const player = await open("#/castle/watch");
  await eventually(() => assert.equal(player.page.workers().length, 1));
  await player.choose("Pause", "Leave");
  await eventually(() => assert.equal(player.page.workers().length, 0));
});

siteTest("a link holds a whole game, and a damaged one names its fault", async ({ host, open }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await open("#/castle?moves=c8-c9", { permissions });
  await player.stroke(await player.square("c12"), await player.square("c11"));
  await player.choose("Pause", "Copy a link");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());

  const friend = await open(link.slice(host.url.length));
  await friend.sees("White played c12-c11");
  await friend.visit("#/castle?moves=c8-c9,a1-a2");
  await friend.sees(/The link is damaged: .*a1/);
});

siteTest("if the computer fails to load, it can be tried again", async ({ host, open }) => {
  const player = await open("?seed=1#/castle/vs-computer");
  const files = new Map(host.files);
  host.files.clear();
  await player.stroke(await player.square("c8"), await player.square("c9"));
  await player.sees("The computer couldn't answer");
  for (const [name, contents] of files) host.files.set(name, contents);
  await player.choose("Try again");
  await player.sees("White played");
});

siteTest("the list of moves is one Tab stop", async ({ open }) => {
  const player = await open("#/castle?moves=c8-c9,c12-c11,q8-q9");
  const stops = await player.page.locator(".moves button")
    .evaluateAll((buttons) => buttons.map((it) => it.tabIndex));
  assert.deepEqual(stops, [-1, -1, 0]);
});

siteTest("a study's move stays in sight and in the address", async ({ open }) => {
  const moves = [..."defghi"].flatMap((file, index) => {
    const from = "cdefgh"[index];
    return [`${from}8-${file}8`, `${from}12-${file}12`];
  });
  const player = await open(`#/study/castle?moves=${moves}&at=0`, DEVICES["phone on its side"]);
  await player.press(...Array(9).fill("ArrowRight"));
  await player.page.setViewportSize(DEVICES.phone.viewport);
  await eventually(async () => {
    const list = await player.placeOn(".moves");
    const move = await player.placeOn(".moves [aria-pressed=true]");
    assert.ok(Math.abs(move.y - list.y) < 8, `${move.y} is not near ${list.y}`);
  });
  await player.isAt(/&at=9$/);
  await player.page.reload();
  await player.sees("Move 5: Black played g8-h8");
});

siteTest("a finger plays a lesson, and taps a mistake on a study's graph", async ({ open }) => {
  const player = await open("#/menu/castle", DEVICES.phone);
  await player.choose("Learn to play", "4. The throne");
  await player.stroke(await player.square("g19"), await player.square("j19"));
  await player.sees("take the throne");
  await player.stroke(await player.square("j19"), await player.square("j16"));
  await player.choose("Next lesson");
  await player.isAt(/lessons\/guarding$/);

  await player.visit("#/castle?moves=c8-c9,c12-c11,c9-c11&resigned=white");
  await player.choose("Study");
  await player.sees("1 mistake in this game");
  await player.stroke(await player.placeOn(".track circle"));
  await player.sees("this loses a stone");
});

siteTest("the puzzles load only when they are asked for", async ({ host, open }) => {
  const hasPuzzles = () =>
    host.asked.some((name) =>
      new TextDecoder().decode(host.files.get(name)).includes(PUZZLES[0].id)
    );
  const player = await open("#/menu/castle");
  assert.equal(hasPuzzles(), false);
  await player.choose("Puzzles", "Next puzzle");
  assert.equal(hasPuzzles(), true);
  await player.press(..."t" + PUZZLES[0].solution[0], "Enter");
  await player.sees("Take the throne");
});

siteTest("a threatened throne keeps its own colour", async ({ open }) => {
  const player = await open(`#/castle?${WIN_IN_ONE}`);
  const tint = await player.page.locator(".throne.threat")
    .evaluate((cell) => getComputedStyle(cell, "::before").backgroundColor);
  assert.equal(tint, "rgba(0, 0, 0, 0)");
});

siteTest("on any screen the board keeps its size, and titles and counts show", async ({ open }) => {
  const player = await open(`#/castle?${WIN_IN_ONE}`, DEVICES.phone);
  const { page } = player;
  const sizes = [[360, 640], [640, 360], [1280, 720]];
  const atEachSize = async (measure) => {
    const results = [];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      results.push(await page.evaluate(measure));
    }
    return results;
  };
  const boardWidth = () => document.querySelector(".board").clientWidth;
  const isHeaderWhole = () =>
    [...document.querySelectorAll("h1, .stats dd")].every((it) =>
      getComputedStyle(it).clipPath === "none" && it.clientWidth > 0 &&
      it.scrollWidth <= it.clientWidth
    );

  const before = await atEachSize(boardWidth);
  await player.press(..."tj15j16", "Enter", "5");
  await player.sees("Study");
  assert.deepEqual(await atEachSize(boardWidth), before);
  await player.press("v");
  await player.sees("Black 0, White 0");
  assert.deepEqual(await atEachSize(isHeaderWhole), [true, true, true]);
  await player.visit("#/menu/castle/puzzles/today");
  await player.sees("Puzzle of the day");
  assert.deepEqual(await atEachSize(isHeaderWhole), [true, true, true]);
});
