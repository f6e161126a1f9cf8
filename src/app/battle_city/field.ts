/** How Battle City's field moves and sounds. The words beside it are the presenter's. */
import { DX, DY, type Point } from "../../core/grid.ts";
import {
  type BattleCityEvent,
  type BattleCityState,
  type Bullet,
  bulletProgress,
  CELL,
  countAt,
  COUNTDOWN_TICKS,
  ENDING_TICKS,
  FLASH_TICKS,
  isBoss,
  isVersus,
  newGame,
  type Stage,
} from "../../games/battle_city/mod.ts";
import {
  type Blast,
  blastsOf,
  blinkOn,
  type Glide,
  glideTo,
  moving,
  startBlast,
  type StartedBlast,
  stillShowing,
} from "../play/effects.ts";
import type { Presenter, PresenterOptions } from "../play/presenter.ts";
import type { SoundName } from "../sound.ts";
import { blastsOfFall, type BossMoment, DROP_TICKS, LAST_BLAST_TICKS, withBoss } from "./boss.ts";
import { enemyLooks, warnedGround } from "./enemy_looks.ts";
import { groundOf } from "./grounds.ts";
import { debrisOf, type Impact, recentImpacts, shakeOf, withImpact } from "./impacts.ts";
import type { BattleCityScene, BulletView, TankView } from "./scene.ts";
import { arenaScene } from "./versus/scene.ts";
import { viewerOf } from "./versus/words.ts";

export interface Field extends Omit<Presenter<BattleCityState>, "show"> {
  watch(state: BattleCityState, events: BattleCityEvent[]): void;
  sceneOf(state: BattleCityState, fraction: number): BattleCityScene;
  isExploding(): boolean;
}

/** A tank is in its new cell at once, so its picture must not lag long behind. */
const GLIDE_TICKS = { player: 4, enemy: 14 };
const GO_TICKS = 40;
const RIPPLE_TICKS = 45;

const EFFECTS: Partial<Record<BattleCityEvent["type"], [SoundName, Blast["kind"]?]>> = {
  "brick-cracked": ["crack", "spark"],
  "brick-broken": ["crumble", "spark"],
  "stone-broken": ["crumble", "spark"],
  "bullets-met": ["clink", "spark"],
  "enemy-hit": ["armour", "spark"],
  "enemy-unharmed": ["clink", "spark"],
  "enemy-dodged": ["dodge"],
  "ram-aimed": ["charge"],
  "ram-crashed": ["crash"],
  "enemy-destroyed": ["explosion", "explosion"],
  "player-destroyed": ["death", "explosion"],
  "player-stunned": ["stun", "spark"],
  "player-respawned": ["respawn"],
  "base-destroyed": ["baseLost", "explosion"],
  "pickup-dropped": ["pickupDropped"],
  "pickup-taken": ["pickupTaken"],
  "pickup-ending": ["pickupEnding"],
  "life-won": ["life"],
  "stage-won": ["win"],
  "game-lost": ["loss"],
  "base-hit": ["baseHit", "explosion"],
  "pickup-announced": ["pickupComing"],
  "arena-opening": ["siren"],
  "walls-fell": ["crash"],
};

/** Enemies miss all the time, so only a player's misses and bounces make a sound. */
function effectOf(event: BattleCityEvent, players: number): [SoundName?, Blast["kind"]?] {
  const own = "owner" in event && event.owner < players;
  if (event.type === "count") return [event.number > 0 ? "count" : "go"];
  if (event.type === "fired") return [own ? "fire" : "enemyFire"];
  if (event.type === "bullet-stopped") return [own ? "clink" : undefined, "spark"];
  if (event.type === "bullet-bounced") return [own ? "bounce" : undefined];
  return EFFECTS[event.type] ?? [];
}

