/** Two canvases of pixel art, one over the other, scaled to their box without blur. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../src/app/view.ts";
import type { Size } from "../../../src/core/grid.ts";
import type { cellHandlers } from "./pointer.ts";
import type { FieldProps } from "./table.ts";

/** Whole device pixels to each art pixel are best, unless they would waste more than this. */
const MOST_WASTED = 0.2;
const FIGURE_SCALE = 2;

/** Device pixels to an art pixel. */
function scaleFor(art: Size, box: Element): number {
  const fit = devicePixelRatio *
    Math.min(box.clientWidth / art.width, box.clientHeight / art.height);
  return Math.floor(fit) >= fit * (1 - MOST_WASTED) ? Math.floor(fit) : fit;
}

export interface Layers {
  /** It keeps what was drawn on it, so it is for what seldom changes. */
  back: CanvasRenderingContext2D;
  /** It is cleared for each scene. */
  front: CanvasRenderingContext2D;
}

interface Props<S extends Scene> extends FieldProps<S>, Size {
  label: string;
  draw(layers: Layers, scene: S): void;
  /** Whether another scene differs from this one only in what `draw` draws. */
  suits(next: S): boolean;
  handlers?: ReturnType<typeof cellHandlers>;
  /** Laid over the canvases. `--pixel` is the size of an art pixel. */
  children?: ComponentChildren;
}

export function PixelCanvas<S extends Scene>(props: Props<S>) {
  const { scene, figure, redraw, width, height, label, draw, suits, handlers, children } = props;
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [back, front] = [...frame.current!.querySelectorAll("canvas")]
      .map((canvas) => canvas.getContext("2d")!);
    const paint = (next: S) => {
      front.clearRect(0, 0, width, height);
      draw({ back, front }, next);
      return true;
    };
    paint(scene);
    if (!redraw) return;
    redraw.current = (next) => next.game === scene.game && suits(next as S) && paint(next as S);
    return () => redraw.current = undefined;
  });

  useLayoutEffect(() => {
    const { style, parentElement: box } = frame.current!;
    const fit = () => {
      const scale = figure
        ? Math.round(FIGURE_SCALE * devicePixelRatio)
        : scaleFor({ width, height }, box!);
      const css = (art: number) => `${Math.floor(art * scale) / devicePixelRatio}px`;
      Object.assign(style, { width: css(width), height: css(height) });
      style.setProperty("--pixel", `${scale / devicePixelRatio}px`);
    };
    fit();
    const observer = new ResizeObserver(fit);
    if (!figure) observer.observe(box!);
    return () => observer.disconnect();
  }, [width, height, figure]);

  return (
    <div ref={frame} class="pixels" {...handlers}>
      <canvas width={width} height={height} role="img" aria-label={label} />
      <canvas width={width} height={height} aria-hidden="true" />
      {children}
    </div>
  );
}
