/** What Battle City's tests, benchmarks and soak share. */
import assert from "node:assert/strict";
import { DIRECTIONS } from "../../core/grid.ts";
import { type Button, type Input, parseInputs } from "../../core/input.ts";
import { expectValue } from "../../core/problem.ts";
import { type Dice, pick, roll } from "../../core/random.ts";
import { autoplay } from "./autoplay.ts";
import {
  type BattleCityEvent,
  type BattleCityMode,
  type BattleCityOptions,
  type BattleCityState,
  BUILDS,
  CELL,
  COUNTDOWN_TICKS,
  enemiesLeft,
  ENEMY_KINDS,
  MODE_ROWS,
  newGame,
  parseStage,
  PICKUP_KINDS,
  type Stage,
  step,
  type Wave,
} from "./mod.ts";
import { CELL_MARKS, ENEMY_MARKS, PLAYER_MARKS } from "./picture.ts";
import { findCells, isGround, isOnMap } from "./terrain.ts";

/** A wait that no test outlasts. */
export const NEVER = 1_000_000;

/** The rows of a picture in `drawMap`'s marks, parted by spaces or line ends. */
export function rows(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** A stage whose map is a picture. A player's arrow is a start, and an enemy stands on nothing. */
export function stageOf(picture: string, keys: Partial<Stage> = {}): Stage {
  const cellOf = (mark: string) =>
    Object.values(PLAYER_MARKS).includes(mark) ? CELL.start : Math.max(0, CELL_MARKS.indexOf(mark));
  const map = rows(picture).map((row) => [...row].map(cellOf));
  return {
    level: 1,
    stage_name: "Test",
    enemy_count: 9,
    powerup_req: 0,
    tutorial: 0,
    ...keys,
    map,
  };
}

export function arenaOf(picture: string, keys: Partial<Stage> = {}): Stage {
  return stageOf(picture, { arena: true, enemy_count: 0, ...keys });
}

/**
 * A game just after GO, with the tanks as pictured; two arrows make it co-op. The enemies face
 * left and do nothing until a test sets their `rest` or `reload`, and no more come.
 */
export function scene(picture: string, keys: Partial<Stage> = {}): BattleCityState {
  const marks = rows(picture).flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  const facings = marks.flatMap(({ mark }) => DIRECTIONS.filter((it) => PLAYER_MARKS[it] === mark));
  const mode = keys.arena ? "versus" : facings.length > 1 ? "coop" : "solo";
  const state = newGame(stageOf(picture, keys), { mode });
  facings.forEach((facing, id) => state.players[id].facing = facing);
  for (const { mark, x, y } of marks) {
    const kind = ENEMY_KINDS.find((it) => ENEMY_MARKS[it] === mark);
    if (!kind) continue;
    const still = { facing: "left", damage: 0, marked: false, rest: NEVER, reload: NEVER } as const;
    state.enemies.push({ id: state.nextId++, kind, x, y, ...still });
    state.reserve--;
  }
  return Object.assign(state, { tick: COUNTDOWN_TICKS + 1, nextArrival: NEVER });
}

/** Plays turns such as `"Rr R*7 f -*3"`, where `*7` is seven ticks of it, and gives the events. */
export function play(state: BattleCityState, turns: string): BattleCityEvent[] {
  return turns.trim().split(/\s+/).flatMap((word) => {
    const [turn, times = 1] = word.split("*");
    return Array.from({ length: Number(times) }).flatMap(() => step(state, parseInputs(turn)));
  });
}

export function typesOf(events: BattleCityEvent[]): string[] {
  return events.map((event) => event.type);
}

/** Lets the computer play a stage to its end, or for five minutes. */
export function playOut(
  stage: Stage,
  options: BattleCityOptions = {},
): { state: BattleCityState; events: BattleCityEvent[] } {
  const state = newGame(stage, options);
  const events: BattleCityEvent[] = [];
  while (state.outcome === "unfinished" && state.tick < 18_000) {
    events.push(...step(state, autoplay(state)));
  }
  return { state, events };
}

export function loadStage(file: string | URL): Stage {
  return expectValue(String(file), parseStage(Deno.readTextFileSync(file)));
}

export const EXAMPLE_STAGE = new URL("fixtures/example_stage.json", import.meta.url);

/** A tick of a player who mashes the keys. */
export function randomInput(dice: Dice): Input {
  const buttons: Button[] = [...DIRECTIONS, "fire", "respawn"];
  const some = (odds: number) => buttons.filter(() => roll(dice, odds) === 0);
  return { held: some(5), pressed: some(12) };
}

/** A valid stage of noise, crowded with every kind of cell, enemy and pickup. */
export function randomStage(dice: Dice): Stage {
  const width = 5 + roll(dice, 12);
  const height = 5 + roll(dice, 8);
  const cells = [...pick(dice, ["..........S#BB/\\~*", "./\\", "SSS.B", "....#~/\\B", "___.b/#"])];
  const marks = Array.from({ length: width * height }, () => pick(dice, cells));
  const places = marks.map((_, index) => index);
  for (const mark of pick(dice, ["PS", "PPS", "PSH", "PPSSHH"])) {
    marks[places.splice(roll(dice, places.length), 1)[0]] = mark;
  }
  const wave = (): Wave => ({
    kinds: [pick(dice, ENEMY_KINDS), pick(dice, ENEMY_KINDS)],
    count: 1 + roll(dice, 5),
    ...roll(dice, 2) === 0 && { spawns: [1] },
    pickups: [pick(dice, PICKUP_KINDS)],
    delay: roll(dice, 200),
  });
  return stageOf(marks.join("").replace(new RegExp(`.{${width}}`, "g"), "$& "), {
    enemy_count: 1 + roll(dice, 40),
    powerup_req: roll(dice, 1000),
    enemies: Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, 1 + roll(dice, 3)])),
    spawn_every: 1 + roll(dice, 60),
    pickups: [...PICKUP_KINDS],
    pickup_every: 1 + roll(dice, 2),
    ...roll(dice, 3) === 0 && { waves: [wave(), wave()] },
    pace: 50 + roll(dice, 300),
  });
}

