/**
 * Shares a randomly played game as a challenge link. Opening the link must give the same result. A
 * damaged link must give that result too, or be refused.
 */
import assert from "node:assert/strict";
import { endlessPack } from "../../src/app/files/generated_packs.ts";
import { readCode } from "../../src/app/play/challenge/code.ts";
import { makeMessage } from "../../src/app/play/challenge/making.ts";
import { playChallenge } from "../../src/app/play/challenge/playback.ts";
import { stagesOf } from "../../src/app/files/find_pack.ts";
import { loadGame } from "../../src/app/routes/load_game.ts";
import { packPorts } from "../../src/cli/replay.ts";
import { makeInputs } from "../../src/core/input.ts";
import { finishJob } from "../../src/core/job.ts";
import { messageOf } from "../../src/core/problem.ts";
import { type Dice, pick, roll } from "../../src/core/random.ts";
import { newTimeline, playTurn } from "../../src/core/timeline.ts";
import { randomInput } from "../../src/games/battle_city/testing.ts";

const MOST_TICKS = 600;
const DAMAGES = 5;
const REFUSAL =
  /^The link is damaged|newer Tricade|more play than|no stage|aren't here|can't start/;

const WAYS = [
  ["battle-city", "solo"],
  ["battle-city", "coop"],
  ["battle-city", "versus"],
  ["invaders", "classic"],
  ["invaders", "arcade"],
] as const;

/** Gives the number of links that it opened. */
export async function shareGame(index: number, dice: Dice): Promise<number> {
  const ports = packPorts();
  const [id, mode] = WAYS[index % WAYS.length];
  const game = await loadGame(id);
  const seed = dice.random;
  const pack = mode === "solo" && roll(dice, 2) ? endlessPack(seed) : ports.stages.pack;
  const options = { difficulty: pick(dice, ["easy", "normal", "hard"]), field: "72x32" };
  const setup = { mode, seed, options, stage: 1 + roll(dice, 8), warn() {} };
  const timeline = newTimeline(
    game.rules,
    await game.begin({ ...setup, stages: stagesOf(ports, pack) }),
  );
  const standing = () => game.rules.standing(timeline.state);
  while (timeline.position < MOST_TICKS && standing().outcome === "unfinished") {
    playTurn(timeline, makeInputs([randomInput(dice), randomInput(dice)]));
  }

  const about = { day: "2026-01-31", runJob: finishJob };
  const { link } = await makeMessage(ports, game, { timeline, pack, marks: [] }, about);
  async function open(code: string) {
    const played = await playChallenge(ports, game, await readCode(code), finishJob);
    return game.rules.standing(played.timeline.state);
  }
  assert.deepEqual(await open(link), standing());
  for (let damage = 0; damage < DAMAGES; damage++) {
    const at = roll(dice, link.length);
    const code = link.slice(0, at) + pick(dice, ["", "A", "_", ".", "9"]) + link.slice(at + 1);
    await open(code).then(
      (opened) => assert.deepEqual(opened, standing(), code),
      (error) => assert.match(messageOf(error), REFUSAL, code),
    );
  }
  return 1 + DAMAGES;
}
