/**
 * Three windows over two stores do things at random. The model keeps each line that a person has
 * played as a plain list of turns, and reads the stores' files by itself. After every step, each line
 * must still begin some stored game.
 */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage } from "../../testing/samples.ts";
import { assertAllOpens, browserPorts, filesIn } from "../../testing/store.ts";
import { legalMoves, rules as castle } from "../games/castle/mod.ts";
import { parseSaveText } from "../core/save.ts";

const ROUTES = ["battle-city", "castle", "invaders/arcade"];
const LEVELS = { "levels/level01.json": easyStage() };

const begins = (line, start) => start.every((turn, index) => turn === line[index]);
const ticksOf = (save) => save.ticks ?? save.tick;

/** The same for every save of one moment of a game, whatever its marks. */
function momentOf(save) {
  const { id, format: _f, pack: _p, entry: _e, marks: _m, hash: _h, ancestors: _a, ...keys } = save;
  return JSON.stringify([id.split("-")[0], keys]);
}

/** The lines by which a person got to a save, the latest first. Each is an id, and then turns. */
function linesTo(world, save) {
  if (save.game !== "castle") return world.lines.get(momentOf(save)) ?? [];
  return [[save.id.split("-")[0], ...save.moves, ...save.resigned ? ["resigns"] : []]];
}

/** The saves in a store: its games and quick saves, and with `inBin` its deleted games too. */
function savesIn({ folder }, inBin) {
  return Object.entries(filesIn(folder)).flatMap(([name, text]) => {
    if (inBin && name.startsWith("bin/")) return JSON.parse(JSON.parse(text).files[".json"]);
    return /^(games\/.+|saves)\/[^.]+\.json$/.test(name) ? JSON.parse(text) : [];
  });
}

/** Each result's initials, by all else that it says. */
function resultsIn({ folder }) {
  const files = Object.entries(filesIn(folder)).filter(([name]) =>
    /^scores\/[^.]+\.json$/.test(name)
  );
  return new Map(files.map(([, text]) => {
    const { entry, outcome, score, ticks, marks, initials } = JSON.parse(text);
    return [`${[entry, outcome, score, ticks, marks]}`, initials];
  }));
}

function newStore(folder) {
  /** `played` can be cut by an undo in that line. `saved` has the lines that S wrote, which can't. */
  return { folder, isBroken: false, played: [], saved: [], results: new Set(), hinted: new Set() };
}

async function start(world, tab, route) {
  const { browser, storage } = browserPorts(tab.store.folder);
  const write = (...given) =>
    tab.store.isBroken ? assert.fail("it is broken") : storage.write(...given);
  const ports = { browser, storage: { ...storage, write }, time: () => world.time };
  tab.browser = browser;
  tab.player = startApp(tab.store.folder, { ports, flags: { seed: undefined } });
  await tab.player.go(route, true);
}

/** Closes all that is over the game, or over the menu. */
async function uncover({ player }) {
  while (player.view.menu && /\/(dialog|pause)/.test(player.route)) {
    await player.go(player.view.routes.at(-2), true);
  }
}

/** Pauses, which is a moment at which a game is stored, and gives the game's save. */
async function look(tab) {
  await uncover(tab);
  if (!tab.player.view.play || tab.player.route.startsWith("/watch")) return undefined;
  await tab.player.choose("Pause");
  await tab.player.choose("Export save");
  return JSON.parse(tab.browser.downloads.at(-1));
}

/** Ticks in which no key was pressed are not a person's play. */
function owe(world, { store }, save, list = store.played) {
  const [line = []] = linesTo(world, save);
  if (line.slice(1).some((turn) => turn !== "idle") && !store.isBroken) list.push(line);
}

