/** A screen is one layer of what is shown: a game, a menu over it, a question over that. */
import type { Sound } from "../../assets/sounds.ts";
import type { CellEvent, KeyPress, ReadFile } from "./events.ts";
import type { GameId } from "./games.ts";
import type { ItemView, MenuView, PlayView, Scene, View } from "./view.ts";

/** Something to choose, with what it does. */
export interface Item extends Omit<ItemView, "id"> {
  /** Needed only where labels repeat or change. */
  id?: string;
  /** Shortcuts, such as `s`, `ctrl+n` or `Enter`. The first is the hint. */
  keys?: string[];
  /** Whether its key works from any menu over its screen, too. */
  anywhere?: boolean;
  /** Whether holding its key chooses it again and again. */
  repeats?: boolean;
  /**
   * The `name` of the screen that it opens. Following an address may choose the item, so it must do
   * nothing but open that screen.
   */
  opens?: string;
  /** `by` is 1, or -1 to step an adjustable value back. */
  run(by: number): void;
}

/** Items with conditions, written as `condition && item`. */
export type Items = (Item | false | undefined)[];

export interface Screen {
  /** Its address, if that doesn't depend on the screens beneath it. */
  route?(): string;
  /** If it has no `route`, the step that it adds to the address of the screen beneath it. */
  name?(): string;
  /** A parameter for its address, such as `at=3`, that says where the player is within it. */
  place?(): string;
  /** Goes to the place that an address names, and takes that parameter out of the query. */
  takePlace?(query: URLSearchParams): void;
  /** Set if a reload must return to it, so that no screen over it has an address of its own. */
  holdsAddress?: boolean;
  /** Opens the screen with this name, for an address that names a screen which no item `opens`. */
  openNamed?(name: string): void;
  /** Set on a game's own menu, which stays open under the game. */
  isGameMenu?: boolean;
  /** On a game's own menu: puts another game's menu in its place, and leaves what is over it open. */
  switchGame?(id: GameId): void;
  /** Brings back what has just been deleted. A menu shows it until it closes. */
  undo?: Item;
  /** Everything that can be chosen now, shown or not. */
  items(): Item[];
  play?(): PlayView;
  menu?(): MenuView;
  preview?(): Scene | undefined;
  room?(): View["room"];
  music?(): Sound | undefined;
  /** Sees a key before the items' shortcuts do, and says whether it used it. */
  key?(press: KeyPress): boolean;
  /** A key was pressed that the app never gets, such as Shift or F5. */
  spareKey?(): void;
  cell?(event: CellEvent): void;
  /** Takes a place on the time bar, from 0 to 1, and whether the pointer is still down there. */
  seek?(fraction: number, held: boolean): void;
  select?(id: string): void;
  /** The result that it shows, if the game ended while it was open. */
  result?(): { shownAt: number; isLoss: boolean } | undefined;
  text?(text: string): void;
  /** Adds text to its text input, as if it had been typed. */
  paste?(text: string): void;
  /** Takes stages and packs that are picked or dropped while it is on top. */
  importFiles?(files: ReadFile[]): void;
  /** Moves time on, and says when it next needs to. `onTop` is false under another screen. */
  update?(onTop: boolean): number | undefined;
  /** Forgets every held key, because their releases will go elsewhere. */
  releaseKeys?(): void;
  /** Stores what must not be lost. */
  store?(): void;
  /**
   * Called when the player looks away. `isInSight` is true if the game can still be seen, and has
   * only lost the focus.
   */
  hide?(isInSight: boolean): void;
  /** Called when the screen is on top again, because `closed` has closed. */
  reveal?(closed: Screen): void;
  /** Whether closing it would lose play that nothing has stored. */
  hasUnsavedPlay?(): boolean;
  close?(): void;
}

/** The items whose conditions hold. */
export function present(items: Items): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function idOf(item: Item): string {
  return item.id ?? item.label;
}

/** The soonest of some times to wake, if there is any. */
export function soonest(...times: (number | undefined)[]): number | undefined {
  const time = Math.min(...times.map((it) => it ?? Infinity));
  return time === Infinity ? undefined : time;
}
