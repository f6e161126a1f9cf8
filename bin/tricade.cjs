#!/usr/bin/env node
// The `tricade` command of an npm install: it runs mod.ts under Deno.
const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { join } = require("node:path");
const process = require("node:process");
const { findDeno } = require("./deno.cjs");

const root = join(__dirname, "..");
const flags = [
  "-A",
  "-q",
  "--no-lock",
  // As in `deno task serve`: left to itself, V8 lets a busy relay's garbage double its memory.
  ...process.argv[2] === "serve"
    ? ["--v8-flags=--max-semi-space-size=2,--heap-growing-percent=30"]
    : [],
  "--config",
  join(root, "deno.json"),
];

const child = spawn(findDeno(), ["run", ...flags, join(root, "mod.ts"), ...process.argv.slice(2)], {
  stdio: "inherit",
});
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
