/** The ways to install that docs/install.md gives. Those need npm and the network, so only CI tries them. */
import assert from "node:assert/strict";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import config from "../deno.json" with { type: "json" };
import npmPackage from "../package.json" with { type: "json" };
import { INSTALL } from "../src/disk/stage_folder.ts";
import { MOD, runProgram } from "../testing/command.ts";
import { tempFolder } from "../testing/folder.ts";
import { CTRL_C, ENTER, run, UP } from "../testing/pty.ts";
import { storedGames } from "../testing/store.ts";

async function succeed(cwd, program, ...args) {
  const { status, out, error } = await runProgram(program, args, { cwd });
  assert.equal(status, 0, error + out);
  return out.trim();
}

/** Uses the terminal, the computer's thread and the data folder. */
async function playTheComputer(folder, command) {
  await using game = run(folder, [...command, "--mode", "vs-computer"]);
  await game.see("Black to move");
  await game.press(ENTER, UP, ENTER);
  await game.see("White played");
  await game.press(CTRL_C);
  assert.equal((await game.ending()).status, 0);
  assert.equal(storedGames(folder, "castle")[0].json.moves[0], "c8-c9");
}

Deno.test("the permissions that the manual lists are enough to play", async () => {
  using folder = tempFolder();
  const manual = Deno.readTextFileSync(`${INSTALL}/docs/install.md`);
  const flags = manual.match(/^deno run (--allow.*) mod\.ts tui$/m)[1]
    .replace("=.,", `=${INSTALL},`).replaceAll("DATA", folder.at("home")).split(" ");
  const command = [Deno.execPath(), "run", "--no-prompt", ...flags, MOD, "tui"];
  await playTheComputer(folder, command);
  await using game = run(folder, [...command, "battle-city"]);
  await game.see(/Time +0:01/);
});

const IN_CI = { ignore: !Deno.env.get("CI") };
const EXAMPLE = Deno.readTextFileSync(`${INSTALL}/examples/invaders_bot.ts`);

let packed;

/** Writes the tarball into a folder. It is packed once, as the manual says: in the checkout. */
async function tarballIn(folder) {
  if (!packed) {
    using out = tempFolder();
    const name = await succeed(INSTALL, "npm", "pack", "--pack-destination", out.path);
    packed = Deno.readFileSync(out.at(name));
  }
  return folder.write("tricade.tgz", packed);
}

const NPM_VERSIONS = { 10: "10.9.11", 12: "12.2.3" };

/** Fetches that release of npm, whichever the machine has, and runs its `install` in a folder. */
function npmInstall(major, folder, ...args) {
  return succeed(folder.path, "npx", "-y", `npm@${NPM_VERSIONS[major]}`, "install", ...args);
}

