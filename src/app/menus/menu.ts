/**
 * Shows and works a menu. Every menu and dialog is defined by a function that returns its current
 * contents.
 */
import { clamp, type Direction } from "../../core/grid.ts";
import { plain } from "../../core/problem.ts";
import type { KeyPress } from "../events.ts";
import { isCharacter } from "../keys/key_press.ts";
import { showItem } from "../keys/shortcuts.ts";
import { idOf, type Item, type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { close, push } from "../stack.ts";
import type { MenuView } from "../view.ts";
import { neighbourOf, placesOf } from "./rows.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export interface Menu extends Omit<MenuView, "items" | "selected"> {
  items: Items;
  /** Shortcuts that no line shows. */
  shortcuts?: Items;
}

export interface MenuScreen extends Screen {
  selected(): Item | undefined;
}

export interface MenuOptions {
  /** Its step in an address. */
  name?: string;
  /** What Esc does. By default it closes the menu. */
  back?(): void;
  /** The id of the item that starts selected. */
  first?: string;
  /** Takes the text input's text as it changes. */
  typed?(text: string): void;
}

export function menuScreen(
  shell: Shell,
  contents: () => Menu,
  options: MenuOptions = {},
): MenuScreen {
  /** The items to show. Undo goes before the last item, which closes the menu. */
  const shown = (items = present(contents().items)) =>
    screen.undo ? items.toSpliced(-1, 0, screen.undo) : items;
  let index = 0;
  /**
   * The selected item's id. The selection stays on this item when others are added or removed
   * before it.
   */
  let selectedId = options.first;
  /** Until it is edited, a text input's text is only a suggestion, and typing replaces it. */
  let suggested = true;

  function selected(items = shown()): Item {
    const ids = items.map(idOf);
    if (ids[index] !== selectedId && ids.includes(selectedId!)) index = ids.indexOf(selectedId!);
    index = clamp(index, 0, items.length - 1);
    selectedId = ids[index];
    return items[index];
  }

  function move(by: number) {
    const { length } = shown();
    index = (index + by + length) % length;
    selectedId = undefined;
    playSound(shell, "menuMove");
  }

  /**
   * Moves the selection by an arrow key, and returns whether the key was used. Among thumbnails and
   * days, Left and Right go on into the next row. Up and Down first scroll help that doesn't fit,
   * since a gamepad has no other way to.
   */
  function follow(way: Direction): boolean {
    if ((way === "up" || way === "down") && shell.ports.browser?.scrollHelp?.(way)) return true;
    const { layout } = contents();
    const items = shown();
    const { adjustable, picture, weekday } = selected(items);
    const places = shell.ports.browser?.placesOfItems?.(items.map(idOf)) ?? placesOf(items, layout);
    const next = neighbourOf(places, index, way, adjustable);
    if (next >= 0) move(next - index);
    else if (layout === "tiles" && picture || weekday !== undefined) move(way === "left" ? -1 : 1);
    else return way === "up" || way === "down";
    return true;
  }

  /** Replaces the text input's text with what `edit` makes of its characters. */
  function editText(edit: (letters: string[]) => string[]) {
    const { text, length } = contents().textInput!;
    screen.text!(edit([...text]).slice(0, length).join(""));
    suggested = false;
  }

  function insert(text: string) {
    editText((letters) => [...suggested ? [] : letters, ...text]);
  }

  function type(press: KeyPress): boolean {
    if (press.name === "Backspace") editText((letters) => letters.slice(0, -1));
    else if (isCharacter(press)) insert(press.name);
    else return false;
    return true;
  }

  const screen: MenuScreen = {
    selected,
    name: () => options.name ?? "dialog",
    items: () => [...shown(), ...present(contents().shortcuts ?? [])],
    menu() {
      const { items: given, shortcuts: _shortcuts, ...page } = contents();
      const items = shown(present(given));
      selected(items);
      return { ...page, items: items.map(showItem), selected: index };
    },
    select(id) {
      if (shown().some((item) => idOf(item) === id)) selectedId = id;
    },
    text: (text) => options.typed?.(plain(text)),
    paste: insert,
    key(press) {
      if (press.phase === "up") return false;
      if (contents().textInput && type(press)) return true;

      const item = selected();
      const way = ARROWS[press.name];
      if (item.adjustable && (way === "left" || way === "right")) item.run(way === "left" ? -1 : 1);
      else if (way) return follow(way);
      else if (press.name === "Tab") move(press.shift ? -1 : 1);
      else if (!["Enter", " ", "Escape"].includes(press.name)) return false;
      else if (press.phase === "repeat") return true;
      else if (press.name === "Escape") (options.back ?? (() => close(shell.stack, screen)))();
      else if (item.disabled) playSound(shell, "refuse");
      else {
        playSound(shell, "menuChoose");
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
  push(shell.stack, screen);
  return screen;
}

/** An item that closes the menu that it is in. */
export function backItem({ stack }: Pick<Shell, "stack">, label = "Back"): Item {
  return { label, hint: "Esc", run: () => close(stack, stack.at(-1)) };
}
