/** A program written against a release keeps working in every later one: these lists only grow. */
import assert from "node:assert/strict";
import config from "../deno.json" with { type: "json" };
import * as library from "../mod.ts";
import npmPackage from "../package.json" with { type: "json" };
import { GAMES } from "../src/app/games.ts";
import { COMMANDS } from "../src/cli/commands.ts";
import { INSTALL } from "../src/disk/stage_folder.ts";
import { MOD, runProgram, tricade } from "../testing/command.ts";
import { tempFolder } from "../testing/folder.ts";

const FIXTURES = `${import.meta.dirname}/fixtures/format_1`;
const keysOf = (value) => Object.keys(value).sort().join(" ");
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, it]) => [key, change(it)]));

Deno.test("the exports", () => {
  assert.deepEqual(mapValues(library, keysOf), {
    battleCity:
      "CELL bulletPath campaign copy enemiesLeft load newGame nextStage parseStage replay save step",
    castle:
      "chooseMove legalMoves load newGame play positionOf replay save search squareName terrainAt verdict",
    invaders: "copy livingAliens load newGame replay save step",
  });
  assert.equal(keysOf(config.exports), ". ./battle-city ./castle ./invaders");
  assert.equal(keysOf(npmPackage.exports), `${keysOf(config.exports)} ./package.json`);
});

Deno.test("the commands, their flags, and the games' modes", () => {
  assert.deepEqual(mapValues(COMMANDS, (it) => it.flags.toSorted().join(" ")), {
    tui:
      "against ascii bot colour daily debug difficulty endless field graphics levels listen load mode mute player port record relay seed stage",
    host: "ascii graphics levels listen mode mute port relay seed stage",
    join: "ascii graphics mute",
    build: "levels out relay",
    serve: "levels listen port url",
    check: "json",
    games: "json",
    backup: "json",
    restore: "json",
    import: "json out",
    rate: "json seeds",
    generate: "count json out seed",
    edit: "ascii graphics mute",
    replay: "ascii graphics json mute",
    share: "json site",
    autoplay:
      "against all bot colour daily difficulty endless field json levels load mode player record save seed stage ticks whole",
    match: "bot difficulty field games jobs json levels mode ms record seed stage ticks",
    castle: "depth json load moves ms position",
  });
  assert.deepEqual(mapValues(GAMES, (it) => it.modes.map((mode) => mode.id).join(" ")), {
    "battle-city": "solo coop versus versus-computer",
    "invaders": "classic arcade",
    "castle": "two-players vs-computer watch",
  });
});

Deno.test("the keys of the JSON that commands print", async () => {
  const json = async (line) => (await tricade(FIXTURES, `${line} --json`)).json();
  const [checked] = await json("check none.json");
  assert.equal(keysOf(checked), "file hash kind ok problems");
  assert.equal(keysOf(checked.problems[0]), "column line message severity");
  assert.equal(
    keysOf(await json("autoplay castle --ticks 1")),
    "game hash outcome score ticks winner",
  );
  assert.equal(
    keysOf((await json("autoplay --all --ticks 1"))[0]),
    "game hash outcome score stage ticks",
  );
  using folder = tempFolder({ "bot.js": "export default () => null;" });
  const faulty = await tricade(folder.path, "autoplay invaders --bot bot.js --json");
  assert.equal(keysOf(faulty.json()), "fault game hash outcome score ticks");
  assert.equal(
    keysOf(await json("replay replay_castle.json")),
    "game hash outcome score ticks winner",
  );
  const contest = await json("match castle --bot 1 --bot 1 --games 1 --jobs 1");
  assert.equal(keysOf(contest), "bots");
  assert.equal(keysOf(contest.bots[0]), "drawn faults games lost margin mean name won");
  assert.equal(keysOf(await json("share replay_invaders.json")), "link text");
  const inFolder = async (line) => (await tricade(folder.path, `${line} --json`)).json();
  assert.equal(keysOf((await inFolder("generate --seed 1 --count 1 --out made"))[0]), "file hash");
  assert.equal(
    keysOf((await inFolder("rate made --seeds 1"))[0]),
    "easy like name normal par seconds stage",
  );
  assert.equal(keysOf(await inFolder("backup all.json")), "file games");
  assert.equal(
    keysOf((await inFolder(`restore ${FIXTURES}/../format_2/backup.json`))[0]),
    "name result",
  );
  assert.equal(keysOf(await json("castle moves")), "moves");
  assert.equal(keysOf(await json("castle perft --depth 1")), "ms nodes");
  assert.equal(keysOf(await json("castle best --depth 1")), "depth move ms nodes score");
  assert.equal(keysOf((await json("castle puzzles"))[0]), "id position solution");
  assert.equal(keysOf((await json("castle review --moves c8-c9"))[0]), "best move score verdict");
});

Deno.test("importing needs no permission, does nothing, and loads only the rules", async () => {
  using folder = tempFolder({
    "main.ts": `import { registerHooks } from "node:module";
      const [globals, loaded] = [Object.keys(globalThis).length, []];
      registerHooks({ resolve: (name, context, next) => (loaded.push(name), next(name, context)) });
      await import("./library.ts");
      console.log(JSON.stringify([Object.keys(globalThis).length - globals, loaded]));`,
    "library.ts": `import "${import.meta.resolve("../mod.ts")}";`,
  });
  const args = ["run", "--no-prompt", "--config", `${INSTALL}/deno.json`, folder.at("main.ts")];
  const result = await runProgram(Deno.execPath(), args);
  assert.deepEqual([result.status, result.error], [0, ""]);
  const [newGlobals, loaded] = result.json();
  assert.equal(newGlobals, 0);
  assert.ok(loaded.some((name) => name.includes("castle/library.ts")));
  assert.deepEqual(
    loaded.filter((name) => /terminal-kit|esbuild|preact|\/(app|cli|tui|engine)\//.test(name)),
    [],
  );
});

Deno.test("every export is documented", async () => {
  const args = ["doc", "--lint", MOD, ...Object.values(config.exports).slice(1)];
  const { status, error } = await runProgram(Deno.execPath(), args, { cwd: INSTALL });
  assert.equal(status, 0, error);
});

Deno.test("deno doc prints every function of every game", async () => {
  const { out } = await runProgram(Deno.execPath(), ["doc", MOD], { cwd: INSTALL });
  for (const [game, exports] of Object.entries(library)) {
    const section = out.split(/^namespace /m).find((it) => it.startsWith(game));
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") assert.ok(section.includes(`function ${name}(`), name);
    }
  }
});
