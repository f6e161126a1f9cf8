/** The part of a map that is on the screen, and drawing on it by the map's own cells. */
import { BACKGROUND, type Sprite } from "../../../assets/palette.ts";
import {
  type Area,
  type BattleCityScene,
  type Look,
  LOOKS,
} from "../../../src/app/battle_city/scene.ts";
import { isInside, type Point, type Size } from "../../../src/core/grid.ts";
import {
  type Canvas,
  inkOf,
  paperOf,
  put,
  type Rect,
  standingOut,
  style,
} from "../../output/canvas.ts";
import { drawSprite } from "../../output/pixels.ts";
import { scrollTo } from "../scroll.ts";
import { BLACK, type Glyphs, SELECTION, WHITE } from "./glyphs.ts";

export interface Viewport extends Size {
  first: Point;
  /** Writes text at a cell, over whatever paper is there unless it has its own. */
  mark(at: Point, glyphs: Glyphs): void;
  stamp(at: Point, sprite: Sprite): void;
  /** Shows cells as selected, and leaves them readable. */
  highlight(cells: Area): void;
  /** Visits the cells in sight that aren't empty. */
  eachCell(visit: (at: Point, look: Look) => void): void;
}

export function viewportOf(
  canvas: Canvas,
  scene: BattleCityScene,
  area: Rect,
  cell: Size,
): Viewport {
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

  /**
   * Gives one map cell the selection's paper. In the compact view its characters turn white. In a
   * sprite only the background changes, and the top left character is blanked so that even a solid
   * sprite shows as selected.
   */
  function highlightCell(left: number, top: number) {
    for (let y = top; y < top + cell.height; y++) {
      for (let x = left; x < left + cell.width; x++) {
        const glyph = canvas.glyphs[y * canvas.width + x];
        const packed = canvas.styles[y * canvas.width + x];
        if (cell.height === 1) put(canvas, x, y, glyph, standingOut(style(WHITE, SELECTION)));
        else if (x === left && y === top) put(canvas, x, y, " ", style(WHITE, SELECTION));
        else if (paperOf(packed) === BACKGROUND) {
          put(canvas, x, y, glyph, style(inkOf(packed), SELECTION));
        }
      }
    }
  }

  return {
    width,
    height,
    first,
    mark(at, [text, ink, paper]) {
      if (!inSight(at)) return;
      const centred = columnOf(at) + Math.max(0, cell.width - text.length >> 1);
      const x = Math.min(centred, area.x + area.width - text.length);
      const y = rowOf(at);
      const under = paperOf(canvas.styles[y * canvas.width + x]);
      const packed = style(ink, paper ?? under, ink !== BLACK);
      for (let i = 0; i < text.length; i++) put(canvas, x + i, y, text[i], packed);
    },
    stamp(at, sprite) {
      if (inSight(at)) drawSprite(canvas, sprite, columnOf(at), rowOf(at));
    },
    highlight(cells) {
      for (let y = cells.y; y < cells.y + cells.height; y++) {
        for (let x = cells.x; x < cells.x + cells.width; x++) {
          if (inSight({ x, y })) highlightCell(columnOf({ x, y }), rowOf({ x, y }));
        }
      }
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
