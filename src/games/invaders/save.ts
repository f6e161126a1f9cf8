/**
 * The game's part of a save. The outcome isn't stored but worked out on loading, so that it is
 * right even if the file was edited.
 */
import * as v from "valibot";
import { isInside } from "../../core/grid.ts";
import { MAX_SEED } from "../../core/random.ts";
import { conform, quote, whole } from "../../core/shape.ts";
import type { Path, Source } from "../../core/source.ts";
import { STRIDE_SHAPE } from "../../core/stride.ts";
import { BUNKER_ROWS, makeBunkers, parseBunkers, STRENGTHS } from "./bunkers.ts";
import { ARCADE_FIELD, FIELD_LIMITS, HEADINGS, SAUCER, SPRITE } from "./field.ts";
import { ALIVE, COLUMN_PITCH, EMPTY, isCleared, livingAliens } from "./formation.ts";
import { judge } from "./game.ts";
import { HURT_TICKS, MAX_LIVES, MAX_SCORE } from "./hits.ts";
import { MODE_LIST } from "./mode_list.ts";
import { MODES } from "./modes.ts";
import { MAX_SHOTS, SHOT_KINDS } from "./shots.ts";
import type { InvadersState } from "./state.ts";
import { MAX_WAVE } from "./waves.ts";

const { min, max } = FIELD_LIMITS;
const MAX_TICK = 999_999_999;
const MAX_PLACES = Math.floor(max.width / COLUMN_PITCH);
const CELL = { x: whole(0, max.width - 1), y: whole(0, max.height - 1) };
const TIMER = v.optional(whole(0, 9999), 0);

const SHAPE = v.object({
  mode: v.picklist(MODE_LIST.map((mode) => mode.id)),
  lives: whole(0, MAX_LIVES),
  score: whole(0, MAX_SCORE),
  wave: v.optional(whole(1, MAX_WAVE), 1),
  lastWave: v.optional(whole(1, MAX_WAVE)),
  tick: whole(0, MAX_TICK),
  field: v.object({ width: whole(min.width, max.width), height: whole(min.height, max.height) }),
  heading: v.picklist(HEADINGS),
  formation: v.object({
    x: whole(-max.width, max.width),
    y: CELL.y,
    note: v.picklist([0, 1, 2, 3]),
    rows: v.array(v.string()),
  }),
  bunkers: v.optional(v.array(v.string()), []),
  ship: v.object({
    x: CELL.x,
    hurt: whole(0, HURT_TICKS),
    reload: whole(0, MODES.arcade.reloadTicks),
    stride: STRIDE_SHAPE,
  }),
  laser: v.nullish(v.object({ ...CELL, age: whole(0, MODES.classic.climbTicks - 1) }), null),
  shots: v.array(v.object({ ...CELL, kind: v.picklist(SHOT_KINDS) })),
  saucer: v.nullish(
    v.object({ x: whole(0, ARCADE_FIELD.width - SAUCER.width), heading: v.picklist(HEADINGS) }),
    null,
  ),
  timers: v.optional(v.object({ march: TIMER, fire: TIMER, saucer: TIMER, breather: TIMER }), {}),
  random: whole(0, MAX_SEED),
});

export function makeSave(state: InvadersState): Record<string, unknown> {
  const { mode, lives, score, tick, field, heading, formation, laser, shots, saucer } = state;
  const { x, hurt, reload, stride } = state.ship;
  const inArcade = <T>(value: T) => mode === "arcade" ? value : undefined;
  return structuredClone({
    mode,
    lives,
    score,
    wave: inArcade(state.wave),
    lastWave: state.lastWave,
    tick,
    field,
    heading,
    formation,
    bunkers: inArcade(makeBunkers(state.bunkers)),
    ship: { x, hurt, reload, stride },
    laser,
    shots,
    saucer: inArcade(saucer && { x: saucer.x, heading: saucer.heading }),
    timers: inArcade(state.timers),
    random: state.random,
  });
}

