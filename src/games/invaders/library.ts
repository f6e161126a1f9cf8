/**
 * Space Invaders for programs. All that is exported here is promised to later versions.
 *
 * @module
 */
import { loadState } from "../../core/library.ts";
import type { Parsed } from "../../core/problem.ts";
import { makeSaveText } from "../../core/save.ts";
import { type InvadersState, rules } from "./mod.ts";

export { type InvadersOptions, livingAliens, newGame, step } from "./mod.ts";
export type * from "./state.ts";
export type { Direction, Point, Size } from "../../core/grid.ts";
export type { Button, Input } from "../../core/input.ts";
export type { Parsed, Problem } from "../../core/problem.ts";
export type { Stride } from "../../core/stride.ts";

/** The text of a save, which the terminal and the site can open too. */
export function save(state: InvadersState): string {
  return makeSaveText(rules, { state, marks: [] });
}

/** The game in a save's text, or every problem that keeps it from being played. */
export function load(text: string): Parsed<InvadersState> {
  return loadState(rules, text);
}
