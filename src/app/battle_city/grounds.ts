/** The land that a stage is played on, and how it changes the look of the map. */
import { GROUNDS } from "../../../assets/grounds.ts";
import { PALETTE, recoloured, type Sprite } from "../../../assets/palette.ts";
import type { Point } from "../../core/grid.ts";
import type { Stage } from "../../games/battle_city/mod.ts";
import type { Look } from "./scene.ts";

/** A third of the campaign. Any other pack goes round the grounds at the same pace. */
export const STAGES_TO_A_GROUND = 12;
/** About one open cell in this many has litter. */
const LITTER_EVERY = 5;
const RECOLOURED: Look[] = ["brick", "cracked", "stone", "forest"];

/** The stage's index in `GROUNDS`. There are few arenas, so the ground changes with every arena. */
export function groundOf({ level, arena }: Pick<Stage, "level" | "arena">): number {
  const before = Math.max(0, level - 1);
  return Math.floor(arena ? before : before / STAGES_TO_A_GROUND) % GROUNDS.length;
}

/** A set of terrain's sprites in each ground's colours. */
export function onEachGround<T extends Partial<Record<Look, Sprite>>>(terrain: T): T[] {
  return GROUNDS.map(({ colours }) => ({
    ...terrain,
    ...Object.fromEntries(RECOLOURED.map((look) => [look, recoloured(terrain[look]!, colours)])),
  }));
}

/** What one of a terrain's colours becomes on a ground. */
export function colourOn(ground: number | undefined, look: Look, colour: number): number {
  const swaps = Object.entries(RECOLOURED.includes(look) ? GROUNDS[ground ?? 0].colours : {});
  const swap = swaps.find(([letter]) => PALETTE[letter] === colour);
  return swap ? PALETTE[swap[1]] : colour;
}

/** What lies in an open cell, and how far from its corner, in pixels. It depends only on the place. */
export function litterAt(ground: number, { x, y }: Point): Point & { sprite: Sprite } | undefined {
  const noise = Math.imul(x * 73 + y * 199 + x * y * 31 + 7, 0x9e3779b1) >>> 12;
  if (noise % LITTER_EVERY !== 0) return undefined;
  const { litter } = GROUNDS[ground];
  return {
    sprite: litter[(noise >> 4) % litter.length],
    x: noise >> 8 & 7,
    y: 2 + (noise >> 11 & 7),
  };
}
