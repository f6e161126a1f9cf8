/** Battle City's field: two characters to a cell, or 4×4 sprites where there is room. */
import { ARRIVAL, EXPLOSION, PICKUPS, TANKS, TERRAIN } from "../../assets/battle_city_small.ts";
import type { Sprite } from "../../assets/palette.ts";
import {
  type BattleCityScene,
  type Look,
  LOOKS,
  type TankView,
} from "../../src/app/battle_city/scene.ts";
import { frameAt, turnSprite } from "../../src/app/picture.ts";
import {
  type Direction,
  DIRECTIONS,
  isInside,
  type Point,
  type Size,
} from "../../src/core/grid.ts";
import {
  BACKGROUND,
  type Canvas,
  centred,
  fill,
  paperOf,
  type Rect,
  style,
  write,
  writeCentred,
} from "../output/canvas.ts";
import { createPixels, drawPixels, pasteSprite } from "../output/pixels.ts";
import { scrollTo } from "./scroll.ts";
import type { FieldView } from "./table.ts";

/** Two characters, their ink, and their paper if they have one. */
type Glyphs = [text: string, ink: number, paper?: number];

const GROUND: Record<Look, Glyphs> = {
  empty: ["  ", 0],
  start: ["  ", 0],
  spawn: ["··", 96],
  base: ["HQ", 16, 231],
  stone: ["▒▒", 250, 243],
  brick: ["╤╧", 52, 130],
  cracked: ["░╧", 173, 52],
  slash: ["//", 195, 30],
  backslash: ["\\\\", 195, 30],
  water: ["≈≈", 75, 19],
  forest: ["♣♣", 71, 22],
  ruin: ["xx", 203, 236],
};

/** Each kind's body at each count of hits taken, and its colour. */
const BODIES: Record<TankView["kind"], [bodies: string, colour: number]> = {
  player1: ["★", 220],
  player2: ["☆", 77],
  regular: ["o", 251],
  armoured: ["Aa", 39],
  fast: ["F", 51],
  heavy: ["H321", 203],
  hunter: ["X", 208],
  marksman: ["+", 177],
};
const AURAS = { shield: ["O", 159], stun: ["z", 244], ice: ["*", 153] } as const;
const GUNS: Record<Direction, string> = { up: "▲", right: "►", down: "▼", left: "◄" };
const PICKUP_GLYPHS = {
  gun: "+G",
  shield: "+S",
  freeze: "+F",
  grenade: "+B",
  walls: "+W",
  life: "+1",
};
const FIRE: Glyphs[] = [["**", 16, 229], ["##", 229, 202], ["**", 208, 52], ["::", 240]];

const SPRITE = 4;
const TURNED = new Map(
  Object.values(TANKS).map((tank) => [tank, DIRECTIONS.map((way) => turnSprite(tank, way))]),
);
const SHOTS = {
  friendly: ["....", ".YY.", ".YY."],
  enemy: ["....", ".RP.", ".PR."],
  spark: ["W..W", "....", "....", "W..W"],
};

const cellOf = (rich: boolean): Size =>
  rich ? { width: SPRITE, height: SPRITE / 2 } : { width: 2, height: 1 };

/** The part of a map that is on the screen. */
interface Sight extends Size {
  first: Point;
  /** Writes text at a cell of the map, over whatever paper is there unless it has its own. */
  mark(at: Point, glyphs: Glyphs): void;
}

function sightOf(canvas: Canvas, { map, focus }: BattleCityScene, area: Rect, cell: Size): Sight {
  const size = {
    width: Math.floor(area.width / cell.width),
    height: Math.floor(area.height / cell.height),
  };
  const first = {
    x: scrollTo(focus.x, size.width, map[0].length),
    y: scrollTo(focus.y, size.height, map.length),
  };
  return {
    ...size,
    first,
    mark(at, [text, ink, paper]) {
      if (!isInside(size, at.x - first.x, at.y - first.y)) return;
      const x = area.x + (at.x - first.x) * cell.width + Math.max(0, cell.width - text.length >> 1);
      const y = area.y + (at.y - first.y) * cell.height;
      const under = paperOf(canvas.styles[y * canvas.width + x]);
      write(canvas, x, y, text, style(ink, paper ?? under, ink !== 16), area.x + area.width - x);
    },
  };
}

/** A marked tank shows `$` by turns. The gun is always on the side that it points to. */
function tankGlyphs(tank: TankView, beat = true): Glyphs {
  const [bodies, colour] = BODIES[tank.kind];
  const aura = tank.aura && AURAS[tank.aura];
  const body = tank.marked && beat ? "$" : aura && beat ? aura[0] : bodies[tank.damage ?? 0];
  const gun = GUNS[tank.facing];
  return [tank.facing === "left" ? gun + body : body + gun, 16, aura?.[1] ?? colour];
}

