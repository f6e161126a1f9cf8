/** Tells the formats of other programs' stages apart. `packs/foreign/` reads them. */

export type ForeignFormat = "quarters" | "tokens" | "rectangles" | "lvl";

export const NOT_A_STAGE = "this is not a stage in any format that Tricade knows; " +
  "it reads its own JSON, .lvl files, 26 lines of .#@%~-, " +
  "and the JSON of battle-city and cattle-bity";

/** A map in plain text shows what it is within this many characters. */
const HEAD_LENGTH = 8000;
const TOKEN_ROW = /"map"\s*:\s*\[\s*"(\s*[XBTRSFE]\w{0,4}\s){6}/i;
const LVL_ROW = /^\s*(\w[ \t]+){19}\w/;
const LVL_KEY = /^\s*%[A-Z]+(NUM|POS)\s*:/i;
const QUARTER_MARKS = /[.#@%~-]/g;
const FEWEST_MARKS = 20;

function isQuartersRow(line: string): boolean {
  const marks = line.match(QUARTER_MARKS)?.length ?? 0;
  return marks >= FEWEST_MARKS && line.trim().length <= 30;
}

/** `keys` are the text's outermost JSON keys, folded. */
export function foreignFormatOf(text: string, keys: Set<string>): ForeignFormat | undefined {
  if (keys.has("map")) {
    return keys.has("bots") && !keys.has("enemycount") || TOKEN_ROW.test(text)
      ? "tokens"
      : undefined;
  }
  if (keys.has("enemycount")) return undefined;
  if (keys.has("bots")) return "tokens";
  if (keys.has("terrain") || keys.has("spawn")) return "rectangles";

  const lines = text.slice(0, HEAD_LENGTH).split(/\r\n?|\n/).filter((line) => line.trim());
  const count = (test: (line: string) => boolean) => lines.filter(test).length;
  if (count((line) => LVL_KEY.test(line) || LVL_ROW.test(line)) > lines.length / 4) return "lvl";
  return count(isQuartersRow) > Math.max(1, lines.length / 2) ? "quarters" : undefined;
}
