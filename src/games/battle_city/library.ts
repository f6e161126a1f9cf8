/**
 * Battle City for programs. All that is exported here is promised to later versions.
 *
 * @module
 */
import { type Direction, DIRECTIONS, type Point } from "../../core/grid.ts";
import type { Input } from "../../core/input.ts";
import {
  checkChoice,
  checkState,
  checkWhole,
  completeInputs,
  loadState,
  notAState,
  parseText,
  replayOf,
  turnOf,
  wrongType,
} from "../../core/library.ts";
import { expectValue, type Parsed } from "../../core/problem.ts";
import { makeSaveText } from "../../core/save.ts";
import { type BattleCityCommand, stageCommand } from "./commands.ts";
import * as game from "./mod.ts";
import {
  type BattleCityEvent,
  type BattleCityOptions,
  type BattleCityState,
  rules,
  type Stage,
} from "./mod.ts";
import { MAX_LIVES } from "./state.ts";

export { CELL } from "./mod.ts";
export type {
  Arrival,
  Base,
  BattleCityEvent,
  BattleCityMode,
  BattleCityOptions,
  BattleCityState,
  Bullet,
  Difficulty,
  Enemy,
  EnemyKind,
  Pickup,
  PickupKind,
  Player,
  RoundEnd,
  Stage,
  Versus,
  Wave,
} from "./mod.ts";
export type { Direction, Point } from "../../core/grid.ts";
export type { Button, Input } from "../../core/input.ts";
export type { Parsed, Problem } from "../../core/problem.ts";
export type { Dice } from "../../core/random.ts";
export type { Stride } from "../../core/stride.ts";

/** What `--bot` plays. It is called at each tick for each player, counted from 0. */
export type Bot = (state: BattleCityState, player: number) => Input | Promise<Input>;

/** Reads a stage file, and finds all of its problems at once. */
export function parseStage(text: string): Parsed<Stage> {
  return parseText(text, game.parseStage);
}

/** The stages of the campaign, in the order of play. They are loaded at the first call. */
export async function campaign(): Promise<Stage[]> {
  const { CAMPAIGN_FILES } = await import("./campaign.ts");
  return CAMPAIGN_FILES.map((file, index) =>
    expectValue(`stage ${index + 1}`, game.parseStage(JSON.stringify(file)))
  );
}

/** A game at the first tick of `stage`. Throws if an option is wrong. */
export function newGame(stage: Stage, options: BattleCityOptions = {}): BattleCityState {
  if (options === null) throw wrongType("options", 'like { mode: "coop" }', options);
  const { mode, difficulty, lives, number } = options;
  checkStage(stage);
  if (mode !== undefined) checkChoice("mode", mode, game.MODES);
  if (difficulty !== undefined) checkChoice("difficulty", difficulty, game.DIFFICULTIES);
  checkLives(lives);
  checkStageNumber(number);
  return game.newGame(stage, options);
}

/** A new state on `stage`, with the same lives, scores and guns. A player with no life gets one. */
export function nextStage(state: BattleCityState, stage: Stage, number?: number): BattleCityState {
  checkState(state, "players");
  checkStage(stage);
  checkStageNumber(number);
  return game.nextStage(state, stage, number);
}

function checkStage(stage: Stage): void {
  if (Array.isArray(stage?.map)) return;
  throw wrongType("a stage", "one of campaign()'s, or the value that parseStage gives", stage);
}

/** A number below 1 is allowed, and counts as one life. */
function checkLives(lives: number | undefined): void {
  if (lives === undefined || lives <= 1) return;
  checkWhole("lives", numberIn(lives), 1, MAX_LIVES);
}

function checkStageNumber(number: unknown): void {
  checkWhole("number", numberIn(number ?? 0), 0, Number.MAX_SAFE_INTEGER);
}

/** Digits in a string, as from a command line, count as a number. */
function numberIn(value: unknown): unknown {
  return typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
}

/** Plays one tick in place, with an input for each player. A finished stage stays as it is. */
export function step(state: BattleCityState, inputs: readonly Input[]): BattleCityEvent[] {
  if (!state) throw notAState(state);
  if (state.outcome !== "unfinished") return [];
  return game.step(state, completeInputs(inputs, state.players.length));
}

/** A state to play on without changing `state`. The two share their `stage`. */
export function copy(state: BattleCityState): BattleCityState {
  checkState(state, "players");
  return rules.copy(state);
}

/** The enemies still to be destroyed, whether on the field or yet to come. */
export function enemiesLeft(state: BattleCityState): number {
  checkState(state, "enemies");
  return game.enemiesLeft(state);
}

/**
 * The cells that a bullet would cross after leaving `from`, round any mirrors. The last is the
 * brick, stone or base that stops it, or else the map's edge or the end of a loop. Tanks are ignored.
 */
export function bulletPath(state: BattleCityState, from: Point, heading: Direction): Point[] {
  checkState(state, "map");
  const { map } = state;
  if (!from) throw wrongType("from", "like { x: 0, y: 0 }", from);
  checkWhole("x", from.x, 0, map[0].length - 1);
  checkWhole("y", from.y, 0, map.length - 1);
  checkChoice("heading", heading, DIRECTIONS);
  return game.traceBullet(map, from, heading);
}

/**
 * The text of a replay, which the terminal and the site can show. `start` is the state before the
 * first turn. A turn is the inputs that `step` was given, or the stage that `nextStage` was. If
 * `nextStage` was given a number too, the turn is `{ stage, number }`.
 */
export function replay(
  start: BattleCityState,
  turns: readonly (readonly Input[] | Stage | { stage: Stage; number?: number })[],
): string {
  checkState(start, "players");
  return replayOf(rules, start, turns, readTurn);
}

function readTurn(turn: unknown): string | BattleCityCommand {
  const fields = Object(turn);
  if ("stage_name" in fields) return readTurn({ stage: turn });
  if (!("stage" in fields)) return turnOf(turn);
  const { stage, number } = fields;
  checkStage(stage);
  checkStageNumber(number);
  return stageCommand({ stage, number: Number(number ?? stage.level) });
}

/** The text of a save, which the terminal and the site can open too. */
export function save(state: BattleCityState): string {
  checkState(state, "players");
  return makeSaveText(rules, { state, marks: [] });
}

/** The game in a save's text, or every problem that keeps it from being played. */
export function load(text: string): Parsed<BattleCityState> {
  return loadState(rules, text);
}
