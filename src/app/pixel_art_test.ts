import assert from "node:assert/strict";
import { startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { trustedProtocol } from "./pixel_art.ts";

const KITTY = { name: "kitty", claimed: ["kitty"], known: "kitty" };
const WEZTERM = { name: "WezTerm", claimed: ["kitty", "sixel"] };
const CONTOUR = { name: "contour", claimed: ["sixel"] };

async function startIn(support, folder, flags = {}) {
  const player = startApp(folder, {
    flags,
    ports: { terminal: { pictureSupport: () => support } },
  });
  await player.settle();
  return Object.assign(player, {
    protocol: () => trustedProtocol(support, player.app.settings),
    isOffered: () => player.text.includes("Try pixel art"),
  });
}

Deno.test("pixel art is offered only where it is claimed and not known to be right", async () => {
  for (
    const [support, flags, offered] of [
      [CONTOUR, {}, true],
      [CONTOUR, { graphics: "text" }, false],
      [CONTOUR, { graphics: "sixel" }, false],
      [KITTY, {}, false],
      [{ name: "VTE", claimed: [] }, {}, false],
      [undefined, {}, false],
    ]
  ) {
    using folder = tempFolder();
    assert.equal((await startIn(support, folder, flags)).isOffered(), offered);
  }
});

Deno.test("a test card with no answer goes after ten seconds, and changes nothing", async () => {
  using folder = tempFolder();
  const player = await startIn(CONTOUR, folder);
  await player.choose("Try pixel art");
  await player.wait(9900);
  assert.equal(player.view.menu.testCard, "sixel");
  await player.wait(200);
  assert.equal(player.view.menu.testCard, undefined);
  assert.deepEqual([player.protocol(), player.isOffered()], [undefined, true]);
});

Deno.test("Enter pressed blind on the test card turns nothing on", async () => {
  using folder = tempFolder();
  const player = await startIn(CONTOUR, folder);
  await player.choose("Try pixel art");
  await player.wait(1000);
  await player.press("Enter");
  assert.deepEqual([player.protocol(), player.isOffered()], [undefined, true]);
});

Deno.test("each protocol can be tried, and the answers hold for that terminal alone", async () => {
  using folder = tempFolder();
  const player = await startIn(WEZTERM, folder);
  await player.choose("Try pixel art");
  await player.choose("By kitty's protocol");
  assert.equal(player.view.menu.testCard, "kitty");
  await player.press("n");
  await player.choose("By sixel");
  assert.equal(player.view.menu.testCard, "sixel");
  await player.press("y");

  const again = await startIn(WEZTERM, folder);
  assert.deepEqual([again.protocol(), again.isOffered()], ["sixel", false]);
  const elsewhere = await startIn(CONTOUR, folder);
  assert.deepEqual([elsewhere.protocol(), elsewhere.isOffered()], [undefined, true]);
});

Deno.test("a player can overrule the table, and change their mind in Options", async () => {
  using folder = tempFolder();
  const player = await startIn(KITTY, folder);
  await player.choose("Options");
  for (const [key, protocol] of [["n", undefined], ["y", "kitty"]]) {
    await player.choose("Try pixel art");
    await player.press(key);
    assert.equal(player.protocol(), protocol);
  }
});

Deno.test("a protocol that an earlier release's Options stored forces nothing", async () => {
  using folder = tempFolder();
  const player = await startIn(WEZTERM, folder);
  await player.choose("Options");
  await player.choose("Graphics");
  assert.equal(player.app.graphics(), "text");
  folder.write("home/settings.json", { ...folder.json("home/settings.json"), graphics: "kitty" });

  const later = await startIn(WEZTERM, folder);
  assert.equal(later.app.settings.graphics, "kitty");
  assert.deepEqual([later.app.graphics(), later.protocol()], ["auto", undefined]);
});
