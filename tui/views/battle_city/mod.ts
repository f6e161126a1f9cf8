/** Battle City's field: two characters to a cell, or 4×4 sprites where there is room. */
import * as sprites from "../../../assets/battle_city_small.ts";
import type { Sprite } from "../../../assets/palette.ts";
import { colourOn, onEachGround } from "../../../src/app/battle_city/grounds.ts";
import {
  type BattleCityScene,
  type BossBar,
  type Look,
  LOOKS,
  type TankView,
} from "../../../src/app/battle_city/scene.ts";
import { frameAt, rotateSprite } from "../../../src/app/picture.ts";
import {
  type Direction,
  DIRECTIONS,
  DX,
  DY,
  type Point,
  type Size,
} from "../../../src/core/grid.ts";
import { type Canvas, centred, fill, put, type Rect, style } from "../../output/canvas.ts";
import { writeCentred } from "../../output/text.ts";
import type { SceneView } from "../scene_view.ts";
import { KEY, SELECTED } from "../theme.ts";
import * as glyphs from "./glyphs.ts";
import { type Viewport, viewportOf } from "./viewport.ts";

const TERRAINS = onEachGround<Partial<Record<Look, Sprite>>>(sprites.TERRAIN);
/** The terrain's glyphs, by index in `GROUNDS` and then by `CELL` value. */
const GROUND_GLYPHS = TERRAINS.map((_, ground) =>
  LOOKS.map((look): glyphs.Glyphs => {
    const [text, ink, paper] = glyphs.GROUND[look];
    return [text, colourOn(ground, look, ink), paper && colourOn(ground, look, paper)];
  })
);
const TURNED = new Map(
  [...Object.values(sprites.TANKS), ...Object.values(sprites.BULKS)].map((
    tank,
  ) => [tank, DIRECTIONS.map((way) => rotateSprite(tank, way))]),
);
/**
 * These three are fractions of a blast's life. In the compact view a spark covers its cell only at
 * first. The points scored appear partway through, and later rise by a cell.
 */
const SPARK_UNTIL = 0.6;
const POINTS_FROM = 0.45;
const POINTS_RISE_AT = 0.7;
const SIGN_WIDTH = 8;
const BAR_SHARE = 0.8;
const BOSS_BAR = style(203, undefined, true);
/**
 * The least shake that moves the field. A terminal can move it only by a whole column, so weaker
 * shakes are ignored.
 */
const SHAKE_A_COLUMN = 3;

const facing = (tank: Sprite, way: Direction) => TURNED.get(tank)![DIRECTIONS.indexOf(way)];
const cellOf = (rich: boolean): Size => rich ? { width: 4, height: 2 } : { width: 2, height: 1 };

const isShown = (tank: TankView) => !tank.hidden || tank.revealed;

/** Only on bare ground, so that it never hides anything. */
function drawDebris({ debris, map }: BattleCityScene, mark: Viewport["mark"]): void {
  for (const { at, colour } of debris) {
    const cell = { x: Math.round(at.x), y: Math.round(at.y) };
    if (LOOKS[map[cell.y]?.[cell.x]] === "empty") mark(cell, [glyphs.DEBRIS, colour]);
  }
}

/** A boss spreads into the cells beside its own, wherever they are bare. */
function spreadBosses(
  { tanks, map }: BattleCityScene,
  draw: (cell: Point, way: Direction, boss: TankView) => void,
): void {
  for (const boss of tanks.filter((tank) => tank.scale && isShown(tank))) {
    for (const way of DIRECTIONS) {
      const cell = { x: boss.x + DX[way], y: boss.y + DY[way] };
      if (LOOKS[map[cell.y]?.[cell.x]] === "empty") draw(cell, way, boss);
    }
  }
}

/** Draws the things that are shown as characters in both the compact view and the sprite view. */
function drawMarks(
  { warned, bases = [], announced = [], ghosts = [] }: BattleCityScene,
  mark: Viewport["mark"],
): void {
  for (const it of ghosts) mark(it, glyphs.GHOST);
  for (const it of warned) mark(it, glyphs.WARNED);
  for (const it of bases) mark(it, glyphs.baseGlyphs(it));
  for (const it of announced) mark(it, glyphs.announcedGlyphs(it.kind, it.seconds));
}

function drawCompact(scene: BattleCityScene, { mark, eachCell }: Viewport): void {
  const ground = GROUND_GLYPHS[scene.ground ?? 0];
  eachCell((at, look) => mark(at, ground[LOOKS.indexOf(look)]));
  spreadBosses(scene, (cell, way, boss) => mark(cell, glyphs.bulkGlyphs(boss, way)));
  drawDebris(scene, mark);
  drawMarks(scene, mark);
  for (const it of scene.arrivals) mark(it, frameAt(glyphs.ARRIVAL, it.age));
  for (const it of scene.pickups) mark(it, glyphs.pickupGlyphs(it.kind));
  for (const it of scene.bullets) mark(it, glyphs.bulletGlyphs(it));
  for (const it of scene.blasts) {
    if (it.kind === "explosion") mark(it, frameAt(glyphs.FIRE, it.age));
    if (it.kind === "spark" && it.age < SPARK_UNTIL) mark(it, glyphs.SPARK);
  }
  for (const it of scene.tanks) if (isShown(it)) mark(it, glyphs.tankGlyphs(it, scene.showsSigns));
}

