import assert from "node:assert/strict";
import { startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";

const PHONE = { inHand: "touch", hasKeyboard: false, gamepads: 0 };
const GAMEPAD = { inHand: "gamepad", hasKeyboard: true, gamepads: 1 };
const KEYBOARD_WORDS =
  /\b(Enter|Esc|Space(?! Inv)|Shift|WASD|Backspace|[Cc]lick|[Pp]ress|[QRSL] \w+s)\b/;

async function playing(folder, devices, route) {
  const player = startApp(folder);
  await player.send({ type: "devices", devices });
  await player.go(route);
  return player;
}

/** The words of every page of the help that is open. */
async function helpText(player) {
  const pages = [];
  for (let count = 0; count < 8; count++) {
    const { lines, table, items } = player.view.menu;
    pages.push(lines, table);
    if (items.length > 1) await player.choose("Page");
  }
  return pages.flat(2).join(" ");
}

for (const devices of [PHONE, GAMEPAD]) {
  Deno.test(`with ${devices.inHand} in hand, no help or banner speaks of keys`, async () => {
    using folder = tempFolder();
    for (const route of ["/", "/menu/battle-city", "/menu/invaders", "/menu/castle"]) {
      const player = await playing(folder, devices, route);
      await player.choose(route === "/" ? "Help" : "Rules");
      assert.doesNotMatch(await helpText(player), KEYBOARD_WORDS);
    }
    const player = await playing(folder, devices, "/invaders");
    await player.until("You lost");
    assert.doesNotMatch(player.view.play.scene.banner.lines.join(" "), KEYBOARD_WORDS);
  });
}

Deno.test("on a phone, help tells of the silent switch, and the editor's of no keys", async () => {
  using folder = tempFolder();
  const player = await playing(folder, PHONE, "/");
  await player.choose("Help");
  assert.match(player.text, /iPhone's silent switch/);
  await player.go("/edit");
  await player.choose("Help");
  assert.doesNotMatch(await helpText(player), KEYBOARD_WORDS);
});

Deno.test("co-op is offered only when something can steer the second tank", async () => {
  using folder = tempFolder();
  const player = await playing(folder, PHONE, "/menu/battle-city");
  const isOffered = async (more) => {
    await player.send({ type: "devices", devices: { ...PHONE, ...more } });
    return player.text.includes("Two players");
  };
  assert.equal(await isOffered({ gamepads: 2 }), true);
  assert.equal(await isOffered({ hasKeyboard: true }), true);
  assert.equal(await isOffered({ gamepads: 1 }), false);
  await player.go("/battle-city/coop");
  assert.match(player.text, /needs a keyboard or a second gamepad/);
});

Deno.test("in co-op with one gamepad, player two is shown the keyboard's keys", async () => {
  using folder = tempFolder();
  const player = await playing(folder, GAMEPAD, "/battle-city/coop");
  assert.deepEqual(player.view.play.keys.map(([keys]) => keys).slice(0, 2), [
    "Stick A",
    "↑←↓→ Dot",
  ]);
});

Deno.test("on a phone, the help of versus names no keys for a second player", async () => {
  using folder = tempFolder();
  const player = await playing(folder, PHONE, "/menu/battle-city");
  await player.choose("Rules");
  const text = await helpText(player);
  assert.match(text, /Win a round/);
  assert.doesNotMatch(text, /Player 2|↑/);
});
