/** How a game with no screen begins, and how it goes on from stage to stage and from wave to wave. */
import { onPackTerms } from "../app/files/generated_packs.ts";
import { defaultMode, defaultOptions, GAMES } from "../app/games.ts";
import type { Game, Setup } from "../app/play/game.ts";
import { packFor } from "../app/play/launch.ts";
import type { Stages } from "../app/ports.ts";
import type { Save } from "../core/save.ts";
import { playTurn, type Timeline } from "../core/timeline.ts";
import { stageCommand } from "../games/battle_city/commands.ts";
import type { BattleCityState } from "../games/battle_city/mod.ts";
import type { GameCall } from "./game_flags.ts";
import { complain } from "./main.ts";

export const DEFAULT_SEED = 1;

/** Begins the game that the flags ask for. `changes` overrides them. */
export async function newStart(
  game: Game<unknown>,
  { request, flags }: GameCall,
  stages: Stages,
  changes: Partial<Setup> = {},
): Promise<Save<unknown>> {
  const { mode, seed, options, pack } = onPackTerms(game.id, request);
  const state = await game.begin({
    ...flags,
    stage: request.stage,
    pack,
    mode: mode ?? defaultMode(game.id),
    seed: seed ?? flags.seed ?? DEFAULT_SEED,
    options: { ...defaultOptions(game.id), ...options },
    stages,
    warn: complain,
    ...changes,
  });
  return { state, marks: [], pack: packFor(game.id, { stages })?.id };
}

/** What is left of a limit on the ticks or moves. */
export function turnsLeft({ log }: Timeline<unknown>, turns?: number): number | undefined {
  return turns && Math.max(0, turns - log.filter((turn) => typeof turn === "string").length);
}

/** Goes on from a stage or a wave that has just been won, and gives whether there is more to play. */
export async function playOn(
  game: Game<unknown>,
  timeline: Timeline<unknown>,
  stages: Stages,
  warn = complain,
): Promise<boolean> {
  const { outcome } = game.rules.standing(timeline.state);
  if (outcome === "unfinished") return game.justCleared?.(timeline.state) ?? false;
  if (outcome !== "won" || !GAMES[game.id].staged || game.sidesOf?.(timeline.state)) return false;
  const { firstPlayable, listStages } = await import("../app/battle_city/campaign.ts");
  const { number } = timeline.state as BattleCityState;
  const later = (await listStages(stages, false)).filter((it) => it.number > number);
  const next = await firstPlayable(stages, later, warn).catch((error) => warn(error.message));
  if (next) playTurn(timeline, stageCommand(next));
  return Boolean(next);
}
