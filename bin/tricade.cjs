#!/usr/bin/env node
// The `tricade` command of an npm install: it runs mod.ts under the Deno that npm put beside it.
const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { join } = require("node:path");
const process = require("node:process");

const root = join(__dirname, "..");
const flags = [
  "-A",
  "-q",
  "--no-lock",
  "--node-modules-dir=none",
  "--config",
  join(root, "deno.json"),
];

// Deno's own launcher would copy its binary into the install, and would pass on no signal.
const platform = `${process.platform}-${process.arch}${
  process.platform === "linux" ? "-glibc" : ""
}`;
const binary = `@deno/${platform}/deno${process.platform === "win32" ? ".exe" : ""}`;
const deno = require.resolve(binary, { paths: [require.resolve("deno/package.json")] });

const child = spawn(deno, ["run", ...flags, join(root, "mod.ts"), ...process.argv.slice(2)], {
  stdio: "inherit",
});
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
