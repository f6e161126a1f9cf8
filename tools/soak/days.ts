/** The computer plays a day's challenges from start to end, and must win them. */
import assert from "node:assert/strict";
import { dailyPack, generatedStages, onPackTerms } from "../../src/app/files/generated_packs.ts";
import { autoplay } from "../../src/app/play/autoplay.ts";
import { loadGame } from "../../src/app/routes/load_game.ts";
import { playOn } from "../../src/cli/autoplay_run.ts";
import { newTimeline } from "../../src/core/timeline.ts";
import { newGame, parseMove, parsePosition, play, verdict } from "../../src/games/castle/mod.ts";
import { puzzleOfTheDay } from "../../src/games/castle/puzzles/mod.ts";

const DAY_MS = 86_400_000;

async function playChallenge(id: "battle-city" | "invaders", date: string): Promise<void> {
  const pack = dailyPack(date);
  const game = await loadGame(id);
  const terms = onPackTerms(id, { pack, mode: "", seed: 0, options: {} });
  const stages = generatedStages(pack)!;
  const start = await game.begin({ ...terms, stages, warn: assert.fail });
  const timeline = newTimeline(game.rules, start);
  const { chooseTurn } = await game.loadComputer();
  do await autoplay(game, chooseTurn, timeline); while (
    await playOn(game, timeline, stages, assert.fail)
  );
  const { outcome } = game.rules.standing(timeline.state);
  assert.equal(outcome, "won", `autoplay ${id} --daily ${date} is ${outcome}`);
}

function solvePuzzle(date: string): void {
  const { position, solution } = puzzleOfTheDay(date);
  const start = newGame({ position: parsePosition(position) });
  const end = solution.reduce((state, move) => play(state, parseMove(state.position, move)), start);
  assert.equal(verdict(end)?.winner, start.position.turn, `the puzzle of ${date} is not won`);
}

/** Plays the day that is `index` days from now. */
export async function winDay(index: number): Promise<number> {
  const date = new Date(Date.now() + index * DAY_MS).toISOString().slice(0, 10);
  await playChallenge("battle-city", date);
  await playChallenge("invaders", date);
  solvePuzzle(date);
  return 1;
}
