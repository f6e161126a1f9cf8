/** Battle City's field, in 16×16 pixel art. */
import { ARRIVAL, BASES, OVERLAYS, PICKUPS, TANKS, TERRAIN } from "../../../assets/battle_city.ts";
import { BOSSES } from "../../../assets/bosses.ts";
import { headline } from "../../../assets/font.ts";
import { GROUNDS } from "../../../assets/grounds.ts";
import { PALETTE, type Sprite } from "../../../assets/palette.ts";
import { clamp, type Direction, DX, DY, type Point, type Size } from "../../core/grid.ts";
import { BASE_ARMOUR } from "../../games/battle_city/mod.ts";
import {
  around,
  backFor,
  type Box,
  type DrawList,
  ghostOf,
  type Shape,
  stampAround,
  wordAround,
} from "../draw_list.ts";
import { frameAt } from "../picture.ts";
import { blastShape } from "../play/blast_shape.ts";
import { litterAt, onEachGround } from "./grounds.ts";
import {
  type BaseView,
  type BattleCityScene,
  type BossBar,
  type BulletView,
  type Look,
  LOOKS,
  type TankView,
} from "./scene.ts";

/** A cell's side, in art pixels. */
export const CELL = 16;
const DAMAGE = [undefined, OVERLAYS.damage1, OVERLAYS.damage2, OVERLAYS.damage3];
const TERRAINS = onEachGround<Partial<Record<Look, Sprite>>>(TERRAIN);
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
/** A tag with a tank's number or a pickup's countdown. `offset` is from the cell's middle, in cells. */
const TAG = { width: 8, height: 12, scale: 2, offset: 0.875 };
/** From the middle of a tank in co-op to that of its number, in cells. */
const NUMBER_OFFSET = 0.7;
const TAIL_WIDTH = 2;
/** From a bullet's middle to the start of its tail. */
const TAIL_GAP = 2;
const BULLET_WIDTH = 4;
const ARMOUR_HEIGHT = 3;
/** A boss's health bar has a row of its own under the field, where it hides nothing. */
const BAR = { height: 8, gap: 2 };
/** A boss's arrival star and its aura are this many times the size of another tank's. */
const BOSS_MARKS_SCALE = 2;
/** A boss's name is written twice the size where the field is this many cells wide. */
const WIDE_FIELD = 16;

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

function terrainSprite(look: Look, scene: BattleCityScene): Sprite | undefined {
  if (look === "base" && scene.bases) return undefined;
  if (look === "water" && scene.ripple) return TERRAIN.ripple;
  return look === "start" && scene.drafting ? OVERLAYS.start : TERRAINS[scene.ground ?? 0][look];
}

function addLitter(shapes: Shape[], ground: number, cell: Point): void {
  const litter = litterAt(ground, cell);
  if (!litter) return;
  const { sprite } = litter;
  const [x, y] = [cell.x * CELL + litter.x, cell.y * CELL + litter.y];
  shapes.push({ sprite, x, y, width: sprite[0].length, height: sprite.length });
}

/** A character for each cell. Water's frame counts only on a map that has water. */
function terrainKey({ map, ripple, drafting, bases, ground }: BattleCityScene): string {
  let cells = "";
  for (const row of map) cells += String.fromCharCode(...row) + "|";
  return `${cells} ${ground} ${!drafting} ${!bases} ${cells.includes(WATER) && ripple}`;
}

function terrainOf(scene: BattleCityScene): Shape[] {
  const shapes: Shape[] = [];
  scene.map.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (LOOKS[cell] === "empty" && scene.ground !== undefined) {
        addLitter(shapes, scene.ground, { x, y });
      }
      addSprite(shapes, terrainSprite(LOOKS[cell], scene), { x, y });
    })
  );
  return shapes;
}

