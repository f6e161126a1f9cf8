/** Which pack a saved game belongs to, when the save doesn't say or its pack is not here. */
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { findPack, type PackPorts } from "../files/find_pack.ts";
import { CAMPAIGN, type Pack, type Stages } from "../ports.ts";
import { listStages, readStage } from "./campaign.ts";

/** The campaign's stages in format 1, whose saves name no pack. */
const FORMAT_1_NAMES = `First Watch, Brickworks, Stonehenge, Greenwood, Two Banks, Periscope,
  Racetrack, Twin Keeps, Bank Shot, Archipelago, Crossroads, Pinwheel,
  Armoury, Gauntlet, Slalom, Butterfly, Snowflake, Anthill, Iron Gate,
  The Hunt, Deadeye, Siege, Heartland, Crossfire, Whirlpool, Chessboard,
  Three Forts, Skull Rock, Nightfall, Hourglass, Ambush, Trenches, Pincer,
  Labyrinth, Kaleidoscope, The Crown`.split(/,\s+/);

/** Whether a pack has a stage of this game's number and name. */
async function hasStage(stages: Stages | undefined, { number, stage }: BattleCityState) {
  try {
    const entry = stages && (await listStages(stages, false)).find((it) => it.number === number);
    return entry && (await readStage(stages, entry)).stage.stage_name === stage.stage_name;
  } catch {
    return false;
  }
}

export async function packOf(
  ports: PackPorts,
  state: BattleCityState,
  known?: Pack,
): Promise<Pack> {
  const campaign = { id: CAMPAIGN };
  if (known?.id === CAMPAIGN) return campaign;
  const found = known && findPack(ports, known);
  if (found) return found.pack;

  const wasInCampaign = FORMAT_1_NAMES[state.number - 1] === state.stage.stage_name;
  if (!known && (wasInCampaign || await hasStage(findPack(ports, campaign), state))) {
    return campaign;
  }
  // The pack in use may be the save's own pack under another id, after being moved or built into a
  // site.
  const { stages } = ports;
  if (stages.pack.id !== CAMPAIGN && await hasStage(stages, state)) return stages.pack;
  return known ?? { id: "unknown" };
}
