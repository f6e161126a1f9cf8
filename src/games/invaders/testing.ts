/** What the tests and the soak share: invariants, and games drawn as small pictures. */
import assert from "node:assert/strict";
import { isInside, isSameCell, type Point, type Size } from "../../core/grid.ts";
import { parseInputs } from "../../core/input.ts";
import { isBunker, STRENGTHS } from "./bunkers.ts";
import { covers, SAUCER, SPRITE } from "./field.ts";
import { alienAt, ALIVE, COLUMN_PITCH, EMPTY, isCleared, livingAliens } from "./formation.ts";
import { judge, newGame, step } from "./game.ts";
import { MAX_LIVES } from "./hits.ts";
import { MODES } from "./modes.ts";
import { MAX_SHOTS } from "./shots.ts";
import type { InvadersEvent, InvadersMode, InvadersState } from "./state.ts";

/** Throws if the state is one that no tick should leave behind. */
export function checkInvariants(state: InvadersState): void {
  const { field, ship, laser, shots, bunkers, saucer } = state;
  const fits = ({ x, y }: Point, { width, height }: Size = { width: 1, height: 1 }) =>
    isInside(field, x, y) && isInside(field, x + width - 1, y + height - 1);

  assert.equal(state.outcome, judge(state), "the outcome follows from the state");
  assert.ok(state.lives >= 0 && state.lives <= MAX_LIVES, "lives are in range");
  assert.ok(Number.isInteger(state.score) && state.score >= 0, "the score is a whole number");
  assert.ok(fits(ship, SPRITE), "the ship is in the field");
  assert.ok(livingAliens(state).every((it) => fits(it, SPRITE)), "the aliens are in the field");
  assert.ok(!saucer || fits(saucer, SAUCER), "the saucer is in the field");
  assert.ok(!laser || fits(laser), "the laser is in the field");
  assert.ok(shots.length <= MAX_SHOTS && shots.every((it) => fits(it)), "shots are in the field");
  assert.ok(bunkers.every((it) => it.strength === 1 || it.strength === 2), "bunkers have strength");
  assert.ok(state.timers.breather === 0 || isCleared(state), "a breather has no aliens");
  if (state.mode === "classic") assert.ok(!saucer && !bunkers.length, "classic is in the open");
  if (state.outcome !== "unfinished") return;
  assert.ok(!laser || !alienAt(state, laser) && !isBunker(state, laser), "a laser ends at a hit");
  assert.ok(!shots.some((it) => covers(ship, SPRITE, it) || isBunker(state, it)), "so does a shot");
}

/** Longer than any test of a scene runs. */
const NEVER = 9999;

/**
 * A game drawn as the bottom left corner of its field: `A` is an alien, `S` the ship, `|` the
 * laser, `!` a shot, and `#` and `+` a bunker. In arcade mode, nothing marches or fires until the
 * test sets a timer.
 */
export function scene(picture: string, mode: InvadersMode = "classic"): InvadersState {
  const state = newGame({ mode });
  const rows = rowsOf(picture);
  const top = state.field.height - rows.length;
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y: top + y })));
  const find = (mark: string) =>
    cells.filter((it) => it.mark === mark).map(({ x, y }) => ({ x, y }));

  const aliens = find("A");
  if (aliens.length > 0) {
    const corner = { x: Math.min(...aliens.map((it) => it.x)), y: aliens[0].y };
    const place = (column: number, row: number) => {
      const x = corner.x + column * COLUMN_PITCH;
      const y = corner.y + row * MODES[mode].rowPitch;
      return aliens.some((it) => isSameCell(it, { x, y })) ? ALIVE : EMPTY;
    };
    const places = [0, 1, 2, 3, 4];
    const rows = places.map((row) => places.map((column) => place(column, row)).join(""));
    state.formation = { ...corner, note: 0, rows };
  }
  Object.assign(state.ship, find("S")[0]);
  state.laser = find("|").map((cell) => ({ ...cell, age: 0 }))[0] ?? null;
  state.shots = find("!").map((cell) => ({ ...cell, kind: "plain" }));
  state.bunkers = cells.map(({ mark, x, y }) => ({ x, y, strength: STRENGTHS.indexOf(mark) }))
    .filter((cell) => cell.strength > 0);
  if (mode === "arcade") state.timers = { march: NEVER, fire: NEVER, saucer: NEVER, breather: 0 };
  return state;
}

/** Asserts that the bottom left corner of the field looks like the picture. */
export function assertScene(state: InvadersState, picture: string): void {
  const rows = rowsOf(picture);
  const top = state.field.height - rows.length;
  const markAt = (cell: Point) => {
    if (alienAt(state, cell)) return "A";
    if (covers(state.ship, SPRITE, cell)) return "S";
    if (state.laser && isSameCell(state.laser, cell)) return "|";
    if (state.shots.some((it) => isSameCell(it, cell))) return "!";
    return STRENGTHS[state.bunkers.find((it) => isSameCell(it, cell))?.strength ?? 0];
  };
  const drawn = rows.map((row, y) => [...row].map((_, x) => markAt({ x, y: top + y })).join(""));
  assert.deepEqual(drawn, rows);
}

/** Plays some ticks, each with the same input, given as a replay spells it. */
export function run(state: InvadersState, ticks: number, turn = "-"): InvadersEvent[] {
  return Array.from({ length: ticks }, () => step(state, parseInputs(turn))).flat();
}

export function ofType(events: InvadersEvent[], type: InvadersEvent["type"]): InvadersEvent[] {
  return events.filter((event) => event.type === type);
}

function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}
