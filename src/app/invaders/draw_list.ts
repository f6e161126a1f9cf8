/** Invaders' field in pixel art, inside the same three borders as its drawing in characters. */
import { ALIENS, SAUCER, SHIP } from "../../../assets/invaders.ts";
import { BORDERS, BUNKER, LASER, SHOTS } from "../../../assets/invaders_field.ts";
import type { Sprite } from "../../../assets/palette.ts";
import type { Point, Size } from "../../core/grid.ts";
import { roll } from "../../core/random.ts";
import { backFor, type DrawList, ghostOf, type Shape, stampAround } from "../draw_list.ts";
import { blastShape } from "../play/blast_shape.ts";
import type { InvadersScene } from "./presenter.ts";

/** A field cell in art pixels, so that three by two of them hold a 16×16 sprite. */
const CELL = { width: 6, height: 8 };
const CELLS_TO_A_STAR = 30;
const STARS = { dim: 237, bright: 60 };

/**
 * The middle of a field cell, in art pixels. The picture has a border one cell wide round the
 * field.
 */
function middleOf({ x, y }: Point): Point {
  return { x: (x + 1.5) * CELL.width, y: (y + 1.5) * CELL.height };
}

/** Centres a sprite on a cell, or `across` and `down` cells from it. */
function stamp(sprite: Sprite, { x, y }: Point, across = 0, down = 0): Shape {
  return stampAround(middleOf({ x: x + across, y: y + down }), sprite);
}

function starsAndBorder({ field, border }: InvadersScene, sky: Size): Shape[] {
  const { width, height } = field;
  const shapes: Shape[] = [];
  const dice = { random: 1 };
  for (let star = 0; star < width * height / CELLS_TO_A_STAR; star++) {
    const colour = star % 4 ? STARS.dim : STARS.bright;
    const at = { x: roll(dice, sky.width), y: roll(dice, sky.height) };
    shapes.push({ colour, ...at, width: 1, height: 1 });
  }
  const mark = (x: number, y: number) => shapes.push(stamp(BORDERS[border], { x, y }));
  for (let x = -1; x <= width; x++) for (const y of [-1, height]) mark(x, y);
  for (let y = 0; y < height; y++) for (const x of [-1, width]) mark(x, y);
  return shapes;
}

/** No shot is narrower than `leastShotWidth`, so that it shows on a field that is scaled down. */
export function drawListOf(scene: InvadersScene, leastShotWidth = 0): DrawList {
  const { field, border, saucer, laser } = scene;
  const sky = { width: (field.width + 2) * CELL.width, height: (field.height + 2) * CELL.height };
  const shot = (sprite: Sprite, at: Point) =>
    stampAround(middleOf(at), sprite, Math.max(sprite[0].length, leastShotWidth));

  const front = scene.bunkers.map((cell) => stamp(BUNKER[cell.strength - 1], cell));
  for (const it of scene.aliens) front.push(stamp(ALIENS[it.shape][scene.pose], it, 1, 0.5));
  if (saucer) front.push(stamp(SAUCER, saucer.at, 2, 0.5));
  if (laser) front.push(shot(LASER, laser.at));
  if (scene.ghost) front.push(stamp(ghostOf(SHIP), scene.ghost.at, 1, 0.5));
  front.push(stamp(SHIP, scene.ship.at, 1, 0.5));
  for (const it of scene.shots) front.push(shot(SHOTS[it.kind], it.at));
  for (const it of scene.blasts) front.push(blastShape(it, middleOf(it)));
  const back = backFor(JSON.stringify([field, border]), () => starsAndBorder(scene, sky));
  return { ...sky, back, front };
}
