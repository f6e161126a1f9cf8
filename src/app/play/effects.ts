/** Glides and blasts: the motion that the rules don't know of. Times are a presenter's ticks. */
import { clamp, type Point } from "../../core/grid.ts";

/** Something in a cell, and where to draw it on its way there. */
export interface Moving extends Point {
  at: Point;
}

export interface Glide {
  from: Point;
  to: Point;
  start: number;
  ticks: number;
}

/**
 * Returns the glide toward a thing's cell. A thing that is new, or has moved further than `reach`,
 * appears there at once.
 */
export function glideTo(
  last: Glide | undefined,
  { x, y }: Point,
  now: number,
  ticks: number,
  reach = 1,
): Glide {
  if (last?.to.x === x && last.to.y === y) return last;
  const near = last && Math.abs(last.to.x - x) + Math.abs(last.to.y - y) <= reach;
  return { from: near ? glidePoint(last, now) : { x, y }, to: { x, y }, start: now, ticks };
}

function glidePoint({ from, to, start, ticks }: Glide, now: number): Point {
  const part = clamp((now - start) / ticks, 0, 1);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

export function moving({ x, y }: Point, glide: Glide | undefined, now: number): Moving {
  return { x, y, at: glide?.to.x === x && glide.to.y === y ? glidePoint(glide, now) : { x, y } };
}

export interface Blast extends Point {
  kind: "spark" | "explosion" | "points";
  /** The points that it shows. */
  text?: string;
  /** How many times its usual size it is. */
  scale?: number;
  /** From 0 as it starts to nearly 1. */
  age: number;
}

export interface StartedBlast extends Omit<Blast, "age"> {
  start: number;
}

const BLAST_TICKS: Record<Blast["kind"], number> = { spark: 8, explosion: 24, points: 54 };

export function startBlast(
  { x, y }: Point,
  kind: Blast["kind"],
  start: number,
  points?: number,
): StartedBlast {
  return { x, y, kind, start, text: points?.toString() };
}

export function stillShowing(blasts: StartedBlast[], now: number): StartedBlast[] {
  return blasts.filter(({ kind, start }) => now - start < BLAST_TICKS[kind]);
}

/** A blast may be set to start later. */
export function blastsOf(blasts: StartedBlast[], now: number): Blast[] {
  return stillShowing(blasts, now).filter(({ start }) => start <= now)
    .map(({ start, ...blast }) => ({ ...blast, age: (now - start) / BLAST_TICKS[blast.kind] }));
}

/** Half a blink: 2.5 flashes a second, under the limit of three that is safe to look at. */
const BLINK_TICKS = 12;

export function blinkOn(tick: number): boolean {
  return Math.floor(tick / BLINK_TICKS) % 2 === 0;
}
