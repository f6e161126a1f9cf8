/** A screen is one layer of what is up: a game, a menu over it, a question over that. */
import type { Sound } from "../../assets/sounds.ts";
import type { CellEvent } from "./events.ts";
import { shortcutLabel, shortcutOf, type Stroke } from "./keys/stroke.ts";
import type { ItemView, MenuView, PlayView, Scene } from "./view.ts";

/** Something to choose, with what it does. */
export interface Item extends Omit<ItemView, "id" | "turns"> {
  /** Needed only where labels repeat or change. */
  id?: string;
  /** Shortcuts, such as `s`, `ctrl+n` or `Enter`. The first is the hint. */
  keys?: string[];
  /** Whether its key works from any menu over its screen, too. */
  anywhere?: boolean;
  /** Whether holding its key chooses it again and again. */
  repeats?: boolean;
  /** `by` is 1, or -1 to turn a setting back. */
  run(by: number): void;
  turns?: boolean;
}

/** Items with conditions, written as `condition && item`. */
export type Items = (Item | false | undefined)[];

export interface Screen {
  /** Its address, if it has one of its own. */
  route?(): string;
  /** Everything that can be chosen now, shown or not. */
  items(): Item[];
  play?(): PlayView;
  menu?(): MenuView;
  preview?(): Scene | undefined;
  /** Sees a key before the items' shortcuts do, and says whether it used it. */
  key?(stroke: Stroke): boolean;
  cell?(event: CellEvent): void;
  select?(id: string): void;
  text?(text: string): void;
  /** Moves time on, and says when it next needs to. `onTop` is false under a menu. */
  update?(onTop: boolean): number | undefined;
  music?(): Sound | undefined;
  /** Lets go of every key. */
  blur?(): void;
  /** Stops, and stores what must not be lost. */
  hide?(): void;
  /** Whether leaving would lose play that no autosave keeps. */
  unsaved?(): boolean;
  close?(): void;
}

export function present(items: Items): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function idOf(item: Item): string {
  return item.id ?? item.label;
}

export function showItem(item: Item): ItemView {
  const { run: _run, keys, repeats: _repeats, anywhere: _anywhere, ...shown } = item;
  return { ...shown, id: idOf(item), hint: item.hint ?? (keys && shortcutLabel(keys[0])) };
}

export function itemForKey(items: Item[], stroke: Stroke): Item | undefined {
  if (stroke.phase === "up") return undefined;
  const shortcut = shortcutOf(stroke);
  const item = items.find((it) => it.keys?.includes(shortcut) && !it.disabled);
  return stroke.phase === "down" || item?.repeats ? item : undefined;
}

/** The soonest of some times to wake, if there is any. */
export function soonest(...times: (number | undefined)[]): number | undefined {
  const time = Math.min(...times.map((it) => it ?? Infinity));
  return time === Infinity ? undefined : time;
}
