/** Bullets: how they are fired, fly, bounce and meet. */
import { type Direction, DX, DY, OPPOSITE } from "../../core/grid.ts";
import { hitTank, hitTerrain } from "./damage.ts";
import { type Battle, clearIndex, lookUp, newIndex, put } from "./battle.ts";
import { bulletPace, GUN } from "./kinds.ts";
import { type BattleCityState, type Bullet, isEnemy, type Tank } from "./state.ts";
import { CELL, deflect, isMirror, isOnMap, traceBullet } from "./terrain.ts";
import { BULLET_PACE } from "./versus/numbers.ts";

/** The `range` of a bullet that has ended, until the end of the tick clears it away. */
const SPENT = -1;

/**
 * The bullets in flight, by cell. `settleBullets` fills it each tick. The two faces of a mirror are
 * separate layers.
 */
const flying = newIndex<Bullet>();

/**
 * In versus, the cells where a bullet has ended in this tick. Any other bullet that enters such a
 * cell ends too. Otherwise, when two bullets reached a tank or a cracked brick together, their
 * order in the list would decide which flew on.
 */
const blasts = newIndex<true>();

/** How far a bullet is towards its next step, from 0 to 1. */
export function bulletProgress(bullet: Bullet): number {
  return 1 - bullet.wait / bullet.pace;
}

/** Whether the tank has fewer bullets in flight than its gun allows. */
export function isLoaded(state: BattleCityState, tank: Tank): boolean {
  let spare = !isEnemy(tank) && tank.gun >= GUN.double ? 2 : 1;
  for (const bullet of state.bullets) {
    if (bullet.owner === tank.id && !bullet.stray && bullet.range !== SPENT) spare--;
  }
  return spare > 0;
}

/** Once the tanks have moved: hits those that drove into a bullet, or would swap with one. */
export function settleBullets(battle: Battle): void {
  clearIndex(flying);
  clearIndex(blasts);
  for (const bullet of battle.state.bullets) land(battle, bullet);
}

export function fire(battle: Battle, tank: Tank, heading: Direction = tank.facing): void {
  advance(battle, addBullet(battle, tank, heading));
}

/**
 * Fires several tanks at the same instant. All the bullets are made before any moves, so a tank
 * that is hit still fires.
 */
export function fireTogether(battle: Battle, tanks: Tank[]): void {
  const bullets = tanks.map((tank) => addBullet(battle, tank, tank.facing));
  for (const bullet of bullets) advance(battle, bullet);
}

/** The ticks between the steps of a bullet that the tank fires. */
export function paceOf(state: BattleCityState, tank: Tank): number {
  if (isEnemy(tank)) return bulletPace(state.difficulty, tank.kind);
  if (!state.versus) return 1;
  return tank.gun >= GUN.fast ? BULLET_PACE.fast : BULLET_PACE.plain;
}

function addBullet(battle: Battle, tank: Tank, heading: Direction): Bullet {
  const { state } = battle;
  const { x, y, id: owner } = tank;
  const pace = paceOf(state, tank);
  const bullet: Bullet = {
    x,
    y,
    heading,
    owner,
    from: isEnemy(tank) ? tank.kind : "player",
    gun: isEnemy(tank) ? 0 : tank.gun,
    pace,
    // A player's bullet takes its first step at once, or the tank could drive into it.
    wait: isEnemy(tank) ? pace : 1,
    // The range depends only on the mirrors, because walls can appear or be destroyed during the
    // flight.
    range: traceBullet(state.map, tank, heading, () => false).length,
    stray: false,
  };
  battle.events.push({ type: "fired", x, y, owner });
  state.bullets.push(bullet);
  return bullet;
}

