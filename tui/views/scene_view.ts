import type { PlayView, Scene } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import type { Canvas, Rect } from "../output/canvas.ts";

/** Draws one game's scenes. `rich` is the drawing in sprites, as against the compact one. */
export interface SceneView<S extends Scene = Scene> {
  /** The cells that the whole scene takes, with any border of its own. */
  measure(scene: S, rich: boolean): Size;
  /** If the area is too small for the whole scene, it draws the part that matters most. */
  draw(canvas: Canvas, scene: S, area: Rect, rich: boolean): void;
  /** Whether the field needs a frame round it. */
  framed?: boolean;
  /** Lays out the whole screen, for a game that has no sidebar. */
  layOut?(canvas: Canvas, play: PlayView & { scene: S }, rich: boolean): void;
}