function addEnlarged(
  shapes: Shape[],
  sprite: Sprite,
  at: Point,
  scale: number,
  facing?: Direction,
) {
  const side = Math.round(sprite.length * scale);
  shapes.push({ ...stampAround(middleOf(at), sprite, side, side), facing });
}

function addTank(shapes: Shape[], tank: TankView, { map, ground = 0 }: BattleCityScene): void {
  const { kind, at, facing, damage = 0, marked, aura, scale } = tank;
  if (scale) addEnlarged(shapes, BOSSES[kind], at, scale, facing);
  else addSprite(shapes, TANKS[kind], at, facing);
  addSprite(shapes, DAMAGE[damage], at);
  if (marked) addSprite(shapes, OVERLAYS.marked, at);
  if (aura) addEnlarged(shapes, OVERLAYS[aura], at, scale ? BOSS_MARKS_SCALE : 1);
  if (tank.revealed) return;
  for (let y = Math.floor(at.y); y < at.y + 1; y++) {
    for (let x = Math.floor(at.x); x < at.x + 1; x++) {
      if (LOOKS[map[y]?.[x]] === "forest") addSprite(shapes, TERRAINS[ground].forest, { x, y });
    }
  }
}

/**
 * A cache of the sprites of headlines. Painters tell sprites apart by identity, so each is made
 * only once.
 */
const headlines: Record<string, Sprite> = {};

function addHeadline(shapes: Shape[], text: string, middle: Point, scale: number): void {
  const sprite = headlines[text] ??= headline(text);
  const [width, height] = [sprite[0].length * scale, sprite.length * scale];
  const plate = around(middle, width + CELL, height + CELL / 2);
  shapes.push({ colour: PALETTE.K, ...plate }, stampAround(middle, sprite, width, height));
}

/** Moves words that are at the edge of the field, so that none of them is cut off. */
function movedInside(shape: Shape, field: Size): Shape {
  const x = clamp(shape.x, 0, field.width - shape.width);
  return { ...shape, x, y: clamp(shape.y, 0, field.height - shape.height) };
}

/**
 * Draws the boss's picture, and a block for each hit of health. A lost block is thin as well as
 * grey, so that colour is not the only clue. With no boss on the field, the row is empty.
 */
function addBossBar(shapes: Shape[], boss: BossBar | undefined, field: Size): void {
  shapes.push({ colour: PALETTE.K, x: 0, y: field.height, width: field.width, height: CELL });
  if (!boss) return;
  addSprite(shapes, TANKS[boss.name], { x: 0, y: field.height / CELL }, "right");
  const step = Math.floor((field.width - CELL) / boss.hits);
  for (let hit = 0; hit < boss.hits; hit++) {
    const middle = { x: CELL + (hit + 0.5) * step, y: field.height + CELL / 2 };
    const isLost = hit >= boss.left;
    const block = around(middle, step - BAR.gap, isLost ? 2 : BAR.height);
    shapes.push({ ...block, colour: isLost ? PALETTE.d : PALETTE.R });
    if (!isLost) shapes.push({ ...block, colour: PALETTE.P, height: 2 });
  }
}

function addBase(shapes: Shape[], base: BaseView): void {
  addSprite(shapes, BASES[base.side], base);
  const step = CELL / BASE_ARMOUR;
  for (let hit = 0; hit < BASE_ARMOUR; hit++) {
    const colour = hit < base.armour ? PALETTE.W : PALETTE.r;
    const [x, y] = [Math.round(base.x * CELL + hit * step), (base.y + 1) * CELL - ARMOUR_HEIGHT];
    shapes.push({
      colour,
      x,
      y,
      width: Math.floor(step) - 1,
      height: hit < base.armour ? ARMOUR_HEIGHT : 1,
    });
  }
  if (base.isShielded) addSprite(shapes, OVERLAYS.shield, base);
}

