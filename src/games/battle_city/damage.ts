/** What a hit does to a wall, a base or a tank. */
import { isSameCell } from "../../core/grid.ts";
import { pick } from "../../core/random.ts";
import { type Battle, lookUp, put } from "./battle.ts";
import { canHarm, woundBoss } from "./bosses.ts";
import { BUILDS, type EnemyKind, GUN, isBoss, PICKUP_KINDS } from "./kinds.ts";
import { nearestGround, routesTo } from "./route.ts";
import { type Base, type Bullet, type Enemy, isEnemy, MAX_SCORE, type Player } from "./state.ts";
import { CELL, stopsBullets } from "./terrain.ts";
import { BASE_SHIELD_TICKS } from "./versus/numbers.ts";

const STUN_TICKS = 60;
const PICKUP_LIES_TICKS = 720;

/** Strikes the terrain in the bullet's cell, and says whether that ends the bullet. */
export function hitTerrain(battle: Battle, bullet: Bullet): boolean {
  const { state, events } = battle;
  const { x, y, owner, from, gun } = bullet;
  const row = state.map[y];
  if (!stopsBullets(row[x])) return false;
  const base = state.versus?.bases.find((it) => isSameCell(it, bullet));
  if (base) {
    if (base.shield === 0) damageBase(battle, base);
    else events.push({ type: "bullet-stopped", x, y, owner });
  } else if (row[x] === CELL.brick) {
    row[x] = CELL.cracked;
    events.push({ type: "brick-cracked", x, y });
  } else if (row[x] === CELL.cracked) {
    row[x] = CELL.empty;
    events.push({ type: "brick-broken", x, y });
  } else if (row[x] === CELL.base) {
    row[x] = CELL.ruin;
    events.push({ type: "base-destroyed", x, y, by: from === "player" ? from : "enemy" });
  } else if (row[x] === CELL.stone && gun >= GUN.breaksStone) {
    row[x] = CELL.empty;
    events.push({ type: "stone-broken", x, y });
  } else events.push({ type: "bullet-stopped", x, y, owner });
  return true;
}

/** Takes one hit off a base in versus. It is then shielded for a while, so its owner can get back. */
export function damageBase({ state, events }: Battle, base: Base): void {
  if (base.armour === 0) return;
  const { x, y } = base;
  base.armour--;
  base.shield = Math.max(base.shield, BASE_SHIELD_TICKS);
  const player = state.versus!.bases.indexOf(base);
  events.push({ type: "base-hit", x, y, player, armour: base.armour });
  if (base.armour > 0) return;
  state.map[y][x] = CELL.ruin;
  events.push({ type: "base-destroyed", x, y, by: "player" });
}

/** Strikes any tank in the bullet's cell, and says whether that ends the bullet. */
export function hitTank(battle: Battle, bullet: Bullet): boolean {
  const { x, y, owner, from } = bullet;
  const { events } = battle;
  const tank = lookUp(battle.tanks, x, y);
  if (!tank) return false;
  if (isEnemy(tank)) {
    if (from !== "player") return false;
    hitEnemy(battle, tank, bullet);
  } else if (tank.shield > 0) events.push({ type: "bullet-stopped", x, y, owner });
  else if (from !== "player") wreckPlayer(battle, tank, from);
  else if (owner === tank.id) wreckPlayer(battle, tank, "own-bullet");
  else if (battle.state.versus) wreckPlayer(battle, tank, "rival");
  // A stun is never renewed, or a partner's held fire would pin a tank for good.
  else if (tank.stun > 0) events.push({ type: "bullet-stopped", x, y, owner });
  else {
    tank.stun = STUN_TICKS;
    events.push({ type: "player-stunned", x, y, player: tank.id });
  }
  return true;
}

function hitEnemy(battle: Battle, enemy: Enemy, bullet: Bullet): void {
  const { state, events } = battle;
  const { x, y, kind } = enemy;
  if (!canHarm(state, enemy, bullet.banked ?? false)) {
    events.push({ type: "enemy-unharmed", x, y, kind, isRecovering: Boolean(enemy.cooldown) });
  } else if (++enemy.damage >= BUILDS[kind].hits) {
    wreckEnemy(battle, enemy, state.players[bullet.owner]);
  } else {
    events.push({ type: "enemy-hit", x, y, kind });
    if (isBoss(kind)) woundBoss(state, enemy);
  }
}

export function wreckEnemy(battle: Battle, enemy: Enemy, victor: Player): void {
  const { state, events } = battle;
  const { x, y, kind } = enemy;
  const { points } = BUILDS[kind];
  put(battle.tanks, x, y);
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  victor.kills[kind]++;
  victor.score = Math.min(MAX_SCORE, victor.score + points);
  events.push({ type: "enemy-destroyed", x, y, kind, points });
  if (enemy.marked) dropPickup(battle, enemy, victor);
}

/**
 * Drops an enemy's pickup where it stood, or on the nearest ground that the player who shot it can
 * drive to.
 */
function dropPickup({ state, events }: Battle, enemy: Enemy, victor: Player): void {
  const isBare = (x: number, y: number) => !state.pickups.some((it) => isSameCell(it, { x, y }));
  const spot = nearestGround(routesTo(state.map, [victor]), enemy, isBare);
  if (!spot) return;
  const kind = enemy.carries ?? pick(state, state.stage.pickups ?? PICKUP_KINDS);
  state.pickups.push({ ...spot, kind, ticks: PICKUP_LIES_TICKS });
  events.push({ type: "pickup-dropped", ...spot, kind });
}

export function wreckPlayer(
  battle: Battle,
  player: Player,
  by: EnemyKind | "own-bullet" | "rival" | "debug",
): void {
  const { x, y, id } = player;
  put(battle.tanks, x, y);
  player.alive = false;
  player.lives--;
  delete player.sliding;
  player.gun =
    player.shield =
    player.stun =
    player.reload =
      0;
  for (const bullet of battle.state.bullets) bullet.stray ||= bullet.owner === id;
  battle.events.push({ type: "player-destroyed", x, y, player: id, by });
}
