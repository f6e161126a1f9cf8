/** When and where enemies come onto the field, and of what kind. */
import { DIRECTIONS, isSameCell, type Point } from "../../core/grid.ts";
import { pick, roll } from "../../core/random.ts";
import { type Battle, clearIndex, isFree, lookUp, newIndex, put } from "./battle.ts";
import { atDifficulty, BUILDS, ENEMY_KINDS, type EnemyKind, type PickupKind } from "./kinds.ts";
import { atPace, randomWait } from "./pace.ts";
import { type Stage, STAGE_DEFAULTS } from "./stage.ts";
import { type Arrival, type BattleCityState, COUNTDOWN_TICKS, type Enemy } from "./state.ts";
import { CELL, findCells } from "./terrain.ts";
import { WARNING_TICKS } from "./warning.ts";
import { placeInWaves, type Wave } from "./waves.ts";

/** How long a spawn cell flashes before its enemy appears. */
export const FLASH_TICKS = 30;
/** An enemy holds its fire for this long after GO, and after it appears. */
const GRACE_TICKS = 120;
/** Up to this much more, so that those who wait for GO don't all fire in one volley. */
const GRACE_SPREAD_TICKS = 45;

const flashes = newIndex<true>();

export function bringEnemies(battle: Battle): void {
  const { state } = battle;
  if (state.arrivals.length > 0) {
    state.arrivals = state.arrivals.filter((arrival) => {
      if (arrival.ticks > 0) arrival.ticks--;
      if (arrival.ticks > 0 || !isFree(battle, arrival.x, arrival.y)) return true;
      appear(battle, arrival);
      return false;
    });
  }
  if (state.nextArrival > 0) state.nextArrival--;
  if (state.stage.waves) bringWaves(battle, state.stage.waves);
  else if (isNextDue(state)) bringFromMix(battle);
}

function enemiesOut(state: BattleCityState): number {
  return state.enemies.length + state.arrivals.length;
}

function isNextDue(state: BattleCityState): boolean {
  const hasRoom = enemiesOut(state) < (state.stage.max_enemies ?? Infinity);
  return state.nextArrival === 0 && state.reserve > 0 && hasRoom;
}

function isSpawnFree(battle: Battle, spot: Point): boolean {
  const isFlashing = battle.state.arrivals.some((it) => isSameCell(it, spot));
  return isFree(battle, spot.x, spot.y) && !isFlashing;
}

function anyFreeSpawn(battle: Battle): Point | undefined {
  const { map, arrivals } = battle.state;
  // A wave may be hundreds of tanks, so the flashes are looked up and not searched for.
  clearIndex(flashes);
  for (const { x, y } of arrivals) put(flashes, x, y, true);
  const free = findCells(map, CELL.spawn)
    .filter(({ x, y }) => isFree(battle, x, y) && !lookUp(flashes, x, y));
  return free.length > 0 ? pick(battle.state, free) : undefined;
}

function bringFromMix(battle: Battle): void {
  const { state } = battle;
  const spot = anyFreeSpawn(battle);
  if (!spot) return;
  startFlash(state, spot, drawKind(state));
  state.nextArrival = atDifficulty(state.difficulty, spawnEvery(state.stage));
}

/**
 * Starts the arrivals that are due. The next tank is worked out from `reserve`, so waves need no
 * state of their own.
 */
function bringWaves(battle: Battle, waves: Wave[]): void {
  const { state } = battle;
  const upcoming = () => placeInWaves(waves, state.stage.enemy_count - state.reserve);
  moveBlockedFlashes(battle);
  if (enemiesOut(state) === 0) state.nextArrival = 0;
  while (isNextDue(state)) {
    const { wave, turn } = upcoming();
    // If no enemy is out and the wave's spawns are blocked, players are parked on them. Any free
    // spawn is used instead.
    const spot = spawnFor(battle, wave, turn) ??
      (enemiesOut(state) === 0 ? anyFreeSpawn(battle) : undefined);
    if (!spot) return;
    startFlash(state, spot, wave.kinds[turn % wave.kinds.length], wave.pickups?.[turn]);

    const next = upcoming();
    const delay = next.turn === 0 ? next.wave.delay ?? spawnEvery(state.stage) : 0;
    if (delay > 0) state.nextArrival = ticksUntilGo(state) + atDifficulty(state.difficulty, delay);
  }
}

/**
 * Moves a flash to another spawn if a player is parked on it, so that a player can't hold up a
 * wave.
 */
function moveBlockedFlashes(battle: Battle): void {
  for (const arrival of battle.state.arrivals) {
    const spot = arrival.ticks === 0 && anyFreeSpawn(battle);
    if (spot) Object.assign(arrival, spot, { ticks: FLASH_TICKS });
  }
}

/**
 * The spawn that the wave names for this tank. If that is occupied, the next free spawn in the
 * wave's list.
 */
function spawnFor(battle: Battle, wave: Wave, turn: number): Point | undefined {
  if (!wave.spawns) return anyFreeSpawn(battle);
  const all = findCells(battle.state.map, CELL.spawn);
  // An edited save may have fewer spawns than its stage, so the numbers go round.
  const named = wave.spawns.map((number) => all[(number - 1) % all.length]);
  const own = turn % named.length;
  return [...named.slice(own), ...named].find((it) => isSpawnFree(battle, it));
}

function spawnEvery(stage: Stage): number {
  return stage.spawn_every ?? STAGE_DEFAULTS.spawn_every;
}

function ticksUntilGo(state: BattleCityState): number {
  return Math.max(0, COUNTDOWN_TICKS - state.tick);
}

function startFlash(
  state: BattleCityState,
  { x, y }: Point,
  kind: EnemyKind,
  carries?: PickupKind,
): void {
  const { stage } = state;
  state.reserve--;
  const every = stage.pickup_every ?? (stage.pickups && STAGE_DEFAULTS.pickup_every);
  const marked = every !== undefined && (stage.enemy_count - state.reserve) % every === 0;
  const cargo = carries && { marked: true, carries };
  state.arrivals.push({ x, y, ticks: FLASH_TICKS, kind, marked, ...cargo });
}

function drawKind(state: BattleCityState): EnemyKind {
  const mix: Partial<Record<EnemyKind, number>> = state.stage.enemies ?? STAGE_DEFAULTS.enemies;
  let ticket = roll(state, ENEMY_KINDS.reduce((sum, kind) => sum + (mix[kind] ?? 0), 0));
  return ENEMY_KINDS.find((kind) => (ticket -= mix[kind] ?? 0) < 0)!;
}

function appear(battle: Battle, { x, y, kind, marked, carries }: Arrival): void {
  const { state } = battle;
  const grace = atPace(state, GRACE_TICKS) + (BUILDS[kind].warns ? WARNING_TICKS : 0);
  const enemy: Enemy = {
    id: state.nextId++,
    kind,
    x,
    y,
    facing: pick(state, DIRECTIONS),
    damage: 0,
    marked,
    rest: randomWait(state, BUILDS[kind].step),
    // The extra 1 is because `reload` will be counted down once more in this tick.
    reload: ticksUntilGo(state) + grace + 1 + roll(state, GRACE_SPREAD_TICKS),
    ...carries && { carries },
  };
  state.enemies.push(enemy);
  put(battle.tanks, x, y, enemy);
  battle.events.push({ type: "enemy-appeared", x, y, kind });
}