/** A tank that has moved more than `glideReach` cells at once is shown to jump. */
export function createField(options: PresenterOptions, glideReach = 1): Field {
  let now = 0;
  let blasts: StartedBlast[] = [];
  let impacts: Impact[] = [];
  let glides = new Map<number, Glide>();
  let entrance: BossMoment | undefined;
  let fall: BossMoment | undefined;

  function showBoss(event: BattleCityEvent & Omit<BossMoment, "start">) {
    const isComing = event.type === "enemy-appeared";
    const moment = { ...event, start: now };
    options.playSound(isComing ? "bossComes" : "bossFalls");
    if (isComing) entrance = moment;
    if (options.reducedMotion) {
      if (!isComing) blasts.push({ ...startBlast(event, "explosion", now), scale: 2 });
      return;
    }
    impacts = withImpact(impacts, event, now + (isComing ? DROP_TICKS : LAST_BLAST_TICKS));
    if (isComing) return;
    fall = moment;
    blasts.push(...blastsOfFall(moment));
  }

  function showEvent(state: BattleCityState, event: BattleCityEvent) {
    const comesOrGoes = event.type === "enemy-appeared" || event.type === "enemy-destroyed";
    if (comesOrGoes && isBoss(event.kind)) return showBoss(event);
    const [name, blast] = effectOf(event, state.players.length);
    if (name) options.playSound(name);
    if (blast && "x" in event) blasts.push(startBlast(event, blast, now));
    if (options.reducedMotion) return;
    impacts = withImpact(impacts, event, now);
    if (event.type !== "enemy-destroyed") return;
    blasts.push(startBlast(event, "points", now, event.points));
  }

  function sceneOf(state: BattleCityState, fraction: number): BattleCityScene {
    const time = now + fraction;
    const { map, tick, players } = state;
    const isOffBeat = Math.floor(tick / RIPPLE_TICKS) % 2 === 1;
    const steady = (left: number) => left > 0 && (left > ENDING_TICKS || blinkOn(tick));
    const body = (tank: Point & Pick<TankView, "facing"> & { id: number }) => ({
      ...moving(tank, glides.get(tank.id), time),
      facing: tank.facing,
      hidden: map[tank.y][tank.x] === CELL.forest,
    });
    const inPlay = state.outcome === "unfinished";
    const alive = players.filter((player) => player.alive);
    const scene: BattleCityScene = {
      game: "battle-city",
      map,
      ground: groundOf(state.stage),
      tanks: [
        ...state.enemies.map((enemy): TankView => ({
          ...body(enemy),
          ...enemyLooks(state, enemy),
          ...steady(state.frozen) && { aura: "ice" },
        })),
        ...alive.map((player): TankView => ({
          ...body(player),
          kind: player.id === 0 ? "player1" : "player2",
          aura: player.stun > 0 ? "stun" : steady(player.shield) ? "shield" : undefined,
        })),
      ],
      bullets: inPlay ? state.bullets.map((it) => bulletView(state, it, fraction)) : [],
      arrivals: state.arrivals.map(({ x, y, ticks, kind }) => ({
        x,
        y,
        age: 1 - ticks / FLASH_TICKS,
        isBoss: isBoss(kind),
      })),
      pickups: state.pickups.filter((pickup) => steady(pickup.ticks)),
      blasts: blastsOf(blasts, time),
      warned: inPlay ? warnedGround(state) : [],
      debris: debrisOf(impacts, time),
      shake: shakeOf(impacts, now),
      ripple: isOffBeat && !options.reducedMotion,
      showsSigns: isOffBeat,
      count: inPlay && tick < COUNTDOWN_TICKS + GO_TICKS ? `${countAt(tick) || "GO"}` : undefined,
      focus: alive.length === 2 ? midway(alive[0], alive[1]) : alive[0] ?? players[0],
    };
    if (isVersus(state)) return arenaScene(scene, state, viewerOf(state, options));
    return withBoss(scene, state, { entrance, fall, isStill: options.reducedMotion }, time);
  }

  return {
    sceneOf,
    isExploding: () => blasts.some((it) => it.kind === "explosion"),
    reset() {
      blasts = [];
      impacts = [];
      entrance = fall = undefined;
      glides = new Map();
    },
    watch(state, events) {
      for (const event of events) showEvent(state, event);
      const last = glides;
      const alive = state.players.filter((player) => player.alive);
      glides = new Map([...alive, ...state.enemies].map((tank) => {
        const ticks = "kind" in tank ? Math.min(tank.rest, GLIDE_TICKS.enemy) : GLIDE_TICKS.player;
        return [tank.id, glideTo(last.get(tank.id), tank, now + 1, ticks, glideReach)];
      }));
    },
    animate() {
      blasts = stillShowing(blasts, ++now);
      impacts = recentImpacts(impacts, now);
      return blasts.length + impacts.length > 0;
    },
  };
}

function midway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 };
}

/** A bullet crosses its cell from edge to edge, except that it leaves a mirror from the middle. */
function bulletView(state: BattleCityState, bullet: Bullet, fraction: number): BulletView {
  const { x, y, heading } = bullet;
  const inMirror = state.map[y][x] === CELL.slash || state.map[y][x] === CELL.backslash;
  const along = bulletProgress(bullet) + fraction / bullet.pace - 0.5;
  const offset = inMirror ? Math.max(0, along) : along;
  const at = { x: x + DX[heading] * offset, y: y + DY[heading] * offset };
  return {
    x,
    y,
    at,
    heading,
    friendly: bullet.from === "player",
    side: state.versus && bullet.owner,
  };
}

/** A stage or an arena as play begins, to show beside a menu. */
export function openingScene(stage: Stage): BattleCityScene {
  const field = createField({ playSound() {}, reducedMotion: true });
  return { ...field.sceneOf(newGame(stage), 0), count: undefined };
}
