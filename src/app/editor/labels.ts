/** What the editor calls the cells and the keys of a stage file. */
import type { Stage, Wave } from "../../games/battle_city/mod.ts";

/** By the character that stands for the cell in a text row, which is also its key. */
export const CELL_LABELS: Record<string, string> = {
  0: "Empty",
  1: "Start",
  2: "Spawn",
  3: "Base",
  4: "Stone",
  5: "Brick",
  6: "Mirror",
  7: "Mirror",
  8: "Water",
  9: "Forest",
  c: "Crack",
  i: "Ice",
};

/** What tells the two mirrors apart where their pictures can't be seen. */
export const CELL_DETAILS: Record<string, string> = {
  6: "like a slash",
  7: "like a backslash",
};

export const KEY_LABELS: Record<keyof Stage, string> = {
  stage_name: "Name",
  level: "Stage number",
  arena: "Arena",
  enemy_count: "Enemies",
  enemies: "Mix of enemies",
  waves: "Waves",
  pace: "Pace",
  forest_warning: "Forest warning",
  spawn_every: "Spawn every",
  max_enemies: "Out at once",
  pickups: "Pickups",
  pickup_every: "Pickup every",
  powerup_req: "Extra life by",
  par: "Par",
  tutorial: "Tip",
  hint: "Hint",
  map: "Map",
};

export const WAVE_LABELS: Record<keyof Wave, string> = {
  kinds: "Tanks",
  count: "Tanks",
  spawns: "Spawns",
  pickups: "Drops",
  delay: "Delay",
};