/** The arguments of a manual page's install from git. A git URL has only what is committed. */
function gitArguments(page) {
  const manual = Deno.readTextFileSync(`${INSTALL}/docs/${page}`);
  const [, flags] = manual.match(/`npm install (.*) git\+file:/);
  return [...flags.split(" "), `git+${pathToFileURL(INSTALL)}`];
}

const installFromGit = (major) => (root) =>
  npmInstall(major, root, "--prefix", root.path, ...gitArguments("install.md"));

const WAYS = {
  "deno install": ({ path }) => {
    const flags = ["-g", "-A", "-n", "tricade", "--root", path, "--config", `${INSTALL}/deno.json`];
    return succeed(path, Deno.execPath(), "install", ...flags, MOD);
  },
  "npm 12's install of the tarball": async (root) =>
    npmInstall(12, root, "-g", "--prefix", root.path, await tarballIn(root)),
  "npm 10's install of a git URL": installFromGit(10),
  "npm 12's install of a git URL": installFromGit(12),
};

for (const [way, install] of Object.entries(WAYS)) {
  Deno.test(`after ${way}, tricade plays and builds from any folder`, IN_CI, async () => {
    using root = tempFolder();
    using elsewhere = tempFolder({ "bot.ts": EXAMPLE });
    await install(root);
    const tricade = root.at("bin/tricade");
    root.write("stamp", "");

    assert.match(
      await succeed(elsewhere.path, tricade, "autoplay", "battle-city"),
      /^battle-city: won/,
    );
    assert.match(
      await succeed(elsewhere.path, tricade, "autoplay", "invaders", "--bot", "bot.ts"),
      /^invaders: won/,
    );
    await succeed(elsewhere.path, tricade, "build");
    assert.ok(["index.html", "levels"].every((name) => elsewhere.list("dist").includes(name)));
    using folder = tempFolder();
    await playTheComputer(folder, [tricade, "tui", "--mute"]);

    assert.equal(await succeed(root.path, "find", ".", "-type", "f", "-newer", "stamp"), "");
  });
}

Deno.test(
  "where there is no Deno of the right version, the command fetches one",
  IN_CI,
  async () => {
    using root = tempFolder({ "path/deno": "#!/bin/sh\nexit 1\n" });
    Deno.chmodSync(root.at("path/deno"), 0o755);
    const env = {
      PATH: `${root.at("path")}:${Deno.env.get("PATH")}`,
      XDG_CACHE_HOME: root.at("cache"),
      DENO_DIR: JSON.parse(await succeed(INSTALL, Deno.execPath(), "info", "--json")).denoDir,
    };
    const version = () => runProgram("node", [`${INSTALL}/bin/tricade.cjs`, "--version"], { env });
    const [first, second] = [await version(), await version()];
    assert.match(first.error, /^tricade: fetching Deno/);
    const printed = `tricade ${config.version}\n`;
    assert.deepEqual([first.out, second.out, second.error], [printed, printed, ""]);
  },
);

/** Uses each entry point, the parts that load late, and the packages that are bundled inside. */
const PROGRAM = `
  import * as tricade from "tricade";
  import * as battleCity from "tricade/battle-city";
  import * as castle from "tricade/castle";
  import * as invaders from "tricade/invaders";

  const tanks = battleCity.newGame((await battleCity.campaign())[35], { seed: 7 });
  const ship = invaders.newGame({ mode: "arcade" });
  for (let tick = 0; tick < 500; tick++) {
    battleCity.step(tanks, [{ held: ["up", "fire"], pressed: [] }]);
    invaders.step(ship, [{ held: ["fire"], pressed: [] }]);
  }
  const { move } = await castle.search(castle.newGame(), { depth: 2 });
  console.log(JSON.stringify([
    tricade.castle.play === castle.play,
    battleCity.load(battleCity.save(tanks)),
    tricade.invaders.load(invaders.save(ship)),
    castle.replay(castle.play(castle.newGame(), move ?? "")),
  ]));`;

/** If the types were `any`, the errors that this expects would not come. */
const TYPED_PROGRAM = `${PROGRAM}
  // @ts-expect-error
  invaders.newGame({ mode: "Arcade" });
  // @ts-expect-error
  tricade.battleCity.step(tanks, [{ held: ["jump"], pressed: [] }]);
  const bot: tricade.castle.Bot = (state: castle.CastleState) => castle.legalMoves(state)[0];`;

async function checkTypes(project) {
  const tsc = fileURLToPath(new URL("../bin/tsc", import.meta.resolve("typescript")));
  const flags = ["--noEmit", "--strict", "--target", "es2022", "--lib", "es2022,dom"];
  for (const module of ["nodenext", "preserve"]) {
    await succeed(project.path, "node", tsc, ...flags, "--module", module, "typed.ts", "bot.ts");
  }
}

const LIBRARY_WAYS = {
  "the tarball, by npm 10": async (project) => npmInstall(10, project, await tarballIn(project)),
  "a git URL, by npm 12": (project) => npmInstall(12, project, ...gitArguments("library.md")),
};

for (const [name, install] of Object.entries(LIBRARY_WAYS)) {
  Deno.test(`from ${name}, the library imports everywhere, and has types`, IN_CI, async () => {
    using project = tempFolder({
      "package.json": { type: "module" },
      "main.js": PROGRAM,
      "typed.ts": TYPED_PROGRAM,
      "bot.ts": EXAMPLE,
    });
    const run = (...command) => succeed(project.path, ...command);
    await install(project);
    assert.deepEqual(project.list("node_modules").filter((it) => it[0] !== "."), ["tricade"]);

    using bare = tempFolder({ "main.js": PROGRAM });
    const fromSource = ["run", "--config", `${INSTALL}/deno.json`, "main.js"];
    const expected = await succeed(bare.path, Deno.execPath(), ...fromSource);
    assert.equal(await run("node", "main.js"), expected);
    assert.equal(await run(Deno.execPath(), "run", "--no-prompt", "main.js"), expected);
    for (const platform of ["browser", "node"]) {
      const outfile = bare.at(`${platform}.mjs`);
      const entryPoints = [project.at("main.js")];
      await esbuild.build({ entryPoints, outfile, platform, bundle: true, format: "esm" });
      assert.equal(await run("node", outfile), expected);
    }
    await esbuild.stop();
    await checkTypes(project);
    await run(Deno.execPath(), "check", "typed.ts");
  });
}

Deno.test("the npm package and the module have one version", () => {
  assert.equal(npmPackage.version, config.version);
});
