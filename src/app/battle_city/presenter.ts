/** How a game of Battle City looks and sounds. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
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
import type { Page } from "../view.ts";
import { enemyLooks, warnedGround } from "./enemy_looks.ts";
import { debrisOf, type Impact, impactOf, shakeOf, stillFelt } from "./impacts.ts";
import type { BattleCityScene, BulletView, TankView } from "./scene.ts";
import { powersOf, statsOf, tallyOf } from "./sidebar.ts";
import { newsOf } from "./words.ts";

/** A tank is in its new cell at once, so its picture must not lag long behind. */
const GLIDE_TICKS = { player: 4, enemy: 14 };
const GO_TICKS = 40;
const NEWS_TICKS = 3 * TICKS_PER_SECOND;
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
export function battleCityPresenter(
  options: PresenterOptions,
  glideReach = 1,
): Presenter<BattleCityState> {
  let now = 0;
  let blasts: StartedBlast[] = [];
  let impacts: Impact[] = [];
  let glides = new Map<number, Glide>();
  let news: { text: string; at: number } | undefined;
  /** Why the latest tank or base was lost. It outlasts other news. */
  let cause: string | undefined;

  function reset() {
    blasts = [];
    impacts = [];
    glides = new Map();
    news = cause = undefined;
  }

  function showEvents(state: BattleCityState, events: BattleCityEvent[]) {
    for (const event of events) {
      const [name, blast] = effectOf(event, state.players.length);
      if (name) options.playSound(name);
      if (blast && "x" in event) blasts.push(startBlast(event, blast, now));
      if (!options.reducedMotion) showImpact(event);
      const text = newsOf(event, state.players.length > 1);
      if (event.type === "player-destroyed" && state.players[event.player].lives === 0) {
        cause = `${text} That was the last life.`;
        news = { text: cause, at: now };
      } else if (event.type === "player-destroyed" || event.type === "base-destroyed") cause = text;
      else if (text) news = { text, at: now };
    }
  }

  function showImpact(event: BattleCityEvent) {
    const impact = impactOf(event, now);
    if (impact) impacts.push(impact);
    if (event.type !== "enemy-destroyed") return;
    blasts.push(startBlast(event, "points", now, event.points));
  }

  function sceneOf(state: BattleCityState, fraction: number): BattleCityScene {
    const time = now + fraction;
    const { map, tick, players } = state;
    const steady = (left: number) => left > 0 && (left > ENDING_TICKS || blinkOn(tick));
    const body = (tank: Point & Pick<TankView, "facing"> & { id: number }) => ({
      ...moving(tank, glides.get(tank.id), time),
      facing: tank.facing,
      hidden: map[tank.y][tank.x] === CELL.forest,
    });
    const inPlay = state.outcome === "unfinished";
    const alive = players.filter((player) => player.alive);
    return {
      game: "battle-city",
      map,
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
      arrivals: state.arrivals.map(({ x, y, ticks }) => ({ x, y, age: 1 - ticks / FLASH_TICKS })),
      pickups: state.pickups.filter((pickup) => steady(pickup.ticks)),
      blasts: blastsOf(blasts, time),
      warned: inPlay ? warnedGround(state) : [],
      debris: debrisOf(impacts, time),
      shake: shakeOf(impacts, now),
      ripple: !options.reducedMotion && Math.floor(tick / RIPPLE_TICKS) % 2 === 1,
      count: inPlay && tick < COUNTDOWN_TICKS + GO_TICKS ? `${countAt(tick) || "GO"}` : undefined,
      focus: alive.length === 2 ? midway(alive[0], alive[1]) : alive[0] ?? players[0],
    };
  }

  /** It waits for the last explosion, so that the player sees what ended the stage. */
  function cardOf(state: BattleCityState): Page | undefined {
    if (state.outcome === "unfinished") return undefined;
    if (blasts.some((it) => it.kind === "explosion")) return undefined;
    const table = tallyOf(state);
    if (state.outcome === "won") return { title: `Stage ${state.stage.level} cleared`, table };
    return { title: "Game over", lines: cause ? [cause] : [], table };
  }

  return {
    reset,
    watch(state, events: BattleCityEvent[]) {
      if (state.tick === 0) reset();
      showEvents(state, events);
      const last = glides;
      const alive = state.players.filter((player) => player.alive);
      glides = new Map([...alive, ...state.enemies].map((tank) => {
        const ticks = "kind" in tank ? Math.min(tank.rest, GLIDE_TICKS.enemy) : GLIDE_TICKS.player;
        return [tank.id, glideTo(last.get(tank.id), tank, now + 1, ticks, glideReach)];
      }));
    },
    animate() {
      blasts = stillShowing(blasts, ++now);
      impacts = stillFelt(impacts, now);
      return blasts.length + impacts.length > 0;
    },
    show(state, fraction) {
      const fresh = news && now - news.at < NEWS_TICKS ? news.text : undefined;
      const down = state.players.some((player) => !player.alive && player.lives > 0);
      const out = state.players.find((player) => player.lives === 0);
      const playerOut = out && `Player ${out.id + 1} has no lives left.`;
      const message = down ? cause : fresh ?? powersOf(state) ?? playerOut;
      return {
        scene: sceneOf(state, fraction),
        title: "Battle City",
        stats: statsOf(state),
        message: state.outcome === "unfinished" ? message : undefined,
        card: cardOf(state),
      };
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
  return { x, y, at, heading, friendly: bullet.from === "player" };
}
