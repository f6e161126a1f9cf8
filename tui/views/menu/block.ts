/** A menu's box is a stack of blocks. These are its text, figures, table and text input. */
import type { MenuView, Picture } from "../../../src/app/view.ts";
import { type Canvas, style } from "../../output/canvas.ts";
import { cellsOf, widthOf, wrap, write } from "../../output/text.ts";
import { drawScene, viewOf } from "../scenes.ts";
import { ON_PANEL } from "../theme.ts";
import { COLUMN_GAP, columnWidths, inColumns } from "./columns.ts";

/** Rows of a box. `draw` is given their top left corner. */
export interface Block {
  height: number;
  draw(canvas: Canvas, x: number, y: number): void;
}

type Figures = NonNullable<MenuView["figures"]>;

const ILLUSTRATION_ROWS = 4;
const ENTRY = style(231, 238);

export function textBlock(rows: string[], width: number, packed = ON_PANEL.text): Block {
  return {
    height: rows.length,
    draw: (canvas, x, y) => rows.forEach((row, i) => write(canvas, x, y + i, row, packed, width)),
  };
}

/** Where the captions start, clear of the widest drawing. */
export function captionIndent(figures: Figures, rich: boolean): number {
  const widths = figures.map(({ scene }) => viewOf(scene).measure(scene, rich).width);
  return Math.max(0, ...widths) + COLUMN_GAP;
}

export function figureBlocks(figures: Figures, width: number, rich: boolean): Block[] {
  const indent = captionIndent(figures, rich);
  return figures.map(({ scene, caption }) => {
    const size = viewOf(scene).measure(scene, rich);
    const words = textBlock(wrap(caption, width - indent), width - indent);
    return {
      height: Math.max(words.height, size.height),
      draw(canvas, x, y) {
        drawScene(canvas, scene, { x, y, ...size }, rich);
        words.draw(canvas, x + indent, y);
      },
    };
  });
}

export function illustrationBlock(picture: Picture, width: number): Block {
  const height = ILLUSTRATION_ROWS;
  return {
    height,
    draw: (canvas, x, y) => canvas.pictureLayer?.drawPicture(picture, { x, y, width, height }),
  };
}

/** The first column, which names the rows, stands out. */
export function tableBlock(table: string[][], width: number): Block {
  const widths = columnWidths(table);
  return {
    height: table.length,
    draw: (canvas, x, y) =>
      table.forEach((row, i) => {
        write(canvas, x, y + i, inColumns(row, widths), ON_PANEL.text, width);
        write(canvas, x, y + i, row[0], ON_PANEL.key, width);
      }),
  };
}

export function textInputLabel({ label }: NonNullable<MenuView["textInput"]>): string {
  return `${label}: `;
}

/** Text too long for the box shows its end, where the typing goes on. */
export function textInputBlock(
  textInput: NonNullable<MenuView["textInput"]>,
  width: number,
): Block {
  const label = textInputLabel(textInput);
  const room = Math.min(width - widthOf(label), textInput.length + 2);
  const end = Array.from(cellsOf(`${textInput.text}_`)).slice(-room).join("");
  const text = end + " ".repeat(room - widthOf(end));
  return {
    height: 1,
    draw(canvas, x, y) {
      write(canvas, x + write(canvas, x, y, label, ON_PANEL.dim), y, text, ENTRY, room);
    },
  };
}
