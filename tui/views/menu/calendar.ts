/** A month's days, a week to a row. */
import { rowsOf } from "../../../src/app/menus/rows.ts";
import type { ItemView } from "../../../src/app/view.ts";
import { writeCentred } from "../../output/text.ts";
import { ON_PANEL, SELECTED } from "../theme.ts";
import type { Block } from "./block.ts";

/** A day's number and its three signs, with room for the arrow that marks it as selected. */
const DAY_WIDTH = 9;
/** Every month has this many rows, so that the box keeps its size. */
const WEEKS = 6;

export const CALENDAR_WIDTH = 7 * DAY_WIDTH;

function inkOf({ disabled, on }: ItemView): number {
  return disabled ? ON_PANEL.faint : on ? ON_PANEL.title : ON_PANEL.text;
}

export function calendarBlock(days: ItemView[], head: string[], selected?: ItemView): Block {
  return {
    height: days.length > 0 ? 1 + WEEKS : 0,
    draw(canvas, left, top) {
      const areaOf = (column: number, y: number) => ({
        x: left + column * DAY_WIDTH,
        y,
        width: DAY_WIDTH - 1,
        height: 1,
      });
      head.forEach((name, column) =>
        writeCentred(canvas, areaOf(column, top), top, name, ON_PANEL.dim)
      );
      rowsOf(days, "calendar").forEach((week, row) => {
        for (const day of week) {
          const area = areaOf(day.weekday!, top + 1 + row);
          const isSelected = day === selected;
          const text = `${isSelected ? "▸" : " "}${day.label.padStart(2)} ${day.value!.padEnd(4)}`;
          writeCentred(canvas, area, area.y, text, isSelected ? SELECTED : inkOf(day));
          canvas.targets.push({ ...area, id: day.id });
        }
      });
    },
  };
}
