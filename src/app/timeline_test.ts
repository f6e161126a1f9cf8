/** The timeline under each real game. It is here because only the app may know them all. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { makeInputs } from "../core/input.ts";
import { finishJob } from "../core/job.ts";
import { pick, roll } from "../core/random.ts";
import { makeReplayText, parseReplay } from "../core/replay/mod.ts";
import { hashState } from "../core/save.ts";
import {
  branch,
  KEYFRAME_TURNS,
  loadCommand,
  newTimeline,
  playLogged,
  playTurn,
  seek,
} from "../core/timeline.ts";
import { diskStages } from "../disk/stage_folder.ts";
import { randomInput } from "../games/battle_city/testing.ts";
import { legalMoves, makeMove } from "../games/castle/mod.ts";
import { defaultOptions, GAME_IDS, GAMES } from "./games.ts";
import { loadGame } from "./routes/load_game.ts";

const mash = (dice) => makeInputs([randomInput(dice), randomInput(dice)]);

const TURNS = {
  "battle-city"({ stage }, dice) {
    if (roll(dice, 150) > 0) return mash(dice);
    const restarts = ["stage", "retry"].map((command) => ({ command, number: 2, stage }));
    return pick(dice, [{ command: "life" }, { command: "destroy" }, ...restarts]);
  },
  castle: ({ position }, dice) =>
    roll(dice, 300) > 0
      ? makeMove(pick(dice, legalMoves(position)))
      : pick(dice, [{ command: "resign", side: position.turn }, { command: "draw" }]),
};

/** A game that has no row in `TURNS` is played by random keys. */
const randomTurn = (id, state, dice) => TURNS[id]?.(state, dice) ?? mash(dice);

/** Random play past two keyframes, with the hash and the events after each turn. */
async function playAtRandom(game, mode, dice) {
  const { id, rules } = game;
  const setup = { mode, seed: dice.random, options: defaultOptions(id), stages: diskStages() };
  const timeline = newTimeline(
    rules,
    await game.begin({ ...setup, stage: mode.startsWith("versus") ? 3 : 30 }),
  );
  const seen = [{ hash: hashState(rules, timeline.state) }];
  while (timeline.position < 2.2 * KEYFRAME_TURNS) {
    const isOver = rules.standing(timeline.state).outcome !== "unfinished";
    const turn = isOver ? loadCommand(timeline.keyframes[0]) : randomTurn(id, timeline.state, dice);
    seen.push({ events: playTurn(timeline, turn), hash: hashState(rules, timeline.state) });
  }
  return { timeline, seen };
}

for (const id of GAME_IDS) {
  for (const { id: mode } of GAMES[id].modes) {
    Deno.test(`${id} ${mode}: from any seek, the logged turns give the same hashes and events`, async () => {
      const game = await loadGame(id);
      const { rules } = game;
      const dice = { random: mode.length };
      const played = await playAtRandom(game, mode, dice);
      const { seen } = played;
      const text = makeReplayText([played.timeline], { marks: [] });
      const timelines = [played.timeline, finishJob(parseReplay(rules, text)).value.timeline];
      const edges = fc.constantFrom(0, KEYFRAME_TURNS - 1, KEYFRAME_TURNS, seen.length - 1);
      const positions = fc.oneof(fc.nat(seen.length - 1), edges);

      const property = fc.property(fc.constantFrom(...timelines), positions, (timeline, target) => {
        seek(timeline, target);
        assert.equal(hashState(rules, timeline.state), seen[target].hash);
        // Play on a branch must leave no trace in the keyframes that it shares.
        const other = branch(timeline);
        if (rules.standing(other.state).outcome === "unfinished") {
          playTurn(other, randomTurn(id, other.state, dice));
        }
        for (const expected of seen.slice(target + 1, target + 20)) {
          const events = playLogged(timeline);
          assert.deepEqual({ events, hash: hashState(rules, timeline.state) }, expected);
        }
      });
      fc.assert(property, { seed: 1, numRuns: 30 });
    });
  }
}

Deno.test("a new turn after a seek replaces the future, with its keyframes and stages", async () => {
  const game = await loadGame("battle-city");
  const { timeline } = await playAtRandom(game, "solo", { random: 1 });
  seek(timeline, 10);
  const fresh = newTimeline(game.rules, game.rules.copy(timeline.keyframes[0]));
  for (const turn of timeline.log.slice(0, 10)) playTurn(fresh, turn);
  for (let i = 0; i < KEYFRAME_TURNS; i++) [timeline, fresh].forEach((it) => playTurn(it, "RF"));
  assert.deepEqual(timeline, fresh);
});
