/** A player with autoplay's judgement, and a person's eyes and hands. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { type Button, IDLE, type Input } from "../../../core/input.ts";
import { choose } from "../autoplay.ts";
import { type BattleCityState, BUILDS, type Bullet, CELL, type Enemy } from "../mod.ts";
import { ahead, cellAt, deflect, stopsBullets } from "../terrain.ts";
import { isWarningOfShot } from "../warning.ts";

/** It sees the field 250 ms late. */
const LAG_TICKS = TICKS_PER_SECOND / 4;
/** It presses at most six keys a second. */
const TICKS_A_PRESS = TICKS_PER_SECOND / 6;
/** It keeps off cells that a bullet will reach within four presses. */
const SAFE_TICKS = 4 * TICKS_A_PRESS;
/** The `reload` of an enemy that gives no sign of when it will fire. */
const UNKNOWN = 9999;

type Observation = Pick<BattleCityState, "enemies" | "bullets" | "pickups">;

/** Gives a function to be called at every tick of one game. */
export function newHuman(): (state: BattleCityState) => Input {
  const observations: Observation[] = [];
  let nextPress = 0;
  return (state) => {
    observations.push(look(state));
    if (observations.length > LAG_TICKS + 1) observations.shift();
    const [player] = state.players;
    if (state.tick < nextPress || player.sliding) return IDLE;
    const key = player.alive ? chooseKey(believe(state, observations[0])) : "respawn";
    // With nothing to press it looks again a little later, which also saves most of the work.
    nextPress = state.tick + (key ? TICKS_A_PRESS : TICKS_A_PRESS / 2);
    return { held: [], pressed: key ? [key] : [] };
  };
}

/** It shoots if it can. Otherwise it moves as if every enemy in sight were about to fire. */
function chooseKey(belief: BattleCityState): Button | undefined {
  const [player] = belief.players;
  if (choose(belief, player, SAFE_TICKS)[0] === "fire") return "fire";
  const enemies = belief.enemies.map((it) =>
    it.reload === UNKNOWN && !BUILDS[it.kind].warns ? { ...it, reload: 0 } : it
  );
  return choose({ ...belief, enemies }, player, SAFE_TICKS)[0];
}

/** What the screen shows of all but the player: no tank under forest, and no enemy's timers. */
function look({ map, enemies, bullets, pickups }: BattleCityState): Observation {
  // This runs for every enemy at every tick. Naming the fields is far quicker than a spread here.
  const seen = (enemy: Enemy): Enemy => ({
    id: enemy.id,
    kind: enemy.kind,
    x: enemy.x,
    y: enemy.y,
    facing: enemy.facing,
    damage: enemy.damage,
    marked: enemy.marked,
    cooldown: enemy.cooldown,
    charge: enemy.charge,
    rest: enemy.charge ? Math.max(0, enemy.rest - LAG_TICKS) : 0,
    reload: isWarningOfShot(enemy) ? Math.max(0, enemy.reload - LAG_TICKS) : UNKNOWN,
  });
  return {
    enemies: enemies.filter(({ x, y }) => map[y][x] !== CELL.forest).map(seen),
    bullets: bullets.filter((it) => it.from !== "player").map((it) => ({ ...it })),
    pickups: [...pickups],
  };
}

/**
 * The state as the player believes it to be. Its own tank and bullets are up to date, and other
 * bullets are moved on from where they were seen.
 */
function believe(state: BattleCityState, observed: Observation): BattleCityState {
  const own = state.bullets.filter((it) => it.from === "player");
  const others = observed.bullets.flatMap((it) => flyOn(state.map, it) ?? []);
  return { ...state, ...observed, bullets: [...own, ...others] };
}

function flyOn(map: number[][], seen: Bullet): Bullet | undefined {
  const bullet = { ...seen, wait: seen.wait - LAG_TICKS };
  for (; bullet.wait <= 0; bullet.wait += bullet.pace) {
    Object.assign(bullet, ahead(bullet, bullet.heading));
    const cell = cellAt(map, bullet.x, bullet.y);
    if (stopsBullets(cell)) return undefined;
    bullet.heading = deflect(cell, bullet.heading);
  }
  return bullet;
}