export function moveBullets(battle: Battle): void {
  const { bullets, versus } = battle.state;
  const due: Bullet[] = [];
  for (const bullet of bullets) {
    if (bullet.range === SPENT || --bullet.wait > 0) continue;
    bullet.wait = bullet.pace;
    due.push(bullet);
  }
  stepTogether(battle, due);
  if (!versus && due.some(isFast)) stepTogether(battle, due.filter(isFast));
  let kept = 0;
  for (const bullet of bullets) if (bullet.range !== SPENT) bullets[kept++] = bullet;
  if (kept < bullets.length) bullets.length = kept;
}

/** A fast bullet takes two steps in a tick. In versus it has a quicker pace instead. */
function isFast(bullet: Bullet): boolean {
  return bullet.gun >= GUN.fast;
}

/**
 * Moves bullets at the same instant. All leave their cells before any enters the next, so their
 * order in the list doesn't matter.
 */
function stepTogether(battle: Battle, bullets: Bullet[]): void {
  const { map } = battle.state;
  for (const bullet of bullets) {
    if (bullet.range === SPENT) continue;
    lift(map, bullet);
    const back = OPPOSITE[bullet.heading];
    const x = bullet.x + DX[bullet.heading];
    const y = bullet.y + DY[bullet.heading];
    const other = isOnMap(map, x, y) && lookUp(flying, x, y, faceOf(map[y][x], back));
    // Two that are nose to nose would swap or meet, whether or not the other is due to move.
    if (other && other.heading === back) meet(battle, bullet, other);
  }
  for (const bullet of bullets) if (bullet.range !== SPENT) advance(battle, bullet);
}

function advance(battle: Battle, bullet: Bullet): void {
  const { state: { map }, events } = battle;
  const { owner } = bullet;
  const x = bullet.x + DX[bullet.heading];
  const y = bullet.y + DY[bullet.heading];
  if (!isOnMap(map, x, y)) {
    events.push({ type: "bullet-stopped", x: bullet.x, y: bullet.y, owner });
    bullet.range = SPENT;
  } else if (--bullet.range !== SPENT) {
    bullet.x = x;
    bullet.y = y;
    bullet.heading = deflect(map[y][x], bullet.heading);
    if (isMirror(map[y][x])) bounce(battle, bullet);
    if (hitTerrain(battle, bullet)) endInCell(battle, bullet);
    else land(battle, bullet);
  }
}

function bounce({ state, events }: Battle, bullet: Bullet): void {
  const { x, y, owner } = bullet;
  events.push({ type: "bullet-bounced", x, y, owner });
  // `banked` matters only to a warden. It is not set otherwise, so that saves of other stages keep
  // their hashes.
  if (state.enemies.some((it) => it.kind === "warden")) bullet.banked = true;
}

/** Lets a bullet hit the tank or meet the bullet in its cell, or else take its place there. */
function land(battle: Battle, bullet: Bullet): void {
  const { x, y } = bullet;
  const face = faceOf(battle.state.map[y][x], bullet.heading);
  const other = lookUp(flying, x, y, face);
  if (lookUp(blasts, x, y, face) || hitTank(battle, bullet)) endInCell(battle, bullet);
  else if (other) {
    meet(battle, bullet, other);
    endInCell(battle, bullet);
  } else put(flying, x, y, bullet, face);
}

function endInCell({ state }: Battle, bullet: Bullet): void {
  const { x, y, heading } = bullet;
  bullet.range = SPENT;
  if (state.versus) put(blasts, x, y, true, faceOf(state.map[y][x], heading));
}

function meet(battle: Battle, bullet: Bullet, other: Bullet): void {
  lift(battle.state.map, other);
  bullet.range = other.range = SPENT;
  battle.events.push({ type: "bullets-met", x: other.x, y: other.y });
}

function lift(map: number[][], { x, y, heading }: Bullet): void {
  put(flying, x, y, undefined, faceOf(map[y][x], heading));
}

/** 1 for a bullet that leaves a mirror from its upper face, and 0 for any other. */
function faceOf(cell: number, heading: Direction): number {
  if (!isMirror(cell)) return 0;
  return heading === "up" || heading === (cell === CELL.slash ? "left" : "right") ? 1 : 0;
}
