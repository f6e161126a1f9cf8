/**
 * Castle's computer player. It keeps nothing from one search to the next, and reads no clock but
 * the one that it is given, which counts milliseconds.
 *
 * @module
 */
export type { SearchLimits, SearchResult } from "./deepen.ts";
export { autoplay, chooseMove, search } from "./levels.ts";
