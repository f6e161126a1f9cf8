import assert from "node:assert/strict";
import { encode } from "uqr";
import { PALETTE } from "../../assets/palette.ts";
import { finishJob } from "../../src/core/job.ts";
import { parseReplay } from "../../src/core/replay/mod.ts";
import { rules } from "../../src/games/battle_city/mod.ts";
import { serve } from "../../testing/command.ts";
import { delayingProxy } from "../../testing/delaying_proxy.ts";
import { tempFolder } from "../../testing/folder.ts";
import { ENTER, play } from "../../testing/pty.ts";
import { stageText } from "../../testing/samples.ts";
import { storedGames } from "../../testing/store.ts";
import { eventually } from "../../testing/wait.ts";
import { driveChromium, driveFirefox } from "./drivers.ts";
import { CHROMIUM, FIREFOX } from "./programs.ts";
import { DEVICES, siteTest } from "./testing.ts";

const SLOW_LINK = { delayMs: 100, jitterMs: 15 };
/** Player two starts beside player one, and faces the only enemy, which is penned behind water. */
const LANE = ["4444444", "1000082", "4444444", "4444444", "4444444"];
const LINK = /http:\S+\/[0-9a-f]{24}/;

/** A proxy in front of a link's server, and the link that goes through it. */
async function slowly(link) {
  const url = new URL(link);
  const proxy = await delayingProxy(Number(url.port), SLOW_LINK);
  url.port = `${proxy.port}`;
  return Object.assign(proxy, { url });
}

/** Two rows of pixels for each row of a terminal, with 1 for black. */
function blackPixelsOf({ buffer, cols, rows }) {
  return Array.from({ length: 2 * rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => {
      const cell = buffer.active.getLine(y >> 1).getCell(x);
      const isInk = cell.getChars() === "▀▄"[y % 2];
      return Number((isInk ? cell.getFgColor() : cell.getBgColor()) === PALETTE.K);
    }).join(""));
}

