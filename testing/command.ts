/** Runs the real command, without a terminal. */
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { INSTALL } from "../src/disk/stage_folder.ts";
import { tempFolder } from "./folder.ts";

export const MOD = join(INSTALL, "mod.ts");
/** The README's `deno run -A mod.ts`, with whole paths so that it works in any folder. */
export const TRICADE = [Deno.execPath(), "run", "-A", MOD];

export async function runProgram(
  program: string,
  args: string[],
  options: Deno.CommandOptions = {},
) {
  const env = { NO_COLOR: "1", ...options.env };
  const output = await new Deno.Command(program, { ...options, args, env }).output();
  const [out, error] = [output.stdout, output.stderr].map((it) => new TextDecoder().decode(it));
  return {
    status: output.code,
    out,
    error,
    json: () => JSON.parse(out),
  };
}

/** Runs in `cwd`, with `home` there as the data folder. `line` is split at spaces; `more` aren't. */
export function tricade(cwd: string, line: string, ...more: string[]) {
  const [deno, ...args] = [...TRICADE, ...line.split(" ").filter(Boolean), ...more];
  return runProgram(deno, args, { cwd, env: { TRICADE_HOME: resolve(cwd, "home") } });
}

/** What a command that must succeed prints with `--json`. */
export async function tricadeJson(...args: string[]) {
  using folder = tempFolder();
  const { status, out, error, json } = await tricade(folder.path, "", ...args, "--json");
  assert.equal(status, 0, error + out);
  return json();
}

/** Runs `serve` on a free port until the end of its `await using` block. */
export async function serve(...flags: string[]) {
  const home = tempFolder();
  const [deno, ...args] = [...TRICADE, "serve", "--port", "0", ...flags];
  const child = new Deno.Command(deno, {
    args,
    env: { NO_COLOR: "1", TRICADE_HOME: home.path },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const { value } = await child.stdout.pipeThrough(new TextDecoderStream()).getReader().read();
  const url = value?.match(/http:\S+/)?.[0];
  if (!url) assert.fail(await new Response(child.stderr).text());
  return {
    url,
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
      home[Symbol.dispose]();
    },
  };
}
