/**
 * A challenge link gives the same game in every later release. Each line of the fixture has the
 * outcome, ticks and score that `autoplay` printed, and then the link to that game.
 */
import assert from "node:assert/strict";
import { readCode } from "../src/app/play/challenge/code.ts";
import { playChallenge } from "../src/app/play/challenge/playback.ts";
import { loadGame } from "../src/app/routes/load_game.ts";
import { finishJob } from "../src/core/job.ts";
import { diskStages } from "../src/disk/stage_folder.ts";

Deno.test("challenge links of format 3 end as their games did", async () => {
  const text = Deno.readTextFileSync(new URL("fixtures/format_3/challenges.txt", import.meta.url));
  const lines = text.trim().split("\n");
  assert.equal(lines.length, 8);
  for (const line of lines) {
    const [outcome, ticks, score, link] = line.split(" ");
    const challenge = await readCode(link.split("code=")[1]);
    const game = await loadGame(challenge.game);
    const { timeline } = await playChallenge({ stages: diskStages() }, game, challenge, finishJob);
    assert.deepEqual(game.rules.standing(timeline.state), {
      outcome,
      ticks: +ticks,
      score: +score,
    });
  }
});
