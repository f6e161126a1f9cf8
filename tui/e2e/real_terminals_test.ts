/** `deno task test:terminals`. Each step compares a screenshot with what the output should draw. */
import { tempFolder } from "../../testing/folder.ts";
import { isInstalled, startDisplay } from "../../testing/real_terminal.ts";
import { watchWindow } from "../../testing/watched_window.ts";

const DRAWINGS = {
  kitty: "pixel art",
  Konsole: "pixel art",
  xterm: "pixel art",
  foot: "pixel art",
  mlterm: "pixel art",
  Zellij: "characters",
  "xterm.js": "characters",
};

/** What each game shows at first, some keys, and what it shows after them. */
const GAMES = {
  "battle-city": [/Time/, "Up space Left space", /Time +(?!0:00)\d/],
  invaders: [/Score/i, "Left space Right space", /Score/i],
  castle: [/Black to move/, "Return Up Return", /c8-c9/],
};
const GAME_LINES = Object.keys(GAMES).map((game) => `tui ${game}`);

function testIn(name, title, lines, use) {
  const ignore = !isInstalled(name) && !Deno.env.get("CI");
  Deno.test(`${name} ${title}`, { ignore }, async () => {
    using folder = tempFolder();
    await using display = await startDisplay();
    try {
      await use(await watchWindow(display, name, folder, lines));
    } catch (cause) {
      throw new Error(`The screen is kept in ${display.keep()}`, { cause });
    }
  });
}

async function quit(window) {
  await window.press("ctrl+c");
  await window.isEmpty();
  await window.press("Return");
}

/** It starts from the home screen. */
async function playEachGame(window, drawing) {
  await window.see(/Options/, drawing);
  await window.looksRight();
  await quit(window);
  for (const [before, keys, after] of Object.values(GAMES)) {
    await window.see(before, drawing);
    await window.press(keys);
    await window.see(after, drawing);
    await window.looksRight();
    await window.press("p");
    await window.see(/Paused/, drawing);
    await window.looksRight();
    await quit(window);
  }
}

for (const [name, drawing] of Object.entries(DRAWINGS)) {
  const title = `shows each game properly in ${drawing}, and nothing after it`;
  testIn(name, title, GAME_LINES, (window) => playEachGame(window, drawing));
}

testIn("Zellij", "fails the test card, and then comes back by itself", [], async (window) => {
  await window.see(/Try pixel art/, "characters");
  await window.press("Down Down Down Return");
  await window.see(/Going back in [1-9] s/, "pixel art");
  await window.looksWrong();
  await window.see(/nothing has changed/, "characters");
  await window.looksRight();
});

const TRIAL = "fails the card by kitty's protocol, passes it by sixel, and then plays by sixel";
testIn("xterm.js", TRIAL, GAME_LINES, async (window) => {
  await window.see(/Try pixel art/, "characters");
  await window.press("Down Down Down Return");
  await window.see(/By sixel/, "characters");
  await window.press("Return");
  await window.see(/Going back in [1-8] s/, "pixel art");
  await window.looksWrong();
  await window.press("n");
  await window.see(/Looked wrong/, "characters");
  await window.looksRight();
  await window.press("Down Return");
  await window.see(/Going back in [1-9] s/, "pixel art");
  await window.looksRight();
  await window.press("y");
  await window.see(/Pixel art is on/, "pixel art");
  await playEachGame(window, "pixel art");
});
