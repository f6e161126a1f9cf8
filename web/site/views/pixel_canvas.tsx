/** A canvas of pixel art, scaled to its box without blur at any pixel ratio. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../../src/core/grid.ts";
import type { cellHandlers } from "./pointer.ts";

/** Whole device pixels to each art pixel are best, unless they would waste more than this. */
const MOST_WASTED = 0.2;
const FIGURE_SCALE = 2;

/** Device pixels to an art pixel. */
function scaleFor(art: Size, box: Size): number {
  const fit = devicePixelRatio * Math.min(box.width / art.width, box.height / art.height);
  return Math.floor(fit) >= fit * (1 - MOST_WASTED) ? Math.floor(fit) : fit;
}

interface Props extends Size {
  label: string;
  figure?: boolean;
  draw(context: CanvasRenderingContext2D): void;
  handlers?: ReturnType<typeof cellHandlers>;
  /** Laid over the canvas. `--pixel` is the size of an art pixel. */
  children?: ComponentChildren;
}

export function PixelCanvas({ width, height, label, figure, draw, handlers, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => draw(canvas.current!.getContext("2d", { alpha: false })!));
  useLayoutEffect(() => {
    const frame = canvas.current!.parentElement!;
    const box = frame.parentElement!;
    const fit = () => {
      const room = { width: box.clientWidth, height: box.clientHeight };
      const scale = figure
        ? Math.round(FIGURE_SCALE * devicePixelRatio)
        : scaleFor({ width, height }, room);
      const css = (art: number) => `${Math.floor(art * scale) / devicePixelRatio}px`;
      Object.assign(frame.style, { width: css(width), height: css(height) });
      frame.style.setProperty("--pixel", `${scale / devicePixelRatio}px`);
    };
    fit();
    const observer = new ResizeObserver(fit);
    if (!figure) observer.observe(box);
    return () => observer.disconnect();
  }, [width, height, figure]);

  return (
    <div class="pixels" {...handlers}>
      <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />
      {children}
    </div>
  );
}

/** The points that a blast shows, rising from a place given in art pixels. */
export function Points({ x, y, age, text }: { x: number; y: number; age: number; text: string }) {
  const style = { "--x": x, "--y": y - 8 * age, opacity: Math.min(1, 4 - 4 * age) };
  return <span class="points" style={style} aria-hidden="true">{text}</span>;
}
