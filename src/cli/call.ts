/** Parses and checks the command line. */
import { parseArgs } from "node:util";

import { isGameId } from "../app/games.ts";
import { findLink } from "../core/address.ts";
import { nearestWord } from "../core/spelling.ts";
import { type Command, type CommandName, COMMANDS, type Flag, FLAGS } from "./commands.ts";

/** A mistake in the command line, as against in a file. It ends the program with status 2. */
export class UsageError extends Error {}

export interface Call {
  /** Undefined if none was typed. */
  command?: CommandName;
  operands: string[];
  /** A switch that was given has the empty text. */
  flags: Partial<Record<Flag | "help" | "version", string>>;
  /** Every value of each flag, in order. `flags` has only the last. */
  repeated?: Partial<Record<Flag, string[]>>;
}

/** One of `known`, or a refusal that suggests the nearest. */
export function oneOf<T extends string>(noun: string, typed: string, known: readonly T[]): T {
  const found = known.find((it) => it === typed.toLowerCase());
  if (found) return found;
  const near = nearestWord(typed, known);
  const advice = near ? `did you mean ${near}?` : `try ${known.join(", ")}`;
  throw new UsageError(`unknown ${noun} ${typed}; ${advice}`);
}

/** A file's path may have `#/` in it too, so only a link that names its scheme counts. */
function isWebLink(text: string): boolean {
  return /https?:\/\//i.test(text) && findLink(text) !== undefined;
}

export function parseCall(args: string[]): Call {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map((
      [name, [value]],
    ) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const [first, ...operands] = positionals;
  const names = Object.keys(COMMANDS) as CommandName[];
  const given = tokens.filter((token) => token.kind === "option");
  const asks = (name: string, short: string) =>
    given.some(({ rawName }) => rawName === `--${name}` || rawName === short);
  if (asks("version", "-V")) return { operands, flags: { version: "" } };
  if (asks("help", "-h") || first === "help") {
    return { command: names.find((it) => positionals.includes(it)), operands, flags: { help: "" } };
  }

  const takesAddress = ["join", "replay"].includes(first?.toLowerCase() ?? "");
  if (!takesAddress && positionals.some(isWebLink)) {
    throw new UsageError("to open a link, use join LINK");
  }
  if (isGameId(first) && !(first in COMMANDS)) {
    throw new UsageError(`unknown command ${first}; did you mean tui ${first}?`);
  }
  const command = first === undefined ? undefined : oneOf("command", first, names);
  const { flags: allowed, count: [fewest, most], operands: wanted }: Command =
    COMMANDS[command ?? "tui"];
  const flags: Call["flags"] = {};
  const repeated: Call["repeated"] = {};
  for (const { rawName, value, inlineValue } of given) {
    const name = oneOf("flag", rawName, allowed.map((it) => `--${it}`)).slice(2) as Flag;
    const [takes] = FLAGS[name];
    const missing = value === undefined || !inlineValue && value.startsWith("--") ||
      !value && name !== "moves";
    if (takes && missing) throw new UsageError(`--${name} needs a value: --${name} ${takes}`);
    if (!takes && value !== undefined) throw new UsageError(`--${name} takes no value`);
    flags[name] = value ?? "";
    (repeated[name] ??= []).push(value ?? "");
  }
  if (operands.length < fewest) throw new UsageError(`${command} needs ${wanted}`);
  if (operands.length > most) throw new UsageError(`${command} has no use for ${operands[most]}`);
  return { command, operands, flags, repeated };
}

export function isOn(call: Call, flag: keyof Call["flags"]): boolean {
  return call.flags[flag] !== undefined;
}

export function numberFlag(call: Call, flag: Flag, low: number, high: number): number | undefined {
  const text = call.flags[flag];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new UsageError(`--${flag} must be a whole number from ${low} to ${high}, not ${text}`);
}
