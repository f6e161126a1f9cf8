/** One game of a stage by a computer player, and what happened in it. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { isSameCell, type Point } from "../../../core/grid.ts";
import type { Input } from "../../../core/input.ts";
import type { BattleCityEvent } from "../events.ts";
import { step } from "../game.ts";
import type { Difficulty } from "../kinds.ts";
import { newGame } from "../setup.ts";
import type { Stage } from "../stage.ts";
import { type BattleCityState, type Bullet, COUNTDOWN_TICKS } from "../state.ts";

/** A stage that isn't won in five minutes counts as lost. */
const MOST_TICKS = 300 * TICKS_PER_SECOND;

/** A game to be played. The same player always plays it the same way. */
export interface Trial {
  stage: Stage;
  difficulty: Difficulty;
  seed: number;
}

export interface Attempt extends Omit<Trial, "stage"> {
  won: boolean;
  /** Whether it was neither won nor lost when the time was up. */
  timedOut: boolean;
  ticks: number;
  /** Where the player's tank was each time that it was destroyed. */
  deaths: Point[];
  /** Where the shot that destroyed the base was fired from. */
  baseShotFrom?: Point;
  /** Ticks after GO with no enemy on the field. */
  emptyTicks: number;
  /** Hits on enemies, and how many of them came straight after a bounce off a mirror. */
  hits: number;
  bankedHits: number;
}

/** Notes where each new bullet was fired from, since a bullet doesn't know that itself. */
function noteShots(shots: Map<Bullet, Point>, bullets: Bullet[], events: BattleCityEvent[]): void {
  for (const event of events) {
    if (event.type !== "fired") continue;
    const bullet = bullets.find((it) => it.owner === event.owner && !shots.has(it));
    if (bullet) shots.set(bullet, { x: event.x, y: event.y });
  }
}

/**
 * Where a shot was fired from. A bullet that ends in the tick in which it is fired is never noted,
 * so the position in its event is used.
 */
function originOf(base: Point, shots: Map<Bullet, Point>, events: BattleCityEvent[]): Point {
  const noted = [...shots].find(([bullet]) => isSameCell(bullet, base))?.[1];
  const distance = ({ x, y }: Point) => Math.abs(x - base.x) + Math.abs(y - base.y);
  const fired = events.filter((it) => it.type === "fired").sort((a, b) =>
    distance(a) - distance(b)
  );
  const { x, y } = noted ?? fired[0];
  return { x, y };
}

/** Plays from a fresh start: the difficulty's lives, and the plain gun. `player` is called at every tick. */
export function attempt(
  { stage, difficulty, seed }: Trial,
  player: (state: BattleCityState) => Input,
): Attempt {
  const state = newGame(stage, { seed, difficulty });
  const counts = { emptyTicks: 0, hits: 0, bankedHits: 0 };
  const deaths: Point[] = [];
  const shots = new Map<Bullet, Point>();
  let baseShotFrom: Point | undefined;
  let isBanked = false;
  while (state.outcome === "unfinished" && state.tick < MOST_TICKS) {
    if (state.tick >= COUNTDOWN_TICKS && state.enemies.length === 0) counts.emptyTicks++;
    const events = step(state, [player(state)]);
    noteShots(shots, state.bullets, events);
    for (const event of events) {
      const { type } = event;
      if ("owner" in event && event.owner === 0) isBanked = type === "bullet-bounced";
      if (type === "enemy-hit" || type === "enemy-destroyed") {
        counts.hits++;
        if (isBanked) counts.bankedHits++;
      }
      if (type === "player-destroyed") deaths.push({ x: event.x, y: event.y });
      if (type === "base-destroyed") baseShotFrom = originOf(event, shots, events);
    }
  }
  const { outcome, tick: ticks } = state;
  const ending = { won: outcome === "won", timedOut: outcome === "unfinished" };
  return { difficulty, seed, ...ending, ticks, deaths, baseShotFrom, ...counts };
}