/** A digit on a black tag. It goes above its cell, or below it in the top row. */
function addTag(shapes: Shape[], at: Point, digit: number, letter: string): void {
  const middle = middleOf({ x: at.x, y: at.y + (at.y < 1 ? TAG.offset : -TAG.offset) });
  shapes.push({
    colour: PALETTE.K,
    ...around({ ...middle, y: middle.y - 1 }, TAG.width, TAG.height),
  });
  shapes.push(wordAround(middle, `${digit}`, letter.repeat(5), TAG.scale));
}

function addSideNumber(shapes: Shape[], { at, side, hidden, revealed }: TankView): void {
  if (side === undefined || hidden && !revealed) return;
  addTag(shapes, at, side + 1, SIDES[side].letter);
}

/** In co-op each tank wears a small number, since gold and green look alike to many people. */
function addPartnerNumbers(shapes: Shape[], tanks: TankView[]): void {
  const partners = tanks.filter(({ kind, side }) =>
    kind.startsWith("player") && side === undefined
  );
  if (partners.length < 2) return;
  for (const { kind, at } of partners.filter((it) => !it.hidden)) {
    const middle = middleOf({ x: at.x, y: at.y + (at.y < 1 ? NUMBER_OFFSET : -NUMBER_OFFSET) });
    shapes.push({ colour: PALETTE.K, ...around(middle, 5, 8) }, wordAround(middle, kind.slice(-1)));
  }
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
    front.push(dot(it, CELL, PALETTE.K, true));
    addTag(front, it, it.seconds, "W");
  }
  for (const it of scene.bases ?? []) addBase(front, it);
  for (const { at, facing } of scene.ghosts ?? []) {
    addSprite(front, ghostOf(TANKS.player1), at, facing);
    const middle = middleOf({ x: at.x, y: at.y + (at.y < 1 ? 0.75 : -0.75) });
    front.push(movedInside(wordAround(middle, "FRIEND", "VVVVV"), { width, height }));
  }
  if (scene.isBossStage) addBossBar(front, scene.boss, { width, height });
  // The name goes under the tanks and the bullets, so that it hides no danger.
  if (scene.bossName) {
    const scale = map[0].length >= WIDE_FIELD ? 2 : 1;
    addHeadline(front, scene.bossName, { x: width / 2, y: height / 2 }, scale);
  }
  if (scene.wreck) addTank(front, scene.wreck, scene);
  // A boss goes first, or it would cover a tank in the next cell.
  for (const it of scene.tanks) if (it.scale) addTank(front, it, scene);
  for (const it of scene.tanks) if (!it.scale) addTank(front, it, scene);
  for (const it of scene.tanks) addSideNumber(front, it);
  addPartnerNumbers(front, scene.tanks);
  for (const it of scene.debris) front.push(dot(it.at, 2, it.colour));
  for (const it of scene.arrivals) {
    addEnlarged(front, frameAt(ARRIVAL, it.age), it, it.isBoss ? BOSS_MARKS_SCALE : 1);
  }
  for (const it of scene.pickups) addSprite(front, PICKUPS[it.kind], it);
  for (const it of scene.blasts) {
    const shape = blastShape(it, middleOf(it));
    front.push(it.text ? movedInside(shape, { width, height }) : shape);
  }
  for (const it of scene.bullets) addBullet(front, it, Math.max(BULLET_WIDTH, leastShotWidth));
  if (count) {
    const scale = Math.floor(map.length * COUNT_SCALE);
    front.push(wordAround({ x: width / 2, y: height / 4 }, count, COUNT_COLOURS, scale));
  }
  if (scene.isReplay) {
    front.push(wordAround({ x: width / 2, y: CELL / 2 + 1 }, "REPLAY", COUNT_COLOURS, 2));
  }
  const back = backFor(terrainKey(scene), () => terrainOf(scene));
  const tint = scene.ground === undefined ? undefined : PALETTE[GROUNDS[scene.ground].tint];
  return { width, height: height + (scene.isBossStage ? CELL : 0), back, front, tint, shake };
}
