/**
 * A game for the tests of this folder. Its state is the list of turns played, so any lost, repeated
 * or reordered turn shows in it.
 */
import { newTimeline } from "../core/timeline.ts";

/** A turn with Fire in it is an event. The game ends when both hold Stop. */
const LIST_RULES = {
  id: "list",
  version: 1,
  advance(state, turn) {
    state.push(turn);
    return { state, events: turn.includes("f") ? [{ type: "fired" }] : [] };
  },
  copy: (state) => [...state],
  standing: (state) => ({ outcome: state.at(-1) === "S/S" ? "won" : "unfinished" }),
  isStageStart: () => false,
  makeSave: (turns) => ({ turns }),
};

export const listGame = () => newTimeline(LIST_RULES, []);
