/** The one menu. Every menu and dialog is a function that says what it holds now. */
import { clamp } from "../../core/grid.ts";
import { plain } from "../../core/problem.ts";
import { isCharacter, type Stroke } from "../keys/stroke.ts";
import { idOf, type Item, type Items, present, type Screen, showItem } from "../screen.ts";
import { close, push, type Shell, sound } from "../shell.ts";
import { type MenuView, TILE_COLUMNS } from "../view.ts";

export interface Menu extends Omit<MenuView, "items" | "selected"> {
  items: Items;
  /** Shortcuts that no line shows. */
  secrets?: Items;
}

export interface MenuScreen extends Screen {
  selected(): Item | undefined;
}

export interface MenuOptions {
  /** What Esc does. By default it closes the menu. */
  back?(): void;
  /** The id of the item that starts selected. */
  first?: string;
  /** Takes the field's text as it changes. */
  typed?(text: string): void;
}

export function menuScreen(
  shell: Shell,
  contents: () => Menu,
  options: MenuOptions = {},
): MenuScreen {
  const shown = () => present(contents().items);
  let index = Math.max(0, shown().findIndex((item) => idOf(item) === options.first));
  /** Until it is edited, a field's text is only a suggestion, and typing replaces it. */
  let suggested = true;

  const selected = () => {
    const items = shown();
    index = clamp(index, 0, items.length - 1);
    return items[index];
  };

  function move(by: number) {
    const { length } = shown();
    index = (index + by + length) % length;
    sound(shell, "menuMove");
  }

  /** Tiles come first in a menu, several to a row. Every other item has a row to itself. */
  function moveRow(by: number, tiles: number) {
    if (index >= tiles) return move(by);
    const row = Math.floor(index / TILE_COLUMNS) + by;
    const inside = row >= 0 && row * TILE_COLUMNS < tiles;
    move((inside ? Math.min(index + by * TILE_COLUMNS, tiles - 1) : by > 0 ? tiles : -1) - index);
  }

  function type(stroke: Stroke, { text, length }: NonNullable<Menu["field"]>): boolean {
    const letters = [...text];
    if (stroke.name === "Backspace") letters.pop();
    else if (!isCharacter(stroke)) return false;
    else if (suggested) letters.splice(0, Infinity, stroke.name);
    else letters.push(stroke.name);
    suggested = false;
    screen.text!(letters.slice(0, length).join(""));
    return true;
  }

  const screen: MenuScreen = {
    selected,
    items: () => [...shown(), ...present(contents().secrets ?? [])],
    menu() {
      const { items, secrets: _secrets, ...page } = contents();
      const views = present(items).map(showItem);
      return { ...page, items: views, selected: clamp(index, 0, views.length - 1) };
    },
    select(id) {
      const found = shown().findIndex((item) => idOf(item) === id);
      if (found >= 0) index = found;
    },
    text: (text) => options.typed?.(plain(text)),
    key(stroke) {
      if (stroke.phase === "up") return false;
      const { layout, field } = contents();
      if (field && type(stroke, field)) return true;

      const item = selected();
      const tiles = layout === "tiles" ? shown().filter((it) => it.picture).length : 0;
      const sideways = { ArrowLeft: -1, ArrowRight: 1 }[stroke.name];
      if (stroke.name === "ArrowUp") moveRow(-1, tiles);
      else if (stroke.name === "ArrowDown") moveRow(1, tiles);
      else if (stroke.name === "Tab") move(stroke.shift ? -1 : 1);
      else if (sideways && item.turns) item.run(sideways);
      else if (sideways && index < tiles) move(sideways);
      else if (!["Enter", " ", "Escape"].includes(stroke.name)) return false;
      else if (stroke.phase === "repeat") return true;
      else if (stroke.name === "Escape") (options.back ?? (() => close(shell, screen)))();
      else if (item.disabled) sound(shell, "refuse");
      else {
        sound(shell, "menuChoose");
        item.run(1);
      }
      return true;
    },
  };
  return screen;
}

/** Opens a menu over whatever is up. */
export function showMenu(shell: Shell, contents: () => Menu, options?: MenuOptions): MenuScreen {
  const screen = menuScreen(shell, contents, options);
  push(shell, screen);
  return screen;
}

/** An item that closes the menu that it is in. */
export function backItem(shell: Shell, label = "Back"): Item {
  return { label, hint: "Esc", run: () => close(shell, shell.stack.at(-1)) };
}
