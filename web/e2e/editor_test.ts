import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { tricadeJson } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { CORRIDOR, stageText } from "../../testing/samples.ts";
import { DEVICES, siteTest } from "./testing.ts";

/** The middle of a cell of a standard stage. */
const cell = (player, x, y) => player.placeOn(".stage .pixels", (x + 0.5) / 25, (y + 0.5) / 17);

async function drawRow(player) {
  await player.choose("Water");
  await player.stroke(await cell(player, 2, 3), await cell(player, 5, 3));
}

async function assertRowDrawn(player) {
  const { map } = JSON.parse(await player.download("Download"));
  assert.equal(map[3].slice(0, 8).join(""), "00888800");
}

for (const device of ["desktop", "phone"]) {
  siteTest(`on a ${device}, a stage is drawn, undone and downloaded`, async ({ open }) => {
    using folder = tempFolder();
    const player = await open("#/menu/battle-city", DEVICES[device]);
    await player.choose("Stage editor");
    await drawRow(player);
    await player.choose("Stone", "Fill");
    await player.stroke(await cell(player, 0, 3));
    await player.choose("Undo");
    await assertRowDrawn(player);
    const file = folder.write("level01.json", await player.download("Download"));
    assert.deepEqual((await tricadeJson("check", file))[0].problems, []);
  });
}

siteTest("a draft outlives its tab, and a link holds the stage", async ({ host, open }) => {
  const player = await open("#/edit");
  await drawRow(player);
  await player.visit("#/edit");
  await assertRowDrawn(player);

  await player.choose("Link");
  const link = await player.page.locator(".menu p").last().textContent();
  const friend = await open(link.slice(host.url.length));
  await friend.choose("Edit a copy");
  await assertRowDrawn(friend);
});

siteTest("a damaged or oversized link gets a message", async ({ open }) => {
  const pack = (text) => deflateSync(text).toString("base64url");
  const player = await open(`#/edit?stage=${pack(stageText(CORRIDOR)).slice(0, -9)}`);
  await player.sees("The link is damaged");
  await player.visit(`#/edit?stage=${pack(" ".repeat(5e6))}`);
  await player.sees("256 kB");
  await player.visit(`#/edit?stage=${"A".repeat(40_000)}`);
  await player.sees("The link is too long");
});

siteTest("a dropped stage is tried out, renamed, and keeps its comment", async ({ open }) => {
  const player = await open("");
  await player.drop("mine.json", `// Mine\n${stageText(CORRIDOR)}`);
  await player.choose("Test play");
  await player.sees("Enemies1");
  await player.choose("Back to the editor", "How hard?");
  await player.sees("On Easy it won 30 of 30");
  await player.press("Escape");
  await player.choose("Settings", "Name");
  await player.press("M", "o", "a", "t", "Enter");
  await player.press("Escape");
  assert.match(await player.download("Download"), /^\/\/ Mine\n.*"Moat"/s);
});

const rowsOf = async (player) =>
  JSON.parse(await player.download("Download")).map.map((row) => row.join(""));

for (const device of ["desktop", "phone"]) {
  siteTest(`on a ${device}, a rectangle is selected, moved and pasted`, async ({ open }) => {
    const player = await open("#/edit", DEVICES[device]);
    await drawRow(player);
    await player.choose("Select");
    await player.stroke(await cell(player, 2, 3), await cell(player, 3, 3));
    await player.stroke(await cell(player, 2, 3), await cell(player, 2, 4));
    await player.choose("Copy", "Paste");
    await player.stroke(await cell(player, 2, 4), await cell(player, 0, 5));
    await player.press("Control+z", "Control+Shift+Z");
    const rows = (await rowsOf(player)).slice(3, 6);
    assert.deepEqual(rows.map((row) => row.slice(0, 7)), ["0000880", "0088000", "8800000"]);
  });
}

siteTest("two fingers zoom and pan without painting, and one then draws", async ({ open }) => {
  const player = await open("#/edit", DEVICES.phone);
  const before = await rowsOf(player);
  const field = () => player.page.locator(".stage .pixels").boundingBox();
  const whole = await field();
  const { x, y } = await cell(player, 12, 8);
  const pair = (middle, reach) => [{ x: middle - reach, y }, { x: middle + reach, y }];
  const touch = await player.fingers();
  await touch({ x: x - 40, y });
  await touch({ x: x - 20, y });
  await touch(...pair(x, 20));
  await touch(...pair(x, 60));
  await touch(...pair(x + 50, 60));
  await touch({ x: x - 10, y });
  await touch({ x: x - 60, y });
  await touch();
  assert.equal(Math.round((await field()).width / whole.width), 3);
  assert.equal(Math.round((await cell(player, 12, 8)).x - x), 50);
  assert.deepEqual(await rowsOf(player), before);

  await player.stroke({ x: x + 50, y });
  assert.deepEqual(await rowsOf(player), before.with(8, "0".repeat(12) + "5" + "0".repeat(12)));
});

siteTest("a second finger beside the field stops the first from painting", async ({ open }) => {
  const player = await open("#/edit", DEVICES.phone);
  const before = await rowsOf(player);
  const first = await cell(player, 3, 14);
  const touch = await player.fingers();
  await touch(first);
  await touch(first, await player.placeOn(".news"));
  await touch();
  assert.deepEqual(await rowsOf(player), before);
});

siteTest("on a phone, no button moves when a tool or a drawing aid changes", async ({ open }) => {
  const player = await open("#/edit", DEVICES.phone);
  const undo = () => player.page.getByRole("button", { name: "Undo" }).boundingBox();
  const first = await undo();
  for (const name of ["Trace", "Trace", ...Array(4).fill("Symmetry"), "Select"]) {
    await player.choose(name);
    assert.deepEqual(await undo(), first);
  }
});

siteTest("on a desktop, every tool is in sight", async ({ open }) => {
  const player = await open("#/edit");
  const hidden = await player.page.locator(".side").evaluate((it) =>
    it.scrollHeight - it.clientHeight
  );
  assert.equal(hidden, 0);
});
