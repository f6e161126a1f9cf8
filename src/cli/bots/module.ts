/** Loads a bot's file, and says in a line what went wrong in it. */
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { describeValue } from "../../core/library.ts";

/** A module's default export. The caller must check what it returns. */
export type BotFunction = (state: unknown, player: number) => unknown;

/** What a bot is said to have done when `loadBot` fails. */
export const NOT_LOADED = "didn't load";

const OUR_SOURCE = new URL("../../", import.meta.url).href;

export async function loadBot(path: string): Promise<BotFunction> {
  const module = await import(pathToFileURL(path).href);
  if (typeof module.default === "function") return module.default;
  const found = "default" in module ? `it is ${describeValue(module.default)}` : "it has none";
  throw new Error(`a bot's default export must be a function, and ${found}`);
}

/** Whatever a bot threw, with the place in its own code where that is known. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return describeValue(error);
  const [message] = stripVTControlCharacters(error.message).split("\n");
  const name = message.match(/^Import "(.+?)" not a dependency/)?.[1];
  const cause = name ? `import the package "${name}" as "npm:${name}"` : reword(message);
  const place = placeIn(stripVTControlCharacters(error.stack ?? ""));
  return place ? `${cause} (${place})` : cause;
}

/** Deno's advice is to run again with more permissions, which a contest doesn't allow. */
function reword(message: string): string {
  const needs = message.match(/^Requires (.+?), run again with/)?.[1];
  return needs ? `it needs ${needs}, and in a contest it may only read its own folder` : message;
}

/** The innermost frame that is not Tricade's, as `file:line:column`. */
function placeIn(stack: string): string | undefined {
  for (const [, url, position] of stack.matchAll(/^ +at .*?(file:\S+?)(:\d+:\d+)\)?$/gm)) {
    if (url.startsWith(OUR_SOURCE)) continue;
    const path = fileURLToPath(url);
    return (relative(".", path).startsWith("..") ? path : relative(".", path)) + position;
  }
}