function drawRich(scene: BattleCityScene, { mark, stamp, eachCell }: Viewport): void {
  const tanks = scene.tanks.filter(isShown);
  const terrain = TERRAINS[scene.ground ?? 0];
  eachCell((at, look) => terrain[look] && stamp(at, terrain[look]));
  spreadBosses(scene, (cell, way, { kind }) => stamp(cell, facing(sprites.BULKS[kind], way)));
  drawDebris(scene, mark);
  for (const it of scene.bases ?? []) stamp(it, sprites.BASES[it.side]);
  drawMarks(scene, mark);
  for (const it of scene.arrivals) stamp(it, frameAt(sprites.ARRIVAL, it.age));
  for (const it of scene.pickups) stamp(it, sprites.PICKUPS[it.kind]);
  for (const it of scene.bullets) stamp(it, sprites.BULLETS[it.friendly ? "friendly" : "enemy"]);
  for (const it of tanks) stamp(it, facing(sprites.TANKS[it.kind], it.facing));
  for (const it of scene.blasts) {
    if (it.kind === "explosion") stamp(it, frameAt(sprites.EXPLOSION, it.age));
    if (it.kind === "spark") stamp(it, sprites.SPARK);
  }
  // The blinking of a pickup's letters catches the eye, and the letters say what it is.
  if (scene.showsSigns) scene.pickups.forEach((it) => mark(it, glyphs.pickupGlyphs(it.kind)));
  for (const it of tanks) mark(it, glyphs.badgeGlyphs(it));
}

function drawDrafting({ map, drafting }: BattleCityScene, viewport: Viewport, rich: boolean): void {
  if (!drafting) return;
  const { mark, stamp, eachCell } = viewport;
  const draw = (at: Point, sprite: Sprite, compact: glyphs.Glyphs) =>
    rich ? stamp(at, sprite) : mark(at, compact);
  const player = facing(sprites.TANKS.player1, "right");
  eachCell((at, look) => look === "start" && draw(at, player, glyphs.DRAFTING.start));
  for (const it of drafting.losses ?? []) mark(it, glyphs.lossGlyphs(it));
  for (const at of drafting.trace) {
    const [text, , paper] = glyphs.GROUND[LOOKS[map[at.y][at.x]]];
    const [dots, ink] = glyphs.DRAFTING.trace;
    mark(at, [paper ? text : dots, ink]);
  }
  if (drafting.selection) viewport.highlight(drafting.selection);
  for (const at of drafting.faults) mark(at, glyphs.DRAFTING.fault);
  if (drafting.cursor) draw(drafting.cursor, sprites.CURSOR, glyphs.DRAFTING.cursor);
}

/** Arrows on the frame, on each side where the map goes on. */
function drawEdges(canvas: Canvas, { map }: BattleCityScene, area: Rect, viewport: Viewport): void {
  const { first, width, height } = viewport;
  const middle = centred(area, { width: 1, height: 1 });
  if (first.x > 0) put(canvas, area.x - 1, middle.y, "←", KEY);
  if (first.y > 0) put(canvas, middle.x, area.y - 1, "↑", KEY);
  if (first.x + width < map[0].length) put(canvas, area.x + area.width, middle.y, "→", KEY);
  if (first.y + height < map.length) put(canvas, middle.x, area.y + area.height, "↓", KEY);
}

/** Writes the countdown, a round's score or REPLAY on the frame, where it hides no tank. */
function drawSign(canvas: Canvas, text: string, area: Rect): void {
  const sign = { ...centred(area, { width: SIGN_WIDTH, height: 1 }), y: area.y - 1 };
  fill(canvas, sign, SELECTED);
  writeCentred(canvas, sign, sign.y, text, SELECTED);
}

/** On the frame, where it hides no tank. */
function drawBossBar(canvas: Canvas, { name, left, hits }: BossBar, area: Rect): void {
  const label = ` ${name.toUpperCase()} `;
  const step = Math.max(1, Math.floor((area.width - label.length) * BAR_SHARE / hits));
  const bar = `${label}${"█".repeat(step * left)}${"░".repeat(step * (hits - left))} `;
  writeCentred(canvas, area, area.y - 1, bar, BOSS_BAR);
}

export const view: SceneView<BattleCityScene> = {
  framed: true,
  measure({ map }, rich) {
    const { width, height } = cellOf(rich);
    return { width: map[0].length * width, height: map.length * height };
  },
  draw(canvas, scene, area, rich) {
    const cell = cellOf(rich);
    const jolt = Math.trunc((scene.shake ?? 0) / SHAKE_A_COLUMN);
    const viewport = viewportOf(canvas, scene, { ...area, x: area.x + Math.sign(jolt) }, cell);
    (rich ? drawRich : drawCompact)(scene, viewport);
    for (const it of scene.blasts) {
      if (!it.text || it.age <= POINTS_FROM) continue;
      const y = it.age > POINTS_RISE_AT ? Math.max(0, it.y - 1) : it.y;
      viewport.mark({ x: it.x, y }, [it.text, glyphs.WHITE]);
    }
    drawDrafting(scene, viewport, rich);
    drawEdges(canvas, scene, area, viewport);
    const sign = scene.isReplay ? "REPLAY" : scene.count;
    if (sign) drawSign(canvas, sign, area);
    else if (scene.boss) drawBossBar(canvas, scene.boss, area);
    if (scene.drafting?.cursor) canvas.targets.push({ ...area, cell, first: viewport.first });
  },
};
