/** The kinds of enemy and of pickup, as menus offer them: each with its picture and what it does. */
import { ENEMY_KINDS, PICKUP_KINDS } from "../../games/battle_city/mod.ts";
import { pickupFigure, tankFigure } from "../battle_city/figures.ts";
import { ENEMY_NOTES, PICKUP_NOTES } from "../battle_city/words.ts";
import type { Item } from "../screen.ts";
import { capital } from "../words.ts";

/** `name` is what the file holds. */
export type Choice = Pick<Item, "label" | "scene" | "detail"> & { name: string | number };

export const ENEMY_CHOICES: Choice[] = ENEMY_KINDS.map((name) => ({
  name,
  label: capital(name),
  scene: tankFigure(name),
  detail: `${capital(ENEMY_NOTES[name])}.`,
}));

export const PICKUP_CHOICES: Choice[] = PICKUP_KINDS.map((name) => ({
  name,
  label: capital(name),
  scene: pickupFigure(name),
  detail: `${capital(PICKUP_NOTES[name])}.`,
}));

/** A line of a menu that counts one choice up and down. */
export function counterItem({ name: _, ...shown }: Choice, count: number, run: Item["run"]): Item {
  return { ...shown, value: `${count}`, adjustable: true, run };
}
