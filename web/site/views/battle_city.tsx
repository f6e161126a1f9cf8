/** Battle City's field. */
import { drawListOf } from "../../../src/app/battle_city/draw_list.ts";
import type { BattleCityScene } from "../../../src/app/battle_city/scene.ts";
import { PixelCanvas } from "./pixel_canvas.tsx";
import type { SceneProps } from "./scene_props.ts";

export const LABEL = "The battlefield";

export function SceneView({ scene, figure }: SceneProps<BattleCityScene>) {
  return <PixelCanvas figure={figure} label={LABEL} scene={scene} drawListOf={drawListOf} />;
}
