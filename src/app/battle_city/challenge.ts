/** What a challenge link needs to know of Battle City. */
import { branchAt } from "../../core/compare.ts";
import type { Mark } from "../../core/save.ts";
import type { Timeline } from "../../core/timeline.ts";
import { type BattleCityCommand, stageCommand } from "../../games/battle_city/commands.ts";
import { DIFFICULTIES } from "../../games/battle_city/kinds.ts";
import { type BattleCityState, MODE_ROWS } from "../../games/battle_city/mod.ts";
import { stageToJson } from "../../games/battle_city/stage.ts";
import type { ChallengeRules } from "../play/game.ts";
import { firstPlayable, listStages } from "./campaign.ts";
import type { BattleCityScene } from "./scene.ts";
import { drawStars, starsEarned } from "./stars.ts";

/** A map's cells times the tanks on it. No stage of the campaign has more than this. */
const USUAL_LOAD = 6000;
/** A message has the stars of this many stages, the latest ones. */
const STAGES_STARRED = 3;

/** The stars of the latest stages. One that wasn't won has none. */
function starsIn(timeline: Timeline<BattleCityState>, marks: Mark[]): string {
  const ends = [...timeline.stageStarts.slice(1).map((it) => it - 1), timeline.position];
  return ends.slice(-STAGES_STARRED).map((end) => {
    const there = branchAt(timeline, end);
    return drawStars(there.state.outcome === "won" ? starsEarned(there, marks) : undefined);
  }).join(" ");
}

export const challengeRules: ChallengeRules<BattleCityState> = {
  cheat: { command: "life" },
  diceOf: (state) => state,
  allows: ({ options }) => DIFFICULTIES.some((it) => it === options.difficulty),
  costOfTick: ({ map, enemies }) =>
    Math.max(1, map.length * map[0].length * enemies.length / USUAL_LOAD),
  stagesIn({ keyframes: [start], log, position }) {
    const later = (log.slice(0, position) as (string | BattleCityCommand)[])
      .flatMap((it) => typeof it !== "string" && it.command === "stage" ? it : []);
    return [start, ...later].map(({ number, stage }) => [number, stageToJson(stage)]);
  },
  async nextStage({ outcome, number }, stages) {
    const later = (await listStages(stages, false)).filter((it) => it.number > number);
    const found = outcome === "won" ? await firstPlayable(stages, later, () => {}) : undefined;
    return found && stageCommand(found);
  },
  describeResult(timeline, marks) {
    const { players, stage, difficulty, versus, mode } = timeline.state;
    const scores = players.map((it) => it.score);
    const against = MODE_ROWS[mode].people === 1 ? ` against ${difficulty}` : "";
    if (versus) return `${scores.join(" to ")}${against} on ${stage.stage_name}`;
    const level = difficulty === "normal" ? "" : ` on ${difficulty}`;
    const points = scores.reduce((sum, it) => sum + it);
    return `${points} points${level}, stage ${stage.level} ${starsIn(timeline, marks)}`;
  },
  withGhost: (scene, friend): BattleCityScene => ({
    ...scene as BattleCityScene,
    ghosts: (friend as BattleCityScene).tanks.filter((it) =>
      it.kind.startsWith("player") && it.side !== 1
    ),
  }),
};
