/** The ways to install that docs/install.md gives. They need npm and the network, so only CI runs them. */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };
import npmPackage from "../package.json" with { type: "json" };
import { tempFolder } from "../src/app/testing.ts";
import { MOD, runProgram } from "../src/cli/testing.ts";
import { INSTALL } from "../src/disk/stage_folder.ts";

async function succeed(cwd, program, ...args) {
  const { status, out, error } = await runProgram(program, args, { cwd });
  assert.equal(status, 0, error);
  return out.trim();
}

const WAYS = {
  "deno install": (root) =>
    succeed(
      root,
      Deno.execPath(),
      "install",
      "-g",
      "-A",
      "-n",
      "tricade",
      "--root",
      root,
      "--config",
      `${INSTALL}/deno.json`,
      MOD,
    ),
  "npm install of the tarball": async (root) =>
    succeed(
      root,
      "npm",
      "install",
      "-g",
      "--prefix",
      root,
      `./${await succeed(root, "npm", "pack", INSTALL)}`,
    ),
  "npm install of a git URL": (root) =>
    succeed(root, "npm", "install", "-g", "--prefix", root, `git+${pathToFileURL(INSTALL)}`),
};

for (const [way, install] of Object.entries(WAYS)) {
  Deno.test(`after ${way}, tricade plays and builds from any folder`, {
    ignore: !Deno.env.get("CI"),
  }, async () => {
    using root = tempFolder();
    using elsewhere = tempFolder();
    await install(root.path);
    const tricade = root.at("bin/tricade");
    root.write("stamp", "");

    assert.match(
      await succeed(elsewhere.path, tricade, "autoplay", "battle-city"),
      /^battle-city: won/,
    );
    await succeed(elsewhere.path, tricade, "build");
    assert.ok(["index.html", "levels"].every((name) => elsewhere.list("dist").includes(name)));
    // PTY

    assert.equal(await succeed(root.path, "find", ".", "-type", "f", "-newer", "stamp"), "");
  });
}

Deno.test("the npm package and the module have one version", () => {
  assert.equal(npmPackage.version, config.version);
});
