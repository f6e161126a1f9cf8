/** A canvas for each layer of a draw list, which the stylesheet scales to fill their box. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BACKGROUND, rgbOf } from "../../../assets/palette.ts";
import type { DrawList, Shape } from "../../../src/app/draw_list.ts";
import { classes } from "../components/classes.ts";
import type { cellHandlers } from "./pointer.ts";
import { paintChanges, paintShapes } from "./sprites.ts";

/** No shot is drawn narrower than this, in CSS pixels, however far its field is scaled down. */
const LEAST_SHOT_WIDTH = 3;

function contextsIn(frame: Element): CanvasRenderingContext2D[] {
  return [...frame.querySelectorAll("canvas")].map((canvas) => canvas.getContext("2d")!);
}

interface Props<S> {
  figure?: boolean;
  label: string;
  scene: S;
  /** `leastShotWidth` is in art pixels. */
  drawListOf(scene: S, leastShotWidth: number): DrawList;
  handlers?: ReturnType<typeof cellHandlers>;
  /** Laid over the canvases. `--pixel` is the size of an art pixel. */
  children?: ComponentChildren;
}

export function PixelCanvas<S>(
  { figure, label, scene, drawListOf, handlers, children }: Props<S>,
) {
  const frame = useRef<HTMLDivElement>(null);
  const contexts = useRef<CanvasRenderingContext2D[] | undefined>(undefined);
  const [leastShotWidth, setLeastShotWidth] = useState(0);
  const { width, height, back, front, tint, shake = 0 } = drawListOf(scene, leastShotWidth);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      setLeastShotWidth(Math.ceil(LEAST_SHOT_WIDTH * width / contentRect.width));
    });
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, [width]);

  useLayoutEffect(() => {
    contexts.current ??= contextsIn(frame.current!);
    paintShapes(contexts.current[1], front);
  });
  // A canvas is blank again when its size changes.
  const painted = useMemo(() => ({ back: [] as Shape[] }), [width, height]);
  useLayoutEffect(() => {
    paintChanges(contexts.current![0], painted.back, back);
    painted.back = back;
  }, [back, painted]);

  const canvases = useMemo(() => (
    <>
      <canvas width={width} height={height} role="img" aria-label={label} />
      <canvas width={width} height={height} aria-hidden="true" />
    </>
  ), [width, height, label]);

  return (
    <div
      ref={frame}
      class={classes("pixels", figure && "figure")}
      style={`--width: ${width}; --height: ${height}; --shake: ${shake}; --tint: ${
        rgbOf(tint ?? BACKGROUND)
      }`}
      {...handlers}
    >
      {canvases}
      {children}
    </div>
  );
}
