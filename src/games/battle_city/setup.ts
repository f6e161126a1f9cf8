/** The state in which a game, a stage or a round begins. */
import { newStride } from "../../core/stride.ts";
import { type BattleCityMode, byEnemyKind, type Difficulty, DIFFICULTY_RULES } from "./kinds.ts";
import { MODE_ROWS } from "./mode_list.ts";
import { startOf } from "./players.ts";
import type { Stage } from "./stage.ts";
import { type BattleCityState, FIRST_ENEMY_ID, type Player } from "./state.ts";
import { basesOf, facingAtStart } from "./versus/arena.ts";
import { BASE_ARMOUR, ROUND_LIVES } from "./versus/numbers.ts";

/** How a game of Battle City starts. */
export interface BattleCityOptions {
  /** The same seed and inputs give the same game. 1 by default. */
  seed?: number;
  /** Solo by default, or on an arena, versus. */
  mode?: BattleCityMode;
  /** Normal by default. */
  difficulty?: Difficulty;
  /** Each player's lives, in place of the difficulty's. Versus ignores it. */
  lives?: number;
  /** The stage's place in the order of play. Its `level` by default. */
  number?: number;
}

/** What goes on from stage to stage. */
type Carried = Pick<BattleCityState, "mode" | "difficulty" | "ticks" | "random"> & {
  players: Pick<Player, "lives" | "score" | "gun">[];
};

/** A game at the first tick of `stage`. Throws if the mode can't be played there. */
export function newGame(stage: Stage, options: BattleCityOptions = {}): BattleCityState {
  const { seed = 1, mode = stage.arena ? "versus" : "solo", difficulty = "normal" } = options;
  const player = { lives: options.lives ?? DIFFICULTY_RULES[difficulty].lives, score: 0, gun: 0 };
  const players = Array.from({ length: MODE_ROWS[mode].players }, () => player);
  return begin(stage, options.number ?? stage.level, {
    mode,
    difficulty,
    ticks: 0,
    random: seed >>> 0,
    players,
  });
}

/**
 * A new state on `stage`, with the same lives, scores and guns. A player with no life gets one.
 * On an arena it is a new match.
 */
export function nextStage(
  state: BattleCityState,
  stage: Stage,
  number: number = stage.level,
): BattleCityState {
  return begin(stage, number, state);
}

/** Why the mode can't be played on this stage, or undefined if it can. */
export function mismatchOf(
  { arena = false, stage_name }: Stage,
  mode: BattleCityMode,
): string | undefined {
  if (arena === (MODE_ROWS[mode].goal === "duel")) return undefined;
  return arena
    ? `${stage_name} is an arena, which is only for versus`
    : `${stage_name} is not an arena, and versus needs one`;
}

function begin(stage: Stage, number: number, carried: Carried): BattleCityState {
  const { mode, difficulty, ticks, random } = carried;
  const mismatch = mismatchOf(stage, mode);
  if (mismatch) throw new Error(mismatch);
  const state: BattleCityState = {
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
  return stage.arena ? asFirstRound(state) : state;
}

/** In an arena no enemy comes, and the players start as equals, facing each other. */
function asFirstRound(state: BattleCityState): BattleCityState {
  const { map } = state;
  return {
    ...state,
    players: state.players.map((player) => ({
      ...player,
      facing: facingAtStart(map, player.id),
      lives: ROUND_LIVES,
      score: 0,
      gun: 0,
    })),
    reserve: 0,
    extraLife: "none",
    versus: {
      round: 1,
      bases: basesOf(map).map((at) => ({ ...at, armour: BASE_ARMOUR, shield: 0 })),
      announced: [],
    },
  };
}
