/** How a menu's items stand in rows, and where an arrow leads from each. */
import type { Direction, Point, Size } from "../../core/grid.ts";
import type { ItemView, MenuView } from "../view.ts";

/** The kinds of item in a game's menu, from the top down. */
export const BANDS = ["banner", "large", "setting", "quiet"] as const;
export type Band = typeof BANDS[number];

/** Where an item is drawn, in any unit. */
export type Place = Point & Size;

type Listed = Pick<ItemView, "isBanner" | "picture" | "adjustable" | "weekday">;

export const TILE_COLUMNS = 3;
const DAYS_A_WEEK = 7;

/** Items to a row, by layout and band. Any other item has a row to itself. */
const COLUMNS: Record<NonNullable<MenuView["layout"]>, Partial<Record<Band, number>>> = {
  home: {},
  game: { large: 5, quiet: 3 },
  tiles: { large: TILE_COLUMNS },
  calendar: {},
};

export function bandOf({ isBanner, picture, adjustable }: Listed): Band {
  if (isBanner) return "banner";
  if (picture) return "large";
  return adjustable ? "setting" : "quiet";
}

/** The rows as a terminal draws them. A browser fits its own to the window. */
export function rowsOf<T extends Listed>(items: T[], layout: MenuView["layout"]): T[][] {
  const rows: T[][] = [];
  for (const item of items) {
    const band = bandOf(item);
    const row = rows.at(-1);
    const columns = (layout && COLUMNS[layout][band]) ?? 1;
    // In a calendar, every day but Monday (0) continues the row.
    const isSameRow = item.weekday || row && bandOf(row[0]) === band && row.length < columns;
    if (row && isSameRow) row.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** Each item's place in those rows. */
export function placesOf(items: Listed[], layout: MenuView["layout"]): Place[] {
  return rowsOf(items, layout).flatMap((row, y) => {
    const columns = row[0].weekday === undefined ? row.length : DAYS_A_WEEK;
    const width = 1 / (layout === "tiles" ? TILE_COLUMNS : columns);
    return row.map((it, column) => ({ x: (it.weekday ?? column) * width, y, width, height: 1 }));
  });
}

function isBeside(a: Place, b: Place): boolean {
  return 2 * Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < Math.max(a.height, b.height);
}

function nearest(places: Place[], distanceOf: (place: Place) => number): Place | undefined {
  return places.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/**
 * The index of the item that an arrow leads to, or -1 if there is none. Up and Down wrap at the
 * ends. On a setting, Left and Right change its value, so Up and Down visit the rest of its row
 * too.
 */
export function neighbourOf(
  places: Place[],
  index: number,
  way: Direction,
  isSetting = false,
): number {
  const from = places[index];
  const by = way === "right" || way === "down" ? 1 : -1;
  const inOrder = [...places.slice(index + 1), ...places.slice(0, index)];
  if (by < 0) inOrder.reverse();
  const beside = inOrder.filter((it) => isBeside(it, from));
  const others = inOrder.filter((it) => !beside.includes(it));
  const across = (it: Place) => Math.abs(it.x - from.x);
  const indexOf = (it?: Place) => it ? places.indexOf(it) : -1;

  if (way === "left" || way === "right") {
    return indexOf(nearest(beside.filter((it) => (it.x - from.x) * by > 0), across));
  }
  // The last item ends the list even if another column is longer than its own.
  const isPastLast = by > 0 && index === places.length - 1;
  if (isPastLast || isSetting && beside.length > 0) return indexOf(inOrder[0]);
  const ahead = others.filter((it) => (it.y - from.y) * by > 0);
  const next = nearest(ahead, (it) => Math.abs(it.y - from.y));
  if (!next) return indexOf(others[0] ?? inOrder[0]);
  return indexOf(nearest(ahead.filter((it) => isBeside(it, next)), across));
}
