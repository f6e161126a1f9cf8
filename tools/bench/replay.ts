/** Seeking in a replay of an hour, and what its keyframes cost. */
import { defaultOptions, type GameId } from "../../src/app/games.ts";
import { loadGame } from "../../src/app/routes/load_game.ts";
import { TICKS_PER_SECOND } from "../../src/core/clock.ts";
import { finishJob } from "../../src/core/job.ts";
import { expectValue } from "../../src/core/problem.ts";
import { roll } from "../../src/core/random.ts";
import { makeReplayText, parseReplay } from "../../src/core/replay/mod.ts";
import { loadCommand, newTimeline, playTurn, seek } from "../../src/core/timeline.ts";
import { diskStages } from "../../src/disk/stage_folder.ts";
import type { Row } from "./mod.ts";

const HOUR = 3600 * TICKS_PER_SECOND;
const SEEKS = 1000;

/** An hour of autoplay, which starts again whenever the game ends. */
export async function playAnHour(id: GameId, mode: string, stage?: number) {
  const game = await loadGame(id);
  const setup = { mode, stage, options: defaultOptions(id), stages: diskStages(undefined) };
  const begin = (seed: number) => game.begin({ ...setup, seed, warn() {} });
  const { chooseTurn } = await game.loadComputer();
  const timeline = newTimeline(game.rules, await begin(1));
  while (timeline.position < HOUR) {
    const isOver = game.rules.standing(timeline.state).outcome !== "unfinished";
    playTurn(
      timeline,
      isOver ? loadCommand(await begin(timeline.position)) : chooseTurn(timeline.state),
    );
  }
  return timeline;
}

function heapBytes(): number {
  (globalThis as { gc?(): void }).gc!();
  return Deno.memoryUsage().heapUsed;
}

async function measureGame(name: string, id: GameId, mode: string, stage?: number): Promise<Row[]> {
  const played = await playAnHour(id, mode, stage);
  const text = makeReplayText([played], { marks: [] });
  const openedAt = performance.now();
  const { timeline } = expectValue(id, finishJob(parseReplay(played.rules, text)));
  const openMs = performance.now() - openedAt;

  const dice = { random: 1 };
  let slowest = 0;
  for (let i = 0; i < SEEKS; i++) {
    const start = performance.now();
    seek(timeline, roll(dice, HOUR));
    slowest = Math.max(slowest, performance.now() - start);
  }
  const withKeyframes = heapBytes();
  timeline.keyframes.length = 0;
  const megabytes = (withKeyframes - heapBytes()) / 2 ** 20;
  return [
    { measure: `${name}: opening`, figure: `${openMs.toFixed(0)} ms`, target: "" },
    {
      measure: `${name}: the slowest seek`,
      figure: `${slowest.toFixed(1)} ms`,
      target: "under 20 ms",
    },
    { measure: `${name}: keyframes`, figure: `${megabytes.toFixed(1)} MB`, target: "under 20 MB" },
  ];
}

export async function measure(): Promise<Row[]> {
  return [
    ...await measureGame("Battle City, stage 36", "battle-city", "solo", 36),
    ...await measureGame("Arcade Invaders", "invaders", "arcade"),
  ];
}
