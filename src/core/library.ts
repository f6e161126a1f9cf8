/** What the games' public entry points share. */
import type { Parsed } from "./problem.ts";
import type { Rules } from "./rules.ts";
import { parseSaveText } from "./save.ts";

/** A save's state alone. Its marks matter only to the score tables. */
export function loadState<State>(rules: Rules<State>, text: string): Parsed<State> {
  const parsed = parseSaveText(rules, text);
  return parsed.ok ? { ...parsed, value: parsed.value.state } : parsed;
}
