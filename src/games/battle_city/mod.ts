/**
 * Battle City: defend the base and destroy every enemy tank, on a map with mirrors.
 *
 * @module
 */
export { FLASH_TICKS } from "./arrivals.ts";
export { canHarm } from "./bosses.ts";
export { bulletProgress } from "./bullets.ts";
export type { BattleCityEvent } from "./events.ts";
export { destroyPlayer, grantLife, step } from "./game.ts";
export {
  type BattleCityMode,
  BUILDS,
  DIFFICULTIES,
  type Difficulty,
  ENEMY_KINDS,
  type EnemyKind,
  isBoss,
  MODES,
  PICKUP_KINDS,
  type PickupKind,
} from "./kinds.ts";
export { LETTERS, needsLetters, numbersIn, spellMap, STAGE_LETTERS } from "./map_text.ts";
export { MODE_ROWS } from "./mode_list.ts";
export { drawMap } from "./picture.ts";
export { rules } from "./rules.ts";
export { type BattleCityOptions, mismatchOf, newGame, nextStage } from "./setup.ts";
export {
  ENEMY_KEYS,
  kindsIn,
  makeStage,
  parOf,
  parseStage,
  saysArena,
  type Stage,
  STAGE_DEFAULTS,
  STAGE_SHAPE,
  TEXT_LIMITS,
  TUTORIALS,
} from "./stage.ts";
export {
  type Arrival,
  type Base,
  type BattleCityState,
  type Bullet,
  countAt,
  COUNTDOWN_TICKS,
  ENDING_TICKS,
  enemiesLeft,
  type Enemy,
  isVersus,
  type Pickup,
  type Player,
  type RoundEnd,
  type Versus,
  type VersusState,
} from "./state.ts";
export { CELL, findCells, isGround, isStageCell, MAP_LIMITS, traceBullet } from "./terrain.ts";
export { replayedTick, winnerOf } from "./versus/match.ts";
export { BASE_ARMOUR, OPENING_TICK, ROUNDS_TO_WIN } from "./versus/numbers.ts";
export { fallingCells } from "./versus/opening.ts";
export { ARENA_PICKUPS } from "./versus/pickups.ts";
export { isRevealed, warnedCells, WARNING_TICKS } from "./warning.ts";
export { type Wave } from "./waves.ts";
