/** The table of the games' views. */
import type { ComponentType } from "preact";
import type { GameId } from "../../../src/app/games.ts";
import type { Scene } from "../../../src/app/view.ts";

/** Draws a scene if it can, and says whether it did. */
export type Redraw = (next: Scene) => boolean;

export interface FieldProps<S extends Scene> {
  scene: S;
  /** Set for a small figure in a menu, which has a size of its own. Any other fills its box. */
  figure?: boolean;
  /** Where a view may leave a way to show its next scene that is quicker than being rendered. */
  redraw?: { current?: Redraw };
}

/** Each draws only its own game's scenes, which the table's keys see to. */
export type FieldView = ComponentType<FieldProps<never>>;

export const VIEWS: Record<GameId, () => Promise<{ Field: FieldView }>> = {
  "battle-city": () => import("./battle_city.tsx"),
  invaders: () => import("./invaders.tsx"),
  castle: () => import("./castle.tsx"),
};
