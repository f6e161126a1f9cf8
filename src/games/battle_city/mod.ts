/**
 * Battle City: defend the base and destroy every enemy tank, on a map with mirrors.
 *
 * @module
 */
export { FLASH_TICKS } from "./arrivals.ts";
export { canHarm } from "./bosses.ts";
export { bulletProgress } from "./bullets.ts";
export type { BattleCityEvent } from "./events.ts";
export {
  type BattleCityOptions,
  countAt,
  destroyPlayer,
  grantLife,
  newGame,
  nextStage,
  step,
} from "./game.ts";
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
export {
  kindsIn,
  makeStage,
  parOf,
  parseStage,
  type Stage,
  STAGE_DEFAULTS,
  STAGE_SHAPE,
  TEXT_LIMITS,
  TUTORIALS,
} from "./stage.ts";
export {
  type Arrival,
  type BattleCityState,
  type Bullet,
  COUNTDOWN_TICKS,
  ENDING_TICKS,
  enemiesLeft,
  type Enemy,
  type Pickup,
  type Player,
} from "./state.ts";
export { CELL, findCells, isGround, isStageCell, MAP_LIMITS, traceBullet } from "./terrain.ts";
export { isRevealed, warnedCells, WARNING_TICKS } from "./warning.ts";
export { tanksInWaves, type Wave } from "./waves.ts";
