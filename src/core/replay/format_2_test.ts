import assert from "node:assert/strict";
import { finishJob } from "../job.ts";
import { newTimeline, playTurn } from "../timeline.ts";
import { makeReplayText, parseReplay } from "./mod.ts";

/** A game that only counts its ticks. */
const counter = {
  id: "counter",
  version: 1,
  copy: (state) => ({ ...state }),
  advance: (state) => ({ state: { ticks: state.ticks + 1 }, events: [] }),
  isStageStart: () => false,
  makeSave: (state) => state,
  parseSave: (source) => source.value,
};

Deno.test("the replay of a game of thirteen hours is its last twelve, and opens", () => {
  const hour = 3600 * 60;
  const timeline = newTimeline(counter, { ticks: 0 });
  for (let tick = 0; tick < 13 * hour; tick++) playTurn(timeline, "-");
  const { value } = finishJob(parseReplay(counter, makeReplayText([timeline], { marks: [] })));
  assert.deepEqual([value.timeline.keyframes[0].ticks, value.timeline.state.ticks], [
    hour,
    13 * hour,
  ]);
});
