/** What the generator needs to know of each kind of stage. */
import type { EnemyKind } from "../kinds.ts";
import type { Sketch } from "./sketch.ts";

export interface Layout {
  /** Draws a whole map. Returns nouns that would suit the stage's name, separated by spaces. */
  draw(sketch: Sketch): string;
  /** The enemies that suit the ground. They lead the waves, once the run is deep enough for them. */
  enemies: EnemyKind[];
  hint: string;
  /** Added to the stage's `pace`, so that every layout is about as hard as the others. */
  pace: number;
}