/** `act` plays on, or takes play back. In an action game, each new tick's turn is called `what`. */
async function play(world, tab, what, act) {
  const before = await look(tab);
  if (!before) return;
  const known = linesTo(world, before);
  const from = known.length > 0 ? known : [[before.id, ...Array(ticksOf(before)).fill("idle")]];
  await uncover(tab);
  await act(before);
  const after = await look(tab);
  if (after.game !== "castle" && momentOf(after) !== momentOf(before)) {
    const length = ticksOf(after) + 1;
    const lines = from.map((line) => Array.from({ length }, (_, index) => line[index] ?? what));
    world.lines.set(momentOf(after), [...lines, ...linesTo(world, after)]);
  }
  const [{ length } = from[0]] = linesTo(world, after);
  const cut = (line) => from.some((it) => begins(it, line)) ? line.slice(0, length) : line;
  if (length < from[0].length) tab.cuts.push(cut);
  // An undo may be stored only with the next move, and a restore may come between the two.
  for (const it of tab.cuts) tab.store.played = tab.store.played.map(it);
  if (length > from[0].length) {
    tab.cuts = [];
    owe(world, tab, after);
  }
  return after;
}

async function hold({ player }, key, ms) {
  await player.key(key, "down");
  await player.wait(ms);
  await player.key(key, "up");
}

async function agree({ player }) {
  if (player.view.menu?.title.endsWith("?")) await player.choose(player.view.menu.items[0].label);
}

function offers({ player }, label) {
  const { menu, play } = player.view;
  return (menu?.items ?? [...play.offers, ...play.commands]).some((it) =>
    it.label.startsWith(label) && !it.disabled
  );
}

const STEPS = {
  "new game": (_, tab, n) => tab.player.go(`/${ROUTES[n % ROUTES.length]}`),
  move: (world, tab, n) =>
    play(world, tab, `key ${n % 2}`, async (save) => {
      if (save.game !== "castle") return tab.player.press(n % 2 ? "a" : "d");
      const moves = legalMoves(parseSaveText(castle, JSON.stringify(save)).value.state.position);
      const { from, to } = moves[n % moves.length];
      for (const square of [from, to]) await tab.player.click(square % 19, Math.floor(square / 19));
    }),
  async finish(world, tab) {
    await STEPS.move(world, tab, 0);
    await play(world, tab, "fire", async ({ game, resigned }) => {
      if (game === "castle" && !resigned) await tab.player.press("x y");
      if (game !== "battle-city" || tab.player.view.play.card) return;
      await hold(tab, " ", 8000);
      await tab.player.wait(1600);
    });
  },
  undo: (world, tab, n) =>
    play(world, tab, "idle", async ({ game }) => {
      if (game !== "castle") return hold(tab, "Backspace", 30 + n);
      await tab.player.press("u");
      await agree(tab);
    }),
  async hint(world, tab) {
    let isShown = false;
    const after = await play(world, tab, "idle", async ({ game, moves, resigned }) => {
      if (game !== "castle" || resigned || moves.length === 0) return;
      await tab.player.press("h");
      await tab.player.until("Hint:");
      isShown = true;
    });
    if (isShown && !tab.store.isBroken && tab.cuts.length === 0) tab.store.hinted.add(after.id);
  },
  async save(world, tab) {
    const save = await look(tab);
    if (!save) return;
    await tab.player.choose("Save");
    owe(world, tab, save, tab.store.saved);
  },
  async load(_, tab) {
    if (!await look(tab)) return;
    await tab.player.choose("Load");
    await agree(tab);
  },
  async sign(_, tab, n) {
    await uncover(tab);
    if (!offers(tab, "Sign")) return;
    await tab.player.choose("Sign");
    await tab.player.send({ type: "text", text: `A${n % 100}` });
    await tab.player.choose("OK");
    await tab.player.choose("Back");
    assert.ok(tab.store.isBroken || [...resultsIn(tab.store).values()].includes(`A${n % 100}`));
  },
  async delete(_, tab, n) {
    await tab.player.go(`/menu/${ROUTES[n % ROUTES.length].split("/")[0]}/games`);
    if (!tab.player.view.menu.items[0].picture) return;
    await tab.player.press("Enter Delete");
    tab.store.hinted.clear();
    if (n % 2 && offers(tab, "Undo")) await tab.player.choose("Undo");
  },
  async export(world, tab, n) {
    const save = await look(tab);
    if (!save) return;
    if (n % 2) await tab.player.choose("Export replay");
    world.exported.push({ save, text: tab.browser.downloads.at(-1) });
    if (save.game !== "castle") return;
    await tab.player.choose("Copy a link");
    world.exported.push({ save, link: tab.browser.links.at(-1) });
  },
  async import(world, tab, n) {
    const { save, text, link } = world.exported[n % world.exported.length] ?? {};
    if (!save) return;
    await (link ? tab.player.go(link) : tab.player.open("a.json", text));
    owe(world, tab, save);
  },
  async restore(world, tab) {
    const other = world.tabs.find((it) => it.store !== tab.store);
    await other.player.go("/options");
    await other.player.choose("Back up everything");
    await tab.player.open("backup.json", other.browser.downloads.at(-1));
    assert.doesNotMatch(tab.player.text, /Damaged/);
    if (other.store.isBroken) return;
    for (const save of savesIn(other.store)) owe(world, tab, save);
  },
  async continue(_, tab) {
    await tab.player.go("/");
    if (offers(tab, "Continue")) await tab.player.choose("Continue");
  },
  async "open the same game"(world, tab) {
    const other = world.tabs.find((it) => it !== tab && it.store === tab.store);
    if (other?.player.view.play) await tab.player.go(other.player.route.replace(/\/pause.*/, ""));
  },
  async reload(world, tab) {
    await tab.player.send({ type: "hide" });
    await start(world, tab, tab.player.route);
  },
  die: (world, tab) => start(world, tab, "/"),
  "clock change": (world, _, n) => world.time += (n - 50) * 600_000,
  "break or mend storage": (_, { store }, n) => store.isBroken = !store.isBroken && n % 2 === 0,
};

