/** Invaders' field, with its sign and its banner over it. */
import { drawListOf } from "../../../src/app/invaders/draw_list.ts";
import type { InvadersScene } from "../../../src/app/invaders/presenter.ts";
import { PixelCanvas } from "./pixel_canvas.tsx";
import type { SceneProps } from "./scene_props.ts";

export function SceneView({ scene, figure }: SceneProps<InvadersScene>) {
  const { border, banner, sign } = scene;
  return (
    <PixelCanvas figure={figure} label="The sky" scene={scene} drawListOf={drawListOf}>
      {sign && <div class="sign" aria-hidden="true">{sign}</div>}
      {banner && (
        <div class={`banner ${border}`} style={{ "--x": banner.across, "--y": banner.down }}>
          {banner.lines.map((line) => <p key={line}>{line}</p>)}
        </div>
      )}
    </PixelCanvas>
  );
}
