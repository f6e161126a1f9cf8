/** Battle City's field, in 16×16 pixel art. */
import { ARRIVAL, BASES, OVERLAYS, PICKUPS, TANKS, TERRAIN } from "../../../assets/battle_city.ts";
import { PALETTE, type Sprite } from "../../../assets/palette.ts";
import { type Direction, DX, DY, type Point } from "../../core/grid.ts";
import { BASE_ARMOUR } from "../../games/battle_city/mod.ts";
import {
  around,
  backFor,
  type Box,
  type DrawList,
  ghostOf,
  type Shape,
  wordAround,
} from "../draw_list.ts";
import { frameAt } from "../picture.ts";
import { blastShape } from "../play/blast_shape.ts";
import {
  type BaseView,
  type BattleCityScene,
  type BulletView,
  type Look,
  LOOKS,
  type TankView,
} from "./scene.ts";

/** A cell's side, in art pixels. */
export const CELL = 16;
const DAMAGE = [undefined, OVERLAYS.damage1, OVERLAYS.damage2, OVERLAYS.damage3];
const GROUND: Partial<Record<Look, Sprite>> = TERRAIN;
const WATER = String.fromCharCode(LOOKS.indexOf("water"));
const COUNT_COLOURS = "YyyOR";
/** The countdown's digits are this many times their size for each row of the map. */
const COUNT_SCALE = 0.5;
/** A player's bullet is too quick to follow without a long tail. Each is a pixel wide, stretched. */
const TAILS = { friendly: [..."yy.yy.yy.yy"], enemy: [..."rr"] };
/** By player, in versus. */
const SIDES = [
  { letter: "Y", tail: TAILS.friendly },
  { letter: "H", tail: [..."GG.GG.GG.GG"] },
];
/** The black tag with a tank's number on it. `offset` is from the tank's middle, in cells. */
const TAG = { width: 8, height: 12, scale: 2, offset: 0.875 };
const TAIL_WIDTH = 2;
/** From a bullet's middle to the start of its tail. */
const TAIL_GAP = 2;
const BULLET_WIDTH = 4;
const HEALTH_HEIGHT = 3;

function middleOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

/** A square of `size` pixels about the middle of a cell. */
export function dot(at: Point, size: number, colour: number, faint?: boolean): Box {
  const { x, y } = around(middleOf(at), size);
  return { colour, faint, x, y, width: size, height: size };
}

function addSprite(shapes: Shape[], sprite: Sprite | undefined, at: Point, facing?: Direction) {
  const x = Math.round(at.x * CELL);
  const y = Math.round(at.y * CELL);
  if (sprite) shapes.push({ sprite, facing, x, y, width: CELL, height: CELL });
}

function groundOf(look: Look, { ripple, drafting, bases }: BattleCityScene): Sprite | undefined {
  if (look === "base" && bases) return undefined;
  if (look === "water" && ripple) return TERRAIN.ripple;
  return look === "start" && drafting ? OVERLAYS.start : GROUND[look];
}

/** A character for each cell. Water's frame counts only on a map that has water. */
function terrainKey({ map, ripple, drafting, bases }: BattleCityScene): string {
  let cells = "";
  for (const row of map) cells += String.fromCharCode(...row) + "|";
  return `${cells} ${!drafting} ${!bases} ${cells.includes(WATER) && ripple}`;
}

function terrainOf(scene: BattleCityScene): Shape[] {
  const shapes: Shape[] = [];
  scene.map.forEach((row, y) =>
    row.forEach((cell, x) => addSprite(shapes, groundOf(LOOKS[cell], scene), { x, y }))
  );
  return shapes;
}

function addTank(shapes: Shape[], tank: TankView, map: BattleCityScene["map"]): void {
  const { kind, at, facing, damage = 0, marked, aura } = tank;
  addSprite(shapes, TANKS[kind], at, facing);
  addSprite(shapes, DAMAGE[damage], at);
  if (marked) addSprite(shapes, OVERLAYS.marked, at);
  if (aura) addSprite(shapes, OVERLAYS[aura], at);
  if (tank.revealed) return;
  for (let y = Math.floor(at.y); y < at.y + 1; y++) {
    for (let x = Math.floor(at.x); x < at.x + 1; x++) {
      if (LOOKS[map[y]?.[x]] === "forest") addSprite(shapes, TERRAIN.forest, { x, y });
    }
  }
}