export function parseSave(source: Source): InvadersState | undefined {
  const save = conform(source, SHAPE);
  if (!save) return undefined;
  const state: InvadersState = {
    ...save,
    outcome: "unfinished",
    ship: { ...save.ship, y: save.field.height - SPRITE.height },
    bunkers: parseBunkers(save.bunkers),
    saucer: save.saucer && { ...save.saucer, y: 0 },
  };
  checkFormation(source, state);
  checkPositions(source, state);
  if (state.mode === "arcade") checkArcade(source, state, save.bunkers);
  else checkClassic(source, state);
  return source.failed() ? undefined : { ...state, outcome: judge(state) };
}

function checkFormation(source: Source, state: InvadersState): void {
  const { formation: { rows, x, y }, field } = state;
  const path = ["formation", "rows"];
  const widths = rows.map((row) => row.length).sort((a, b) => a - b);
  // The median width is taken as the right one, so the error points at the row that differs.
  const width = widths[widths.length >> 1];
  if (!width || width > MAX_PLACES || rows.length > MAX_PLACES) {
    return source.error(
      path,
      `the formation must have 1 to ${MAX_PLACES} rows of 1 to ${MAX_PLACES} places, like "##.##"`,
    );
  }
  checkRows(source, path, rows, width, ALIVE + EMPTY, "# is an alien and . an empty place");
  const stray = livingAliens(state).find((it) =>
    it.x < 0 || !isInside(field, it.x + SPRITE.width - 1, it.y + SPRITE.height - 1)
  );
  if (stray) {
    source.error(
      ["formation"],
      `the formation at x ${x}, y ${y} has an alien outside the field, at ${stray.x}, ${stray.y}`,
    );
  }
}

function checkPositions(source: Source, { field, ship, laser, shots }: InvadersState): void {
  const check = (path: Path, name: string, x: number, y: number) => {
    if (isInside(field, x, y)) return;
    source.error(path, `${name} is outside the field of ${field.width}x${field.height}`);
  };
  check(["ship", "x"], "the ship", ship.x + SPRITE.width - 1, ship.y);
  if (laser) check(["laser"], "the laser", laser.x, laser.y);
  shots.forEach(({ x, y }, i) => check(["shots", i], `shot ${i + 1}`, x, y));
  if (shots.length > MAX_SHOTS) {
    source.error(["shots", MAX_SHOTS], `at most ${MAX_SHOTS} shots can be in flight`);
  }
}

function checkArcade(source: Source, state: InvadersState, bunkers: string[]): void {
  const { width, height } = ARCADE_FIELD;
  if (state.field.width !== width || state.field.height !== height) {
    source.error(["field"], `the field of arcade mode is always ${width}x${height}`);
  }
  if (bunkers.length !== 0 && bunkers.length !== BUNKER_ROWS.length) {
    source.error(
      ["bunkers"],
      `bunkers must have ${BUNKER_ROWS.length} rows, not ${bunkers.length}`,
    );
  }
  checkRows(source, ["bunkers"], bunkers, width, STRENGTHS, "# is whole, + worn and . empty");
  // An edited save may have aliens during the pause between waves. The pause is ended, or the next
  // wave would replace them.
  if (!isCleared(state)) state.timers.breather = 0;
}

function checkClassic(source: Source, state: InvadersState): void {
  const refuse = (path: Path, what: string) => source.error(path, `only arcade mode has ${what}`);
  if (state.wave > 1) refuse(["wave"], "more than one wave");
  if (state.lastWave) refuse(["lastWave"], "a last wave");
  if (state.bunkers.length > 0) refuse(["bunkers"], "bunkers");
  if (state.saucer) refuse(["saucer"], "a saucer");
  if (Object.values(state.timers).some(Boolean)) refuse(["timers"], "timers");
  state.shots.forEach(({ kind }, i) => kind !== "plain" && refuse(["shots", i], `${kind} shots`));
}

function checkRows(
  source: Source,
  path: Path,
  rows: readonly string[],
  width: number,
  allowed: string,
  legend: string,
): void {
  rows.forEach((row, i) => {
    const stranger = [...row].find((it) => !allowed.includes(it));
    const fault = stranger
      ? `has ${quote(stranger)}; ${legend}`
      : row.length !== width && `is ${row.length} characters long, and should be ${width}`;
    if (fault) source.error([...path, i], `row ${i + 1} of the ${path[0]} ${fault}`);
  });
}
