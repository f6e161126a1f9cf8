/** A game from its start to its outcome, a tick at a time. */
import { IDLE, type Input } from "../../core/input.ts";
import { newStride } from "../../core/stride.ts";
import { bringEnemies } from "./arrivals.ts";
import { moveBullets, settleBullets } from "./bullets.ts";
import { wreckPlayer } from "./damage.ts";
import { coolDown, fireEnemies, moveEnemies } from "./enemies.ts";
import type { BattleCityEvent } from "./events.ts";
import { type Battle, openBattle } from "./battle.ts";
import { type BattleCityMode, byEnemyKind, type Difficulty, TEMPERS } from "./kinds.ts";
import { MODE_ROWS } from "./mode_list.ts";
import { takePickups, wearOff } from "./pickups.ts";
import { addLife, firePlayer, movePlayer, startOf } from "./players.ts";
import type { Stage } from "./stage.ts";
import {
  type BattleCityState,
  COUNTDOWN_TICKS,
  enemiesLeft,
  FIRST_ENEMY_ID,
  type Player,
} from "./state.ts";

/** How a game of Battle City starts. */
export interface BattleCityOptions {
  /** The same seed and inputs give the same game. 1 by default. */
  seed?: number;
  /** Solo by default. */
  mode?: BattleCityMode;
  /** Normal by default. */
  difficulty?: Difficulty;
  /** Each player's lives, in place of the difficulty's. */
  lives?: number;
  /** The stage's place in the order of play. Its `level` by default. */
  number?: number;
}

/** What goes on from stage to stage. */
type Carried = Pick<BattleCityState, "mode" | "difficulty" | "ticks" | "random"> & {
  players: Pick<Player, "lives" | "score" | "gun">[];
};

/** A game at the first tick of `stage`. */
export function newGame(stage: Stage, options: BattleCityOptions = {}): BattleCityState {
  const { seed = 1, mode = "solo", difficulty = "normal" } = options;
  const player = { lives: options.lives ?? TEMPERS[difficulty].lives, score: 0, gun: 0 };
  const players = Array.from({ length: MODE_ROWS[mode].players }, () => player);
  return begin(stage, options.number ?? stage.level, {
    mode,
    difficulty,
    ticks: 0,
    random: seed >>> 0,
    players,
  });
}

/** A new state on `stage`, with the same lives, scores and guns. A player with no life gets one. */
export function nextStage(
  state: BattleCityState,
  stage: Stage,
  number: number = stage.level,
): BattleCityState {
  return begin(stage, number, state);
}

function begin(stage: Stage, number: number, carried: Carried): BattleCityState {
  const { mode, difficulty, ticks, random } = carried;
  return {
    mode,
    difficulty,
    stage,
    number,
    map: stage.map.map((row) => [...row]),
    tick: 0,
    ticks,
    outcome: "unfinished",
    players: carried.players.map(({ lives, score, gun }, id) => ({
      id,
      ...startOf(stage.map, id),
      facing: "right",
      alive: true,
      lives: Math.max(1, lives),
      score,
      shield: 0,
      stun: 0,
      gun,
      reload: 0,
      kills: byEnemyKind(0),
      stride: newStride(),
    })),
    enemies: [],
    bullets: [],
    arrivals: [],
    pickups: [],
    reserve: stage.enemy_count,
    nextArrival: 0,
    nextId: FIRST_ENEMY_ID,
    frozen: 0,
    walls: 0,
    extraLife: stage.powerup_req > 0 ? "open" : "none",
    random,
  };
}

/** What the countdown shows at a tick of the stage: 3, 2, 1, and from GO onward 0. */
export function countAt(tick: number): 3 | 2 | 1 | 0 {
  return Math.max(0, Math.ceil(3 * (COUNTDOWN_TICKS - tick) / COUNTDOWN_TICKS)) as 3 | 2 | 1 | 0;
}

/** Plays one tick in place, with an input for each player. A finished stage stays as it is. */
export function step(state: BattleCityState, inputs: readonly Input[]): BattleCityEvent[] {
  if (state.outcome !== "unfinished") return [];
  const battle = openBattle(state);
  if (state.tick === 0 || countAt(state.tick) !== countAt(state.tick - 1)) {
    battle.events.push({ type: "count", number: countAt(state.tick) });
  }
  wearOff(battle);
  coolDown(battle);

  for (const player of state.players) movePlayer(battle, player, inputs[player.id] ?? IDLE);
  takePickups(battle);
  if (state.frozen === 0) moveEnemies(battle);
  bringEnemies(battle);
  settleBullets(battle);

  for (const player of state.players) firePlayer(battle, player, inputs[player.id] ?? IDLE);
  if (state.frozen === 0) fireEnemies(battle);
  moveBullets(battle);

  judge(battle);
  state.tick++;
  state.ticks++;
  if (state.extraLife === "open" && state.tick >= state.stage.powerup_req) {
    state.extraLife = "missed";
  }
  return battle.events;
}

/** Gives each player a life, unless the game is lost. This is the cheat. */
export function grantLife(state: BattleCityState): BattleCityEvent[] {
  const battle = openBattle(state);
  if (state.outcome !== "lost") state.players.forEach((player) => addLife(battle, player));
  return battle.events;
}

/** Destroys a player's tank, shield or no shield. This is a debug key. */
export function destroyPlayer(state: BattleCityState, index: number): BattleCityEvent[] {
  if (state.outcome !== "unfinished" || !state.players[index]?.alive) return [];
  const battle = openBattle(state);
  wreckPlayer(battle, state.players[index], "debug");
  judge(battle);
  return battle.events;
}

/** A loss outweighs a win. */
export function outcomeOf(state: BattleCityState, isBaseLost: boolean): BattleCityState["outcome"] {
  if (isBaseLost || state.players.every((player) => player.lives === 0)) return "lost";
  return enemiesLeft(state) === 0 ? "won" : "unfinished";
}

function judge(battle: Battle): void {
  const { state, events } = battle;
  state.outcome = outcomeOf(state, events.some((event) => event.type === "base-destroyed"));
  const { enemy_count, powerup_req } = state.stage;
  const isEarned = state.tick < powerup_req && 2 * enemiesLeft(state) <= enemy_count;
  if (state.extraLife === "open" && isEarned && state.outcome !== "lost") {
    state.extraLife = "won";
    state.players.forEach((player) => addLife(battle, player));
  }
  if (state.outcome === "won") events.push({ type: "stage-won" });
  if (state.outcome === "lost") events.push({ type: "game-lost" });
}
