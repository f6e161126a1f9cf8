/** Moves stones smoothly from square to square, as the stylesheet does on the site. */
import { isSameCell, type Point } from "../../src/core/grid.ts";

const GLIDE_MS = 250;

interface Glide {
  from: Point;
  to: Point;
  start: number;
}

function placeAt({ from, to, start }: Glide, now: number): Point {
  const left = Math.max(0, 1 - (now - start) / GLIDE_MS);
  // It slows as it arrives.
  const share = left * left;
  return { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share };
}

/**
 * Returns a function that takes the stones of each frame and says where to draw them. A new stone
 * appears at once.
 */
export function createGlides() {
  let glides = new Map<number, Glide>();
  return <T extends Point & { id: number }>(stones: T[], now: number) => {
    glides = new Map(stones.map((to): [number, Glide] => {
      const last = glides.get(to.id);
      if (!last) return [to.id, { from: to, to, start: -Infinity }];
      return [to.id, isSameCell(last.to, to) ? last : { from: placeAt(last, now), to, start: now }];
    }));
    return {
      places: stones.map((stone) => ({ ...stone, ...placeAt(glides.get(stone.id)!, now) })),
      isMoving: [...glides.values()].some(({ start }) => now - start < GLIDE_MS),
    };
  };
}
