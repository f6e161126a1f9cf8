/**
 * A terminal and a browser share one data folder, and someone uses both at random: every menu, play
 * and rewind, packs, imports and backups. Neither may fail, and all that they store must open.
 */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS, GAMES } from "../../src/app/games.ts";
import { type Dice, pick, roll } from "../../src/core/random.ts";
import { mutate } from "../../src/core/testing.ts";
import { startApp } from "../../testing/app.ts";
import { type Folder, tempFolder } from "../../testing/folder.ts";
import { assertAllOpens, backUp, browserPorts, restoreInto } from "../../testing/store.ts";
import { FIXTURES, SAMPLES } from "./files.ts";

const STEPS_IN_A_VISIT = 150;
/** Visits take turns to begin with no data folder, and with each release's. */
const HOMES = [undefined, "format_2/home", "format_3/home"];
const LONGEST_HOLD_MS = 2500;
const KEYS = [" ", "Backspace", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const TEXTS = [
  "",
  " ",
  "Ada",
  "Зима ☃",
  'a "b" \\',
  "pack.json",
  "x".repeat(300),
  "🏰".repeat(300),
];
const ROUTES = [
  ...["/", "/options", "/menu/battle-city/packs", "/menu/battle-city/packs/winter/edit"],
  ...GAME_IDS.map((game) => `/menu/${game}/games`),
  ...GAME_IDS.flatMap((game) => GAMES[game].modes.map((mode) => `/${game}/${mode.id}`)),
];
const IMPORTS = SAMPLES.filter(({ kind }) => /save|replay|stage|pack|foreign|backup/.test(kind));
/** The app shows what it catches, so a fault in its code would come out as such words. */
const FAULT = /undefined|NaN|\[object |is not (a function|iterable)|Cannot read prop|\\u001b/;

interface Visit {
  folder: Folder;
  dice: Dice;
  /** Whether the browser's storage refuses every write. */
  isFull: boolean;
  downloads: string[];
  /** Addresses that either front end has shown. */
  routes: string[];
}

type Player = ReturnType<typeof startApp>;

function start(visit: Visit, inBrowser: boolean): Player {
  const { browser, storage } = browserPorts(visit.folder, () => inBrowser && visit.isFull);
  browser.downloads = visit.downloads;
  const seed = () => roll(visit.dice, 2 ** 32);
  return startApp(visit.folder, { ports: { storage, seed, ...inBrowser && { browser } } });
}

/** A sample or an earlier export, which may be damaged. */
function incomingText({ dice, downloads }: Visit): string {
  const text = downloads.length > 0 && roll(dice, 2)
    ? pick(dice, downloads)
    : pick(dice, IMPORTS).text;
  return roll(dice, 2) ? mutate(dice, text) : text;
}

const STEPS: Record<string, (player: Player, visit: Visit) => unknown> = {
  async choose(player, { dice }) {
    const { menu, play } = player.view;
    if (menu?.textInput) {
      const text = [...pick(dice, TEXTS)].slice(0, menu.textInput.length).join("");
      await player.send({ type: "text", text });
    }
    const items = menu?.items ?? [...play!.offers, ...play!.commands];
    await player.send({ type: "choose", id: pick(dice, items).id, by: pick(dice, [1, -1]) });
  },
  async hold(player, { dice }) {
    const key = pick(dice, KEYS);
    await player.key(key, "down");
    await player.wait(player.view.menu ? 0 : roll(dice, LONGEST_HOLD_MS));
    await player.key(key, "up");
  },
  press: (player, { dice }) =>
    player.press(pick(dice, ["s", "l", "y", "u", "Enter ArrowUp Enter"])),
  go: (player, { dice }) => player.go(pick(dice, ROUTES)),
  revisit: (player, { dice, routes }) => player.go(pick(dice, routes), true),
  import: (player, visit) => player.open("a.json", incomingText(visit)),
  importSeveral(player, visit) {
    const names = ["1.json", "2", pick(visit.dice, ["10.txt", "pack.json"])];
    const files = names.map((name) => ({ name, text: Promise.resolve(incomingText(visit)) }));
    return player.send({ type: "files", files });
  },
  hide: (player) => player.send({ type: "hide" }),
  fillOrFree: (_, visit) => visit.isFull = !visit.isFull && roll(visit.dice, 2) === 0,
};

/** Most of what a person does is to choose and to play. */
const STEP_NAMES = [...Object.keys(STEPS), ...Array(10).fill("choose"), ...Array(5).fill("hold")];

/**
 * Checks that every stored file opens, that a backup restores to an empty folder, and that
 * restoring it again adds nothing.
 */
async function checkStore(folder: Folder): Promise<void> {
  await assertAllOpens(folder);
  const text = backUp(folder);
  using copy = tempFolder();
  for (const wanted of [/added|present/, /present/]) {
    for (const it of await restoreInto(copy, text)) {
      assert.match(it.result, wanted, it.fault ?? it.name);
    }
  }
}

/** Gives the steps taken. */
export async function visitStore(index: number, dice: Dice): Promise<number> {
  using folder = tempFolder();
  const home = HOMES[index % HOMES.length];
  if (home) cpSync(join(FIXTURES, home), folder.at("home"), { recursive: true });
  const visit: Visit = { folder, dice, isFull: false, downloads: [], routes: ["/"] };
  const players = [start(visit, false), start(visit, true)];
  const trail: string[] = [];
  let turn = 0;

  try {
    for (const player of players) await player.go("/");
    while (trail.length < STEPS_IN_A_VISIT) {
      if (roll(dice, 12) === 0) turn = 1 - turn;
      // A crash or a closed tab stores nothing on its way out.
      if (roll(dice, 50) === 0) await (players[turn] = start(visit, turn === 1)).go("/");
      const [player, name] = [players[turn], pick(dice, STEP_NAMES)];
      trail.push(`${turn ? "browser" : "terminal"}: ${name} at ${player.route}`);
      await STEPS[name](player, visit);
      assert.doesNotMatch(player.text, FAULT);
      if (player.route) visit.routes.push(player.route);
    }
    for (const player of players) player.app.close();
    await checkStore(folder);
  } catch (cause) {
    throw new Error(`visit ${index} failed after:\n${trail.slice(-12).join("\n")}`, { cause });
  }
  return trail.length;
}