function check(world, store) {
  const stored = savesIn(store, true).flatMap((save) => linesTo(world, save));
  for (const line of [...store.played, ...store.saved].filter((it) => it.length > 1)) {
    assert.ok(stored.some((it) => begins(it, line)), `${line.slice(0, 40)} is lost`);
  }
  const results = resultsIn(store);
  for (const result of store.results) assert.ok(results.has(result), `${result} was replaced`);
  store.results = new Set(results.keys());
  for (const save of savesIn(store).filter((it) => it.entry && store.hinted.has(it.id))) {
    assert.ok(save.marks?.includes("assisted"), `${save.id} has lost the mark of its hint`);
  }
}

const COMMON = [
  ...Array(8).fill("move"),
  ...["open the same game", "import", "export", "save", "load", "undo", "continue", "finish"],
];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...COMMON), fc.nat(2), fc.nat(100));

Deno.test("whatever three windows do with two stores, no line of play and no result is lost", async () => {
  const numRuns = Number(Deno.env.get("MODEL_RUNS") ?? 20);
  const steps = fc.array(step, { minLength: 30, maxLength: 50 });
  const property = fc.asyncProperty(fc.nat(2), steps, async (first, steps) => {
    using here = tempFolder(LEVELS);
    using there = tempFolder(LEVELS);
    const stores = [here, there].map(newStore);
    const tabs = [0, 0, 1].map((index) => ({ store: stores[index], cuts: [] }));
    const world = { tabs, time: 1e12, lines: new Map(), exported: [] };
    for (const tab of tabs) await start(world, tab, `/${ROUTES[first]}`);
    for (const [name, tab, n] of steps) {
      await STEPS[name](world, tabs[tab], n);
      for (const store of stores) check(world, store);
    }
    for (const { folder } of stores) await assertAllOpens(folder);
  });
  await fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
});