function drawCompact(scene: BattleCityScene, { width, height, first, mark }: Sight): void {
  for (let y = first.y; y < first.y + height; y++) {
    for (let x = first.x; x < first.x + width; x++) {
      const [text, ink, paper = BACKGROUND] = GROUND[LOOKS[scene.map[y][x]]];
      mark({ x, y }, [text, ink, paper]);
    }
  }
  for (const it of scene.arrivals) mark(it, [frameAt(["..", "::", "**"], it.age), 219]);
  for (const it of scene.pickups) mark(it, [PICKUP_GLYPHS[it.kind], 231, 127]);
  for (const it of scene.bullets) {
    const streak = it.heading === "up" || it.heading === "down" ? "||" : "==";
    mark(it, it.friendly ? [streak, 229] : ["••", 203]);
  }
  for (const it of scene.blasts) {
    if (it.kind === "explosion") mark(it, frameAt(FIRE, it.age));
    if (it.kind === "spark" && it.age < 0.6) mark(it, ["**", 229]);
  }
  for (const it of scene.tanks) if (!it.hidden) mark(it, tankGlyphs(it, scene.ripple));
}

function drawRich(canvas: Canvas, scene: BattleCityScene, area: Rect, sight: Sight): void {
  const { width, height, first, mark } = sight;
  const pixels = createPixels({ width: width * SPRITE, height: height * SPRITE });
  const stamp = (sprite: Sprite | undefined, { x, y }: Point) =>
    sprite && pasteSprite(pixels, sprite, (x - first.x) * SPRITE, (y - first.y) * SPRITE);
  const terrain: Partial<Record<Look, Sprite>> = TERRAIN;
  const tanks = scene.tanks.filter((tank) => !tank.hidden);

  scene.map.forEach((row, y) => row.forEach((cell, x) => stamp(terrain[LOOKS[cell]], { x, y })));
  for (const it of scene.arrivals) stamp(frameAt(ARRIVAL, it.age), it);
  for (const it of scene.pickups) stamp(PICKUPS[it.kind], it);
  for (const it of scene.bullets) stamp(it.friendly ? SHOTS.friendly : SHOTS.enemy, it);
  for (const it of tanks) stamp(TURNED.get(TANKS[it.kind])![DIRECTIONS.indexOf(it.facing)], it);
  for (const it of scene.blasts) {
    if (it.kind !== "points") {
      stamp(it.kind === "spark" ? SHOTS.spark : frameAt(EXPLOSION, it.age), it);
    }
  }
  drawPixels(canvas, pixels, area.x, area.y);

  if (scene.ripple) {
    for (const it of scene.pickups) {
      mark(it, [PICKUP_GLYPHS[it.kind], 231, 127]);
    }
  }

  // Sixteen pixels have no room for a tank's state, so a character on it tells that.
  for (const tank of tanks) {
    const [bodies, colour] = BODIES[tank.kind];
    const aura = tank.aura && AURAS[tank.aura];
    const badge = (tank.marked ? "$" : "") +
      (aura?.[0] ?? (tank.damage ? bodies[tank.damage] : ""));
    if (badge) mark(tank, [badge, 16, aura?.[1] ?? colour]);
  }
}

function drawDrafting({ map, drafting }: BattleCityScene, { mark }: Sight): void {
  if (!drafting) return;
  map.forEach((row, y) =>
    row.forEach((it, x) => LOOKS[it] === "start" && mark({ x, y }, ["★►", 16, 220]))
  );
  for (const at of drafting.trace) {
    const [text, , paper] = GROUND[LOOKS[map[at.y][at.x]]];
    mark(at, [paper ? text : "••", 229]);
  }
  for (const at of drafting.faults) mark(at, ["!!", 231, 160]);
  if (drafting.cursor) mark(drafting.cursor, ["[]", 231]);
}

export const view: FieldView<BattleCityScene> = {
  framed: true,
  measure({ map }, rich) {
    const { width, height } = cellOf(rich);
    return { width: map[0].length * width, height: map.length * height };
  },
  draw(canvas, scene, area, rich) {
    const cell = cellOf(rich);
    const sight = sightOf(canvas, scene, area, cell);
    if (rich) drawRich(canvas, scene, area, sight);
    else drawCompact(scene, sight);
    for (const it of scene.blasts) if (it.text && it.age > 0.45) sight.mark(it, [it.text, 231]);
    drawDrafting(scene, sight);
    if (scene.drafting?.cursor) canvas.targets.push({ ...area, cell, first: sight.first });
    if (!scene.count) return;
    const sign = { ...centred(area, { width: 8, height: 1 }), y: area.y - 1 };
    fill(canvas, sign, style(16, 220));
    writeCentred(canvas, sign, sign.y, scene.count, style(16, 220));
  },
};
