import assert from "node:assert/strict";
import { CORRIDOR, stageText, YARD } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { driveChromium, driveFirefox, driveWebKit } from "./drivers.ts";
import { startHost } from "./host.ts";
import { seeded } from "./player.ts";
import { CHROMIUM, FIREFOX, WEBKIT_DRIVER, XVFB } from "./programs.ts";

const BROWSERS = [
  { name: "Chromium", found: CHROMIUM, packages: "chromium", drive: driveChromium },
  { name: "Firefox", found: FIREFOX, packages: "firefox-esr", drive: driveFirefox },
  {
    name: "WebKit",
    found: WEBKIT_DRIVER && XVFB,
    packages: "webkit2gtk-driver xvfb",
    drive: driveWebKit,
  },
];

/** Runs in the page: the middle of the first element that has a label or text with this start. */
function middleOf(start) {
  const { x, y, width, height } = [...document.querySelectorAll("button, [role=gridcell]")]
    .find((it) => !it.closest("[inert]") && (it.ariaLabel ?? it.textContent).startsWith(start))
    .getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: how many colours the field's moving things have. */
function coloursOnField() {
  const canvas = document.querySelector(".stage canvas:last-of-type");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Runs in the page: whether the field is inside the window, and takes most of its room. */
function fieldFits() {
  const field = document.querySelector(".stage .pixels, .stage .board").getBoundingClientRect();
  const room = document.querySelector(".scene").getBoundingClientRect();
  const share = Math.max(field.width / room.width, field.height / room.height);
  return share > 0.98 && share < 1.01 && room.height > innerHeight / 2;
}

function playerOf(driver, site) {
  const call = (code, value) => driver.evaluate(`(${code})(${JSON.stringify(value) ?? ""})`);
  const text = () => driver.evaluate("document.body.textContent");
  const sees = (words) => eventually(async () => assert.match(await text(), words));
  return {
    call,
    text,
    sees,
    async visit(address) {
      await driver.goto("about:blank");
      await driver.goto(seeded(site + address));
    },
    async click(...names) {
      for (const name of names) await driver.click(await eventually(() => call(middleOf, name)));
    },
    async holdUntil(key, words) {
      await driver.keyDown(key);
      await sees(words);
      await driver.keyUp(key);
    },
    /** Saves from the pause menu, and reloads the page. */
    async saveAndReload() {
      await this.holdUntil("p", /Paused/);
      await this.holdUntil("s", /Saved/);
      await driver.reload();
    },
  };
}

const GAMES = {
  async "Battle City"(player) {
    await player.visit("?seed=1#/menu/battle-city");
    await player.click("New game");
    await player.sees(/Stage1/);
    await player.holdUntil(" ", /Next stage/);
    await eventually(async () => {
      if (!/Stage2/.test(await player.text())) await player.click("Next stage");
      assert.match(await player.text(), /Stage2/);
    });
    await player.saveAndReload();
    await player.sees(/Stage2.*Score[1-9]\d\d/);
    await eventually(async () => assert.ok(await player.call(coloursOnField) > 3));
  },
  async "Invaders"(player) {
    await player.visit("?seed=1#/invaders/arcade");
    await player.sees(/Score0/);
    await player.holdUntil(" ", /Score[1-9]/);
    await player.saveAndReload();
    await player.sees(/Score[1-9]/);
    await eventually(async () => assert.ok(await player.call(coloursOnField) > 3));
  },
  async "Castle"(player) {
    await player.visit("?seed=1#/castle/vs-computer");
    await player.click("c8,", "c9,");
    await player.sees(/White played/);
    const [reply] = (await player.text()).match(/White played \w+-\w+/);
    await player.saveAndReload();
    await player.sees(new RegExp(reply));
  },
};

for (const { name, found, packages, drive } of BROWSERS) {
  const missing = `No ${name} was found: install it (apt install ${packages}).`;
  const ignore = !found && !Deno.env.get("CI");
  if (ignore) console.warn(`The tests in ${name} are skipped. ${missing}`);
  const options = { ignore, sanitizeOps: false, sanitizeResources: false };

  Deno.test(`in ${name}, each game is played, saved and reloaded`, options, async (test) => {
    assert.ok(found, missing);
    await using driver = await drive();
    const host = await startHost();
    host.setStages(stageText(CORRIDOR), stageText(YARD, { level: 2 }));
    const player = playerOf(driver, host.url);
    for (const [game, play] of Object.entries(GAMES)) {
      await test.step(game, async () => {
        await play(player);
        await eventually(async () => assert.ok(await player.call(fieldFits)));
      });
    }
    await test.step("the root fills the window with the page's colour", async () => {
      const root = await player.call(() => ({
        gap: innerHeight - document.documentElement.offsetHeight,
        colour: getComputedStyle(document.documentElement).backgroundColor,
      }));
      assert.deepEqual(root, { gap: 0, colour: "rgb(11, 12, 20)" });
    });
    await host.stop();
  });
}