/** Over the tank, or on it in the top row. */
function addHealth(shapes: Shape[], at: Point, health: number): void {
  const x = Math.round(at.x * CELL);
  const y = Math.max(0, Math.round(at.y * CELL) - HEALTH_HEIGHT - 1);
  shapes.push(
    { colour: PALETTE.K, x: x - 1, y: y - 1, width: CELL + 2, height: HEALTH_HEIGHT + 2 },
    { colour: PALETTE.d, x, y, width: CELL, height: HEALTH_HEIGHT },
    { colour: PALETTE.R, x, y, width: Math.ceil(CELL * health), height: HEALTH_HEIGHT },
  );
}

function addBase(shapes: Shape[], base: BaseView): void {
  addSprite(shapes, BASES[base.side], base);
  const step = CELL / BASE_ARMOUR;
  for (let hit = 0; hit < BASE_ARMOUR; hit++) {
    const colour = hit < base.armour ? PALETTE.W : PALETTE.r;
    const [x, y] = [Math.round(base.x * CELL + hit * step), (base.y + 1) * CELL - HEALTH_HEIGHT];
    shapes.push({
      colour,
      x,
      y,
      width: Math.floor(step) - 1,
      height: hit < base.armour ? HEALTH_HEIGHT : 1,
    });
  }
  if (base.isShielded) addSprite(shapes, OVERLAYS.shield, base);
}

/** A tank's number stands over it, or under it in the top row. A legend's one row has no room. */
function addTag(shapes: Shape[], { at, side, hidden, revealed }: TankView): void {
  if (side === undefined || hidden && !revealed) return;
  const middle = middleOf({ x: at.x, y: at.y + (at.y < 1 ? TAG.offset : -TAG.offset) });
  shapes.push({
    colour: PALETTE.K,
    ...around({ ...middle, y: middle.y - 1 }, TAG.width, TAG.height),
  });
  shapes.push(wordAround(middle, `${side + 1}`, SIDES[side].letter.repeat(5), TAG.scale));
}

function addBullet(
  shapes: Shape[],
  { at, heading, friendly, side = 0 }: BulletView,
  width: number,
): void {
  const sprite = friendly ? SIDES[side].tail : TAILS.enemy;
  const back = (TAIL_GAP + sprite.length / 2) / CELL;
  const middle = middleOf({ x: at.x - DX[heading] * back, y: at.y - DY[heading] * back });
  const tail = DX[heading]
    ? around(middle, sprite.length, TAIL_WIDTH)
    : around(middle, TAIL_WIDTH, sprite.length);
  shapes.push({ sprite, facing: heading, ...tail });
  shapes.push(dot(at, width, friendly ? PALETTE.W : PALETTE.R));
  if (!friendly) shapes.push(dot(at, 2, PALETTE.W));
}

/** No bullet is narrower than `leastShotWidth`, so that it shows on a field that is scaled down. */
export function drawListOf(scene: BattleCityScene, leastShotWidth = 0): DrawList {
  const { map, count, shake } = scene;
  const width = map[0].length * CELL;
  const height = map.length * CELL;
  const front: Shape[] = [];
  for (const it of scene.warned) {
    front.push(dot(it, CELL - 2, PALETTE.r, true), dot(it, 2, PALETTE.R));
  }
  for (const it of scene.announced ?? []) {
    addSprite(front, PICKUPS[it.kind], it);
    front.push(
      dot(it, CELL, PALETTE.K, true),
      wordAround(middleOf(it), `${it.seconds}`, undefined, 2),
    );
  }
  for (const it of scene.bases ?? []) addBase(front, it);
  for (const it of scene.ghosts ?? []) addSprite(front, ghostOf(TANKS.player1), it.at, it.facing);
  for (const it of scene.tanks) addTank(front, it, map);
  for (const it of scene.tanks) addTag(front, it);
  for (const it of scene.tanks) if (it.health) addHealth(front, it.at, it.health);
  for (const it of scene.debris) front.push(dot(it.at, 2, it.colour));
  for (const it of scene.arrivals) addSprite(front, frameAt(ARRIVAL, it.age), it);
  for (const it of scene.pickups) addSprite(front, PICKUPS[it.kind], it);
  for (const it of scene.bullets) addBullet(front, it, Math.max(BULLET_WIDTH, leastShotWidth));
  for (const it of scene.blasts) front.push(blastShape(it, middleOf(it)));
  if (count) {
    const scale = Math.floor(map.length * COUNT_SCALE);
    front.push(wordAround({ x: width / 2, y: height / 4 }, count, COUNT_COLOURS, scale));
  }
  if (scene.isReplay) {
    front.push(wordAround({ x: width / 2, y: CELL / 2 + 1 }, "REPLAY", COUNT_COLOURS, 2));
  }
  const back = backFor(terrainKey(scene), () => terrainOf(scene));
  return { width, height, back, front, shake };
}
