/** What the site's tests share: the real command, temporary folders, and small stages. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { MOD } from "../../src/cli/testing.ts";

const PATIENCE_MS = 30_000;
const POLL_MS = 20;

/** A folder that is removed at the end of its `using` block. */
export function tempFolder() {
  const root = Deno.makeTempDirSync({ prefix: "tricade-" });
  const path = (...names: string[]) => join(root, ...names);
  return {
    path,
    read: (name: string) => Deno.readTextFileSync(path(name)),
    write(name: string, text: string) {
      Deno.mkdirSync(path(name, ".."), { recursive: true });
      Deno.writeTextFileSync(path(name), text);
      return path(name);
    },
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
}

function command(args: string[], home: string) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", MOD, ...args],
    env: { NO_COLOR: "1", TRICADE_HOME: home },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

export async function tricade(...args: string[]) {
  using home = tempFolder();
  const { code, stdout, stderr } = await command(args, home.path()).output();
  const decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), error: decoder.decode(stderr) };
}

/** What a command that must succeed prints with `--json`. */
export async function tricadeJson(...args: string[]) {
  const { code, out, error } = await tricade(...args, "--json");
  assert.equal(code, 0, error + out);
  return JSON.parse(out);
}

/** Runs `serve` on a free port until the end of its `await using` block. */
export async function serve(...args: string[]) {
  const home = tempFolder();
  const child = command(["serve", "--port", "0", ...args], home.path()).spawn();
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

/** Tries an assertion until it holds. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}

/** The player faces the only enemy down a corridor, and wins by holding fire. */
export const CORRIDOR = ["44444", "44444", "10002", "44444", "44444"];
/** The player faces the base, and loses by firing. */
export const OWN_GOAL = ["44442", "44444", "10034", "44444", "44444"];
/** The enemy is walled in, so that nothing ever ends. */
export const YARD = ["2400000", "4400000", "0000000", "0001000", "0000000", "0000000"];

/** A stage's file, from rows of digits. */
export function stageText(rows: string[], keys: object = {}): string {
  const map = rows.map((row) => [...row].map(Number));
  const usual = { level: 1, stage_name: "Test", enemy_count: 1, powerup_req: 0 };
  return JSON.stringify({ ...usual, ...keys, map });
}

/** The query of a Castle link in which Black takes the throne with j15-j16. */
export const WIN_IN_ONE =
  "position=19/19/19/19/9b9/2w16/19/19/19/19/19/19/19/10b8/19/19/19/19/19+b";
