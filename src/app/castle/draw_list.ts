/** Castle's board in pixel art. The site has no use for it, since its board is made of elements. */
import { CROWNS } from "../../../assets/castle.ts";
import * as art from "../../../assets/castle_board.ts";
import { PALETTE, type Sprite } from "../../../assets/palette.ts";
import { DIRECTIONS, DX, DY, type Point, type Size } from "../../core/grid.ts";
import { around, backFor, type DrawList, type Shape, stampAround } from "../draw_list.ts";
import type { Arrow, CastleCell, CastleMark, CastleScene } from "./scene.ts";

/** A square's side, in art pixels. */
export const SQUARE = 16;
/** The frame's width where it holds the names, and on its other two sides. */
const EDGE = 13;
const RIM = 3;
const WOOD = { face: PALETTE.u, line: PALETTE.q, light: PALETTE.B };
const CROWN_SIDE = 14;
const STONES = { black: art.BLACK_STONE, white: art.WHITE_STONE };
const THRONES = { black: art.BLACK_THRONE, white: art.WHITE_THRONE };
const MARKS: Record<Exclude<CastleMark, "target">, { colour: number; edge?: Sprite }> = {
  last: { colour: 186 },
  chosen: { colour: PALETTE.y },
  hint: { colour: PALETTE.c, edge: art.HINT },
  threat: { colour: PALETTE.R, edge: art.THREAT },
};

const ARROWS: Record<Arrow["kind"], { edge: number; body: number; head: Sprite }> = {
  hint: { edge: PALETTE.e, body: PALETTE.C, head: art.ARROWHEAD },
  mistake: {
    edge: PALETTE.q,
    body: PALETTE.R,
    head: art.ARROWHEAD.map((row) => row.replaceAll("e", "q").replaceAll("C", "R")),
  },
};

const names: Record<string, Sprite> = {};

/** Where the squares are in the picture. A diagram has no frame. */
export function squaresOf({ width, height, files }: CastleScene): Point & Size {
  const corner = files ? { x: EDGE, y: RIM } : { x: 0, y: 0 };
  return { ...corner, width: width * SQUARE, height: height * SQUARE };
}

function middleOf(scene: CastleScene, { x, y }: Point): Point {
  const corner = squaresOf(scene);
  return { x: corner.x + (x + 0.5) * SQUARE, y: corner.y + (y + 0.5) * SQUARE };
}

function placeOf({ width }: CastleScene, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

function frameOf(scene: CastleScene, { width, height }: Size): Shape[] {
  const squares = squaresOf(scene);
  const name = (text: string, middle: Point) =>
    stampAround(middle, names[text] ??= art.nameSprite(text));
  const middle = { x: squares.x + squares.width / 2, y: squares.y + squares.height / 2 };
  return [
    { colour: WOOD.light, x: 0, y: 0, width, height },
    { colour: WOOD.face, x: 1, y: 1, width: width - 2, height: height - 2 },
    { colour: WOOD.line, ...around(middle, squares.width + 2, squares.height + 2) },
    ...scene.files!.map((text, x) =>
      name(text, { x: middleOf(scene, { x, y: 0 }).x, y: height - EDGE / 2 })
    ),
    ...scene.ranks!.map((text, y) =>
      name(text, { x: EDGE / 2, y: middleOf(scene, { x: 0, y }).y })
    ),
  ];
}

function groundOf(scene: CastleScene): Shape[] {
  return scene.cells.flatMap(({ terrain, throne }, index) => {
    const at = placeOf(scene, index);
    const middle = middleOf(scene, at);
    if (throne) return stampAround(middle, THRONES[throne]);
    if (terrain === "wall") return stampAround(middle, art.WALL);
    const grass = stampAround(middle, (at.x + at.y) % 2 ? art.GRASS : art.MOWN_GRASS);
    if (scene.cells[index - scene.width]?.terrain !== "wall") return grass;
    return [grass, { ...grass, sprite: art.WALL_FACE, height: art.WALL_FACE.length }];
  });
}

/** A square's mark and its crown, which both go under any stone. */
function addSquare(shapes: Shape[], { mark, throne, stone }: CastleCell, middle: Point): void {
  const look = mark && mark !== "target" ? MARKS[mark] : undefined;
  if (look) shapes.push({ colour: look.colour, ...around(middle, SQUARE) });
  if (throne) shapes.push(stampAround(middle, CROWNS[throne], CROWN_SIDE, CROWN_SIDE));
  if (look?.edge) shapes.push(stampAround(middle, look.edge));
  if (mark === "target" && !stone && !throne) shapes.push(stampAround(middle, art.TARGET));
}

/** A move is along a rank or a file. The arrow's tip is at the middle of its last square. */
function addArrow(shapes: Shape[], scene: CastleScene, arrow: Arrow): void {
  const [from, to] = [middleOf(scene, arrow.from), middleOf(scene, arrow.to)];
  const facing = DIRECTIONS.find((it) =>
    DX[it] === Math.sign(to.x - from.x) && DY[it] === Math.sign(to.y - from.y)
  )!;
  const turned = (middle: Point, across: number, along: number) =>
    DX[facing] ? around(middle, along, across) : around(middle, across, along);
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const length = Math.abs(to.x - from.x + to.y - from.y);
  const { edge, body, head: sprite } = ARROWS[arrow.kind];
  shapes.push(
    { colour: edge, ...turned(halfway, 4, length) },
    { colour: body, ...turned(halfway, 2, length) },
    { sprite, facing, ...turned(to, sprite[0].length, sprite.length) },
  );
}

/** A stone may be between squares. */
export function drawListOf(scene: CastleScene): DrawList {
  const { cells, stones, files, ghost, cursor, arrows = [] } = scene;
  const frame = files ? EDGE + RIM : 0;
  const size = { width: scene.width * SQUARE + frame, height: scene.height * SQUARE + frame };
  const stamp = (at: Point, sprite: Sprite) => stampAround(middleOf(scene, at), sprite);

  const front: Shape[] = [];
  cells.forEach((cell, i) => addSquare(front, cell, middleOf(scene, placeOf(scene, i))));
  for (const stone of stones) front.push(stamp(stone, STONES[stone.side]));
  cells.forEach(({ mark, stone, throne }, i) => {
    if (mark === "target" && (stone || throne)) front.push(stamp(placeOf(scene, i), art.CAPTURE));
  });
  if (ghost) front.push(stamp(ghost, STONES[ghost.side]), stamp(ghost, art.HINT));
  for (const arrow of arrows) addArrow(front, scene, arrow);
  if (cursor && !scene.hidesCursor) front.push(stamp(cursor, art.CURSOR));

  const key = JSON.stringify([size, files, cells.map((it) => it.throne ?? it.terrain)]);
  const back = backFor(key, () => [...files ? frameOf(scene, size) : [], ...groundOf(scene)]);
  return { ...size, back, front };
}
