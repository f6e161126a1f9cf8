/**
 * Space Invaders: classic, a single wave in the open, and arcade, with endless waves, bunkers and
 * a saucer. The computer player is in `autoplay.ts`, so that it loads only when it is wanted.
 *
 * @module
 */
export { FIELD_LIMITS, fieldFor, SPRITE } from "./field.ts";
export { formationSize, livingAliens, pose } from "./formation.ts";
export { type InvadersOptions, lossCause, newGame, step } from "./game.ts";
export { MODES } from "./modes.ts";
export { rules } from "./rules.ts";
export { climbProgress } from "./ship.ts";
export { fallProgress } from "./shots.ts";
export { justCleared } from "./waves.ts";
export type * from "./state.ts";
