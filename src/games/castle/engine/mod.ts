/**
 * Castle's computer player. It keeps nothing from one search to the next, and reads no clock but
 * the one that it is given, which counts milliseconds.
 *
 * The modules that run for every position copy their imports into constants. V8 looks up an
 * imported name at each use but builds a constant into the code, which is a third faster here.
 *
 * @module
 */
export type { SearchLimits } from "./deepen.ts";
export { autoplay, chooseMove, search } from "./levels.ts";
