/** `autoplay` plays a run of Endless or a day's challenge to its end, and not only one stage of it. */
import { generatedStages } from "../app/files/generated_packs.ts";
import { GAMES } from "../app/games.ts";
import type { Game } from "../app/play/game.ts";
import { playTurn, type Timeline } from "../core/timeline.ts";
import { stageCommand } from "../games/battle_city/commands.ts";
import type { BattleCityState } from "../games/battle_city/mod.ts";

/** Goes on from a stage or a wave that has just been won, and gives whether there is more to play. */
export async function goOnInRun(
  game: Game<unknown>,
  timeline: Timeline<unknown>,
  packId = "",
): Promise<boolean> {
  const stages = generatedStages({ id: packId });
  const { outcome } = game.rules.standing(timeline.state);
  if (!stages) return false;
  if (!GAMES[game.id].staged) return outcome === "unfinished" && game.justCleared!(timeline.state);
  if (outcome !== "won") return false;
  const { listStages, readStage } = await import("../app/battle_city/campaign.ts");
  const { number } = timeline.state as BattleCityState;
  const next = (await listStages(stages, false)).find((it) => it.number > number);
  if (next) playTurn(timeline, stageCommand(await readStage(stages, next)));
  return next !== undefined;
}
