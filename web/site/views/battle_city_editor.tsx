/**
 * The editor's map: Battle City's field, with the editor's marks on it, in a box that zooms. Its
 * styles are here so that only the editor loads them.
 */
import { useRef } from "preact/hooks";
import type { BattleCityScene } from "../../../src/app/battle_city/scene.ts";
import { drawListOf } from "../../../src/app/editor/draw_list.ts";
import { useSend } from "../send.ts";
import { LABEL } from "./battle_city.tsx";
import { usePinch } from "./pinch.ts";
import { PixelCanvas } from "./pixel_canvas.tsx";
import { cellHandlers, NO_GESTURES } from "./pointer.ts";
import type { SceneProps } from "./scene_props.ts";

export function SceneView({ scene }: SceneProps<BattleCityScene>) {
  const send = useSend();
  const box = useRef<HTMLDivElement>(null);
  const width = scene.map[0].length;
  const height = scene.map.length;
  // The app forgets whatever is held at a blur, so the stroke under way leaves no mark.
  const breakOff = () => send({ type: "blur" });
  const { x, y, scale } = usePinch(box, width, height, breakOff);
  return (
    <div
      ref={box}
      style={{ width: "100cqw", height: "100cqh", overflow: scale > 1 ? "hidden" : "visible" }}
      onPointerCancel={breakOff}
      {...NO_GESTURES}
    >
      <div
        class="scene"
        style={{ transform: `translate(${100 * x}%, ${100 * y}%) scale(${scale})` }}
      >
        <PixelCanvas
          label={LABEL}
          scene={scene}
          drawListOf={drawListOf}
          handlers={cellHandlers({ width, height }, send)}
        />
      </div>
      <p class="unseen" role="status">{scene.drafting?.underCursor}</p>
    </div>
  );
}
