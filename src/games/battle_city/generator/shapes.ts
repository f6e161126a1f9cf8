/** Shapes to paint. They use only whole numbers, so every JavaScript engine draws the same cells. */

/** Whether a cell is inside. */
export type Shape = (x: number, y: number) => boolean;

/** A shape about a middle cell, which reaches `across` cells to each side and `down` up and down. */
export type Outline = (x: number, y: number, across: number, down: number) => Shape;

export function box(left: number, top: number, width: number, height: number): Shape {
  return (x, y) => x >= left && x < left + width && y >= top && y < top + height;
}

export const oblong: Outline = (x, y, across, down) =>
  box(x - across, y - down, 2 * across + 1, 2 * down + 1);

export const oval: Outline = (midX, midY, across, down) => {
  const [width, height] = [2 * across + 1, 2 * down + 1];
  return (x, y) =>
    (2 * (x - midX) * height) ** 2 + (2 * (y - midY) * width) ** 2 <= (width * height) ** 2;
};

/** An oblong with each corner cut off at 45 degrees, `cut` cells along each side. */
export function bevelled(cut: number): Outline {
  return (midX, midY, across, down) => (x, y) =>
    oblong(midX, midY, across, down)(x, y) &&
    Math.abs(x - midX) + Math.abs(y - midY) <= across + down - cut;
}

/** An oblong whose ends come to a point. */
export const lozenge: Outline = (x, y, across, down) =>
  bevelled(Math.min(across, down))(x, y, across, down);

export function outside(shape: Shape): Shape {
  return (x, y) => !shape(x, y);
}

export function both(first: Shape, second: Shape): Shape {
  return (x, y) => first(x, y) && second(x, y);
}

/** The shape's outermost cells. No tank or bullet can slip between them. */
export function rim(shape: Shape): Shape {
  const steps = [-1, 0, 1];
  return (x, y) => shape(x, y) && steps.some((dx) => steps.some((dy) => !shape(x + dx, y + dy)));
}
