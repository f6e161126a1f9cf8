/** Play that is often rewound must end where the turns that were kept would have led. */
import assert from "node:assert/strict";
import { stepBack } from "../../src/app/play/rewind.ts";
import { finishJob } from "../../src/core/job.ts";
import { expectValue } from "../../src/core/problem.ts";
import { type Dice, roll } from "../../src/core/random.ts";
import { makeReplayText, parseReplay } from "../../src/core/replay/mod.ts";
import { hashState } from "../../src/core/save.ts";
import { cutFuture, newTimeline, playTurn, seek } from "../../src/core/timeline.ts";
import { gameAt } from "./games.ts";

const REWINDS = 12;
const MOST_TURNS_BETWEEN = 500;
const LONGEST_HOLD_TICKS = 90;

/** Gives the turns played, with those that were taken back. */
export function playAndRewind(index: number, dice: Dice): number {
  const { subject: { rules, turn, check }, start } = gameAt(index, dice);
  const timeline = newTimeline(rules, start);
  /**
   * The hash of the state at each position where a rewind stopped. A stop is dropped when a later
   * rewind goes back past it.
   */
  const stops = new Map([[0, hashState(rules, start)]]);
  let played = 0;

  for (let rewinds = 0; rewinds < REWINDS; rewinds++) {
    const end = played + roll(dice, MOST_TURNS_BETWEEN);
    for (; played < end && rules.standing(timeline.state).outcome === "unfinished"; played++) {
      playTurn(timeline, turn(timeline.state, dice));
      check(timeline.state);
    }
    const rewind = { until: Infinity, ticks: 0 };
    for (let held = roll(dice, LONGEST_HOLD_TICKS); held > 0; held--) stepBack(rewind, timeline);
    check(timeline.state);
    cutFuture(timeline);
    for (const position of stops.keys()) if (position > timeline.position) stops.delete(position);
    stops.set(timeline.position, hashState(rules, timeline.state));
  }

  // The replay is played from its start, with none of the keyframes that the rewinds went by.
  const text = makeReplayText([timeline], { marks: [] });
  const replay = expectValue(rules.id, finishJob(parseReplay(rules, text)));
  assert.deepEqual(replay.marks, []);
  for (const [position, hash] of stops) {
    seek(replay.timeline, position);
    assert.equal(hashState(rules, replay.timeline.state), hash, `${rules.id} at turn ${position}`);
  }
  return played;
}
