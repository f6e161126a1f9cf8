/** Runs the real command, for tests and benchmarks. */
import { join } from "node:path";
import { INSTALL } from "../disk/stage_folder.ts";

export const MOD = join(INSTALL, "mod.ts");

export async function runProgram(program, args, options = {}) {
  const env = { NO_COLOR: "1", ...options.env };
  const output = await new Deno.Command(program, { ...options, args, env }).output();
  const [out, error] = [output.stdout, output.stderr].map((it) => new TextDecoder().decode(it));
  return { status: output.code, out, error, json: () => JSON.parse(out) };
}

/** `line` is split at spaces, and `more` are added whole. */
export function tricade(cwd, line, ...more) {
  return runProgram(Deno.execPath(), [
    "run",
    "-A",
    MOD,
    ...line.split(" ").filter(Boolean),
    ...more,
  ], { cwd });
}
