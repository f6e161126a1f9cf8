/** A menu's items, one to a line. */
import type { ItemView } from "../../../src/app/view.ts";
import { type Canvas, fill, type Rect, style } from "../../output/canvas.ts";
import { widthOf, write } from "../../output/text.ts";
import { scrollTo } from "../scroll.ts";
import { drawScene, viewOf } from "../scenes.ts";
import { INK, ON_PANEL, PANEL, SELECTED } from "../theme.ts";
import type { Block } from "./block.ts";

/** The columns before a label, for the arrow. */
export const ARROW_WIDTH = 2;
/** The least room between a label and its value. */
const VALUE_GAP = 3;

function trailerOf({ value, adjustable, hint }: ItemView): string {
  if (value === undefined) return hint ?? "";
  return adjustable ? `◂ ${value} ▸` : value;
}

/** The columns before an item's label for its scene, which is drawn compact so as to fit one row. */
function iconWidth({ scene }: ItemView): number {
  return scene ? viewOf(scene).measure(scene, false).width + 1 : 0;
}

export function itemWidth(item: ItemView): number {
  return iconWidth(item) + widthOf(item.label) + VALUE_GAP + widthOf(trailerOf(item));
}

/** The arrow marks an item as selected even where there is no colour. */
export function drawItem(
  canvas: Canvas,
  item: ItemView,
  selected: boolean,
  { x, y, width }: Omit<Rect, "height">,
  paper = PANEL,
): void {
  const line = { x, y, width, height: 1 };
  const ink = (colour: number) =>
    selected ? SELECTED : style(item.disabled ? INK.dim : colour, paper);
  const trailer = trailerOf(item);
  const trailerAt = x + width - 1 - widthOf(trailer);
  const label = `${selected ? "▸" : " "} ${" ".repeat(iconWidth(item))}${item.label}`;
  fill(canvas, line, ink(INK.text));
  write(canvas, x, y, label, ink(INK.text), trailerAt - x - (trailer ? 1 : 0));
  if (item.scene) {
    const area = { x: x + ARROW_WIDTH, y, width: iconWidth(item) - 1, height: 1 };
    drawScene(canvas, item.scene, area, false);
  }
  write(canvas, trailerAt, y, trailer, ink(INK.key));
  canvas.targets.push({ ...line, id: item.id });
  if (item.adjustable) {
    canvas.targets.push({ ...line, x: trailerAt - 1, width: 3, id: item.id, by: -1 });
  }
}

/** Shows `rows` of the lines, round the selected one. Arrows in the margin show that it scrolls. */
export function listBlock(lines: ItemView[], selected: number, width: number, rows: number): Block {
  const first = scrollTo(selected, rows, lines.length);
  const shown = lines.slice(first, first + rows);
  return {
    height: rows,
    draw(canvas, x, y) {
      const line = { x: x - ARROW_WIDTH, width: ARROW_WIDTH + width + 1 };
      shown.forEach((item, i) =>
        drawItem(canvas, item, first + i === selected, { ...line, y: y + i })
      );
      const margin = line.x + line.width;
      if (first > 0) write(canvas, margin, y, "↑", ON_PANEL.key);
      if (first + rows < lines.length) write(canvas, margin, y + rows - 1, "↓", ON_PANEL.key);
    },
  };
}
