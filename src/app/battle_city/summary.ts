/** A stage, or a game of Battle City, as a list shows it. */
import { BACKGROUND, PALETTE } from "../../../assets/palette.ts";
import { formatTicks } from "../../core/clock.ts";
import {
  type BattleCityState,
  isVersus,
  MODE_ROWS,
  rules,
  type VersusState,
} from "../../games/battle_city/mod.ts";
import type { Summary } from "../play/game.ts";
import { colourOn, groundOf } from "./grounds.ts";
import { type Look, LOOKS } from "./scene.ts";
import { verdictOf, viewerOf } from "./versus/words.ts";

const COLOURS: Partial<Record<Look, number>> = {
  start: 220,
  spawn: 53,
  base: 231,
  stone: 245,
  brick: 130,
  slash: 123,
  backslash: 123,
  water: 26,
  forest: 28,
  cracked: 94,
  ice: 66,
};

const ENDINGS = { won: ["cleared"], lost: ["game over"], draw: [], unfinished: [] };

/** A pixel for each cell. */
export function thumbnailOf(map: readonly (readonly number[])[], ground?: number): number[][] {
  const colours = LOOKS.map((look) => colourOn(ground, look, COLOURS[look] ?? BACKGROUND));
  return map.map((row) => row.map((cell) => colours[cell] ?? BACKGROUND));
}

function summarizeMatch(state: VersusState): Summary {
  const { stage, mode, difficulty, outcome, players, versus } = state;
  const { name, people } = MODE_ROWS[mode];
  const standing = outcome === "unfinished"
    ? `round ${versus.round}`
    : verdictOf(state, viewerOf(state));
  return {
    picture: thumbnailOf(state.map, groundOf(stage)),
    label: `Versus ${players.map((it) => it.score).join("-")}, ${standing}`,
    details: [
      stage.stage_name,
      people === 1 ? `${name}, ${difficulty}` : "two players",
      `${formatTicks(state.ticks)} played`,
    ],
  };
}

export function summarize(state: BattleCityState): Summary {
  if (isVersus(state)) return summarizeMatch(state);
  const { stage, mode, difficulty, outcome } = state;
  const picture = thumbnailOf(state.map, groundOf(stage));
  for (const { x, y } of state.enemies) picture[y][x] = PALETTE.R;
  for (const { x, y, alive } of state.players) if (alive) picture[y][x] = PALETTE.G;
  return {
    picture,
    label: `Stage ${stage.level}, score ${rules.standing(state).score}`,
    details: [
      stage.stage_name,
      ...ENDINGS[outcome],
      difficulty,
      ...MODE_ROWS[mode].players > 1 ? [MODE_ROWS[mode].name] : [],
      `${formatTicks(state.ticks)} played`,
    ],
  };
}
