/** A game from start to end: its first state, the order of a tick, and who has won. */
import { clamp, type Size } from "../../core/grid.ts";
import { IDLE, type Input } from "../../core/input.ts";
import { ARCADE_FIELD, FIELD_LIMITS, SPRITE } from "./field.ts";
import { alienAt, classicFormation, frontRow, isCleared, march } from "./formation.ts";
import { settleHits } from "./hits.ts";
import { MODES } from "./modes.ts";
import { moveSaucer } from "./saucer.ts";
import { moveLaser, moveShip, newShip } from "./ship.ts";
import { dropShots, fireShot } from "./shots.ts";
import type { InvadersEvent, InvadersMode, InvadersState } from "./state.ts";
import { endWave, fireWhenDue, moveWave, startWave } from "./waves.ts";

const LIVES = 3;

/** How a game of Space Invaders starts. */
export interface InvadersOptions {
  /** The same seed and inputs give the same game. The default is 1. */
  seed?: number;
  /** The default is classic. */
  mode?: InvadersMode;
  /** A classic game's field, by default the smallest. Arcade has a field of its own. */
  field?: Size;
  /** The wave whose clearing wins an arcade game. By default it never ends. */
  lastWave?: number;
}

/** A game at its first tick. Throws if a classic field is outside `FIELD_LIMITS`. */
export function newGame(options: InvadersOptions = {}): InvadersState {
  const { min, max } = FIELD_LIMITS;
  const { seed = 1, mode = "classic", lastWave } = options;
  const { width, height } = mode === "arcade" ? ARCADE_FIELD : options.field ?? min;
  const field = { width, height };
  const fits = (side: keyof Size) => field[side] === clamp(field[side] | 0, min[side], max[side]);
  if (!fits("width") || !fits("height")) {
    throw new RangeError(
      `can't start on a field of ${width}x${height}; ` +
        `fields are from ${min.width}x${min.height} to ${max.width}x${max.height}`,
    );
  }
  const state: InvadersState = {
    mode,
    field,
    tick: 0,
    outcome: "unfinished",
    lives: LIVES,
    score: 0,
    wave: 1,
    ...mode === "arcade" && lastWave && { lastWave },
    ship: newShip(field),
    laser: null,
    shots: [],
    formation: classicFormation(field),
    heading: "right",
    bunkers: [],
    saucer: null,
    timers: { march: 0, fire: 0, saucer: 0, breather: 0 },
    random: seed >>> 0,
  };
  if (mode === "arcade") startWave(state);
  return state;
}

/** Advances an unfinished game by one tick, in place, and tells what happened. */
export function step(state: InvadersState, inputs: readonly Input[]): InvadersEvent[] {
  if (state.outcome !== "unfinished") return [];
  const events: InvadersEvent[] = state.tick++ === 0 ? [{ type: "started" }] : [];
  const input = inputs[0] ?? IDLE;
  const isArcade = state.mode === "arcade";
  const isBeat = state.tick % MODES[state.mode].fallTicks === 0;

  moveShip(state, input);
  moveLaser(state, input, events);
  settleHits(state, events);

  if (isArcade) {
    moveWave(state, events);
    moveSaucer(state, events);
  } else if (isBeat) march(state);
  settleHits(state, events);

  if (isBeat) {
    dropShots(state);
    settleHits(state, events);
    if (isArcade) fireWhenDue(state, events);
    else fireShot(state, "plain", events);
    settleHits(state, events);
  }

  if (!isLastWave(state) && state.timers.breather === 0 && isCleared(state)) endWave(state, events);
  state.outcome = judge(state);
  if (state.outcome !== "unfinished") events.push({ type: state.outcome });
  return events;
}

/** The outcome that follows from the rest of the state. */
export function judge(state: InvadersState): InvadersState["outcome"] {
  if (state.lives === 0 || hasLanded(state) || isRammed(state)) return "lost";
  const isBetweenWaves = state.timers.breather > 0;
  return isLastWave(state) && isCleared(state) && !isBetweenWaves ? "won" : "unfinished";
}

function isLastWave({ mode, wave, lastWave = Infinity }: InvadersState): boolean {
  return mode === "classic" || wave >= lastWave;
}

/** Why a lost game was lost: no lives left, an alien on the bottom edge, or one on the ship. */
export function lossCause(state: InvadersState): "lives" | "landed" | "rammed" {
  return isRammed(state) ? "rammed" : hasLanded(state) ? "landed" : "lives";
}

function hasLanded(state: InvadersState): boolean {
  return frontRow(state) >= state.field.height - 1;
}

/**
 * Whether an alien overlaps the ship. They are the same size and aliens come from above, so only
 * the ship's top corners need testing.
 */
function isRammed(state: InvadersState): boolean {
  const { x, y } = state.ship;
  return Boolean(alienAt(state, { x, y }) ?? alienAt(state, { x: x + SPRITE.width - 1, y }));
}
