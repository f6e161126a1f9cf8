/** The part of a map that is on the screen, and drawing on it by the map's own cells. */
import type { Sprite } from "../../../assets/palette.ts";
import { type BattleCityScene, type Look, LOOKS } from "../../../src/app/battle_city/scene.ts";
import { isInside, type Point, type Size } from "../../../src/core/grid.ts";
import { type Canvas, paperOf, put, type Rect, style } from "../../output/canvas.ts";
import { drawSprite } from "../../output/pixels.ts";
import { scrollTo } from "../scroll.ts";
import { BLACK, type Glyphs } from "./glyphs.ts";

export interface Sight extends Size {
  first: Point;
  /** Writes text at a cell, over whatever paper is there unless it has its own. */
  mark(at: Point, glyphs: Glyphs): void;
  stamp(at: Point, sprite: Sprite): void;
  /** Visits the cells in sight that aren't empty. */
  eachCell(visit: (at: Point, look: Look) => void): void;
}

export function sightOf(canvas: Canvas, scene: BattleCityScene, area: Rect, cell: Size): Sight {
  const { map, focus } = scene;
  const width = Math.floor(area.width / cell.width);
  const height = Math.floor(area.height / cell.height);
  const size = { width, height };
  const first = {
    x: scrollTo(focus.x, width, map[0].length),
    y: scrollTo(focus.y, height, map.length),
  };
  const inSight = (at: Point) => isInside(size, at.x - first.x, at.y - first.y);
  const columnOf = (at: Point) => area.x + (at.x - first.x) * cell.width;
  const rowOf = (at: Point) => area.y + (at.y - first.y) * cell.height;
  return {
    width,
    height,
    first,
    mark(at, [text, ink, paper]) {
      if (!inSight(at)) return;
      const x = columnOf(at) + Math.max(0, cell.width - text.length >> 1);
      const y = rowOf(at);
      const under = paperOf(canvas.styles[y * canvas.width + x]);
      const packed = style(ink, paper ?? under, ink !== BLACK);
      const length = Math.min(text.length, area.x + area.width - x);
      for (let i = 0; i < length; i++) put(canvas, x + i, y, text[i], packed);
    },
    stamp(at, sprite) {
      if (inSight(at)) drawSprite(canvas, sprite, columnOf(at), rowOf(at));
    },
    eachCell(visit) {
      for (let y = first.y; y < first.y + height; y++) {
        for (let x = first.x; x < first.x + width; x++) {
          const look = LOOKS[map[y][x]];
          if (look !== "empty") visit({ x, y }, look);
        }
      }
    },
  };
}