/** Runs in the page: the replay of the one game of Battle City that it has stored. */
function storedReplay() {
  const name = Object.keys(localStorage).find((it) => /battle-city\/.*\.replay\.json$/.test(it));
  return localStorage.getItem(name).replace(/^[^{]*/, "");
}

siteTest(
  "a terminal hosts a phone over a slow link, which is cut in mid-game",
  async ({ open }) => {
    using folder = tempFolder({ "levels/level01.json": stageText(LANE, { stage_name: "Lane" }) });
    await using host = play(folder, "host battle-city --listen 127.0.0.1 --port 0 --levels levels");
    await host.see("Waiting for your friend to join");
    await using proxy = await slowly(host.screen().match(LINK)[0]);
    const guest = await open(proxy.url.hash, { ...DEVICES.phone, site: `${proxy.url.origin}/` });
    await guest.choose("Join");
    await guest.sees("Lane");
    // Fire is held from before the first tick, so that every run is the same game.
    const touch = await guest.fingers();
    await touch(await guest.placeOn(".fire"));
    await host.see(/\d{3,} ms, phone/);
    await host.press(ENTER);
    await guest.sees(/0:0[1-9]/);

    proxy.cut();
    await host.see("Waiting for your friend to come back");
    await guest.sees("The relay can't be reached");
    proxy.mend();
    await host.see("Victory!");
    await guest.sees("Victory!");

    const [{ id }] = storedGames(folder, "battle-city");
    await eventually(async () => {
      const text = await guest.page.evaluate(storedReplay);
      assert.deepEqual(JSON.parse(text), folder.json(`home/games/battle-city/${id}.replay.json`));
      assert.ok(finishJob(parseReplay(rules, text)).ok);
    });
    await host.press("\x03");
    await guest.sees(/Your friend has left|can't be reached/);
  },
);

siteTest("a terminal joins a browser's Castle, which is reloaded in mid-game", async ({ open }) => {
  using folder = tempFolder();
  await using server = await serve();
  const host = await open("#/menu/castle", { site: server.url });
  await host.choose("Invite a friend", "Get the link");
  await host.sees("Waiting for your friend to join");
  await using proxy = await slowly(await host.page.locator(".invitation p").textContent());
  await using guest = play(folder, `join ${proxy.url}`);
  await guest.see("invites you to Castle");
  await guest.press(ENTER);
  await guest.see("White");
  await host.sees("It is your move.");
  await host.press("Enter", "ArrowUp", "Enter");
  await guest.see("It is your move.");

  await host.page.reload();
  await host.sees(/Black played .*White to move\.(?! [A-Z][a-z]+ing)/);
  await guest.pressUntil("=", "You have offered a draw.");
  await host.choose("Accept the draw");
  await guest.see("Both sides agreed");
  assert.deepEqual(storedGames(folder, "castle").map((it) => it.finished), [true]);
});

Deno.test("a terminal says that it will listen before it does", async () => {
  using folder = tempFolder();
  await using host = play(folder, "host castle");
  await host.see("This machine will listen on its network");
  assert.doesNotMatch(host.screen(), LINK);
});

for (const [cols, rows, advice] of [[80, 24, /If it won't scan/], [110, 40, /Waiting for/]]) {
  Deno.test(`a terminal of ${cols}x${rows} shows the link's QR code, module for module`, async () => {
    using folder = tempFolder();
    await using host = play(folder, "host castle --listen 127.0.0.1 --port 0", {
      size: [cols, rows],
    });
    await host.see("Waiting for your friend");
    await host.see(advice);
    const { data } = encode(host.screen().match(LINK)[0], { border: 0 });
    const scale = cols > 80 ? 2 : 1;
    const wanted = data.flatMap((row) =>
      Array(scale).fill(row.map((it) => `${+it}`.repeat(scale)).join(""))
    );
    await eventually(() => {
      const pixels = blackPixelsOf(host.emulator);
      const top = pixels.findIndex((row) => row.includes(wanted[0]));
      const left = pixels[top].indexOf(wanted[0]);
      assert.deepEqual(
        wanted.map((row, y) => pixels[top + y].slice(left, left + row.length)),
        wanted,
      );
    });
  });
}

const sees = (driver, pattern) =>
  eventually(async () => assert.match(await driver.evaluate("document.body.textContent"), pattern));

async function press(driver, key) {
  await driver.keyDown(key);
  await driver.keyUp(key);
}

Deno.test("Chromium plays Firefox over a slow link, which is cut in mid-game", {
  ignore: !CHROMIUM || !FIREFOX,
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  using folder = tempFolder({ "levels/level01.json": stageText(LANE) });
  await using server = await serve("--levels", folder.at("levels"));
  await using host = await driveChromium();
  await using guest = await driveFirefox();
  await host.goto(`${server.url}?seed=1#/menu/battle-city/invite`);
  await sees(host, /Get the link/);
  await press(host, "Enter");
  await sees(host, /Waiting for your friend to join/);
  await using proxy = await slowly(
    await host.evaluate("document.querySelector('.invitation p').textContent"),
  );
  await guest.goto(proxy.url.href);
  await sees(guest, /invites you/);
  await press(guest, "Enter");
  for (const driver of [host, guest]) await sees(driver, /when ready/);
  await guest.keyDown(" ");
  await press(host, "Enter");
  await sees(guest, /0:0[1-9]/);

  proxy.cut();
  await sees(host, /Waiting for your friend to come back/);
  proxy.mend();
  for (const driver of [host, guest]) await sees(driver, /Victory!/);
  await eventually(async () => {
    const [hosts, guests] = await Promise.all(
      [host, guest].map((it) => it.evaluate(`(${storedReplay})()`)),
    );
    assert.equal(guests, hosts);
  });
});

/** Runs in the page. Headless Chromium never hides a tab, so this does to it what hiding does. */
function hideTab() {
  Object.defineProperty(document, "hidden", { value: true });
  globalThis.requestAnimationFrame = () => 0;
  document.dispatchEvent(new Event("visibilitychange"));
}

siteTest("a hidden tab seats the friend, and says so in its title and icon", async ({ open }) => {
  await using server = await serve();
  const host = await open("#/menu/battle-city/invite", { site: server.url });
  await host.choose("Get the link");
  const link = await host.page.locator(".invitation p").textContent();
  await host.page.evaluate(hideTab);
  const guest = await open(new URL(link).hash, { ...DEVICES.phone, site: server.url });
  await guest.page.getByRole("textbox").fill("<b>Bo</b>");
  await guest.choose("Join");
  await eventually(async () =>
    assert.equal(await host.page.title(), "● <b>Bo</b> is here · Tricade")
  );
  await host.sees("<b>Bo</b>");
  const icon = await host.page.locator("link[rel=icon]").getAttribute("href");
  assert.equal((await fetch(server.url + icon, { method: "HEAD" })).status, 200);
  assert.match(icon, /calling/);
});

siteTest("a small phone's home screen tells its rooms apart, under no preview", async (site) => {
  const player = await site.open("#/castle/two-players", DEVICES.phone);
  for (const name of ["c8", "c7"]) await player.stroke(await player.square(name));
  await player.page.evaluate(() => {
    const [key] = Object.keys(localStorage).filter((it) => it.includes("games/"));
    for (const digit of "123") {
      const room = digit.repeat(24);
      const seat = { format: 3, role: "host", room, secret: digit.repeat(32), player: 0 };
      localStorage.setItem(
        key.replace(/games\/.*/, `online/${room}-host.json`),
        JSON.stringify({ ...seat, game: "castle", time: Date.now() }),
      );
    }
  });
  await player.visit("#/");
  const { page } = player;
  assert.ok(await page.getByText("Castle online:").first().isVisible());
  await page.locator(".preview .scene").waitFor({ state: "attached" });
  assert.ok(await page.locator(".preview").getByText("19").first().isHidden());
});