/** A valid arena of noise. Its two sides are not alike. */
export function randomArena(dice: Dice): Stage {
  const width = 5 + roll(dice, 5);
  const cells = [...pick(dice, ["........S#Bb/\\~*", "..../\\", "SS...b", "___.b/#", "...b"])];
  const marks = Array.from({ length: width * (5 + roll(dice, 3)) }, () => pick(dice, cells));
  const places = marks.map((_, index) => index);
  for (const mark of "PPHH") marks[places.splice(roll(dice, places.length), 1)[0]] = mark;
  const picture = marks.join("").replace(new RegExp(`.{${width}}`, "g"), "$& ");
  return arenaOf(picture, { pickups: [...PICKUP_KINDS] });
}

export function randomStageFor(mode: BattleCityMode, dice: Dice): Stage {
  return MODE_ROWS[mode].goal === "duel" ? randomArena(dice) : randomStage(dice);
}

/** Mashes both players' keys, checking the invariants now and then, and gives the events. */
export function playAtRandom(state: BattleCityState, dice: Dice, ticks: number): BattleCityEvent[] {
  const events: BattleCityEvent[] = [];
  for (let i = 0; i < ticks && state.outcome === "unfinished"; i++) {
    events.push(...step(state, [randomInput(dice), randomInput(dice)]));
    if (i % 20 === 0) checkInvariants(state);
  }
  return events;
}

/** Throws if the state is one that play should never reach. */
export function checkInvariants(state: BattleCityState): void {
  const { map, players, enemies, bullets } = state;
  const tanks = [...players.filter((it) => it.alive), ...enemies];
  const isEachOnce = (keys: unknown[]) => new Set(keys).size === keys.length;
  assert(isEachOnce(tanks.map(({ x, y }) => `${x},${y}`)), "two tanks share a cell");
  assert(isEachOnce(tanks.map(({ id }) => id)), "two tanks share an id");
  for (const { x, y } of [...tanks, ...state.pickups, ...state.arrivals]) {
    assert(isOnMap(map, x, y) && isGround(map[y][x]), "something is off the ground");
  }
  for (const { x, y, range, wait, pace } of bullets) {
    assert(isOnMap(map, x, y) && range >= 0, "a bullet has outflown its range");
    assert(wait >= 1 && wait <= pace, "a bullet is out of step");
  }
  assert(players.every((it) => it.lives >= (it.alive ? 1 : 0)), "a player has too few lives");
  assert(enemies.every((it) => it.damage < BUILDS[it.kind].hits), "a wreck is still driving");
  if (state.versus) return;
  const isLost = findCells(map, CELL.ruin).length > 0 || players.every((it) => it.lives === 0);
  assert.equal(state.outcome, isLost ? "lost" : enemiesLeft(state) === 0 ? "won" : "unfinished");
}
