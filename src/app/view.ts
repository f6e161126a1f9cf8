/** What the app shows: plain data, which each front end draws in its own way. */
import type { Button } from "../core/input.ts";
import type { GameId } from "./games.ts";
import type { Protocol } from "./settings.ts";

/** A field or board. The rest of its data is its game's own, and so is the view that draws it. */
export interface Scene {
  game: GameId;
  /** Set on the map in the editor, for which a front end may have a view of its own. */
  editing?: boolean;
}

/** Rows of the 256 standard terminal colours; null is clear. */
export type Picture = readonly (readonly (number | null)[])[];

/** Something to choose: a line of a menu, or a button beside a game. */
export interface ItemView {
  id: string;
  label: string;
  /** The key that also chooses it, as it is printed on the keyboard. */
  hint?: string;
  /** A setting's present value. */
  value?: string;
  /** Whether the value can be stepped both ways. */
  adjustable?: boolean;
  /** A sentence about it. */
  detail?: string;
  /** In a game's menu, whether it has a row to itself above the large choices. */
  isBanner?: boolean;
  /** At home, whether it is one of Today's, which stand together at the top. */
  isToday?: boolean;
  /** Set on a day of a calendar, from 0 for Monday. */
  weekday?: number;
  /** Its row of a table, in place of the label. */
  cells?: string[];
  /** At home and in a game's menu, a picture makes it one of the large choices. */
  picture?: Picture;
  /** A few cells, drawn as its game draws them. */
  scene?: Scene;
  /** Whether it is the one in force, among others like it. */
  on?: boolean;
  disabled?: boolean;
}

export type Icon = "tank" | "ship" | "enemy" | "gun" | "armour";

/** A figure as a row of small pictures: `count` of them lit, and the rest of `outOf` unlit. */
export interface Icons {
  icon: Icon;
  count: number;
  outOf?: number;
  /** Whether the value is written too, where the pictures are too many to count at a glance. */
  showsValue?: boolean;
}

/** How a figure stands out. One with no look is a line of small print. */
export interface StatLook {
  /** A `title` is large, such as "Stage 3". A `name` follows it, and needs no label. */
  kind: "title" | "name" | "score" | "icons";
  icons?: Icons;
  /** Whose figure it is, where there are two players. */
  side?: number;
}

export type Stat = [label: string, value: string, look?: StatLook];

/** Text that a menu or a result shows. */
export interface Page {
  title: string;
  /** Paragraphs. */
  lines?: string[];
  /** A result's scores, which are shown large. */
  scores?: Stat[];
  illustration?: Picture;
  table?: string[][];
  figures?: { scene: Scene; caption: string }[];
}

/** A link for a friend, and its QR code. */
export interface Invitation {
  link: string;
  code: Picture;
}

export interface MenuView extends Page {
  /**
   * `home` has the logo and a preview. `game` has a few large choices over its quiet ones. In
   * `tiles`, the items with pictures form a grid. In `calendar`, the days form weeks.
   */
  layout?: "home" | "game" | "tiles" | "calendar";
  /** At home, the heading over Today's items. */
  today?: string;
  /** The game whose menu it is. */
  game?: GameId;
  /** A picture of what the menu is about. */
  picture?: Picture;
  invitation?: Invitation;
  /** Set on a terminal's test card, which is drawn by this protocol whatever the settings say. */
  testCard?: Protocol;
  /** The headings over the items' cells. */
  head?: string[];
  textInput?: { label: string; text: string; length: number };
  items: ItemView[];
  selected: number;
}

/** A game as anyone watching sees it. */
export interface Display {
  scene: Scene;
  title: string;
  stats: Stat[];
  /** What has just happened or must happen next, in a line. */
  message?: string;
  /** A result, shown over the field. */
  card?: Page;
}

/** Where a replay stands, in turns. */
export interface TimeBar {
  position: number;
  length: number;
  /** The positions at which a later stage or wave begins. */
  stageStarts: number[];
  /** The position and the length in words, such as `1:05 / 3:20`. */
  label: string;
  /** A picture of the whole length, which takes the place of the plain bar. */
  graph?: Scene;
}

/** A game, a replay or the editor, with its controls. */
export interface PlayView extends Display {
  /** Paragraphs for the sidebar, the most needed first. */
  notes?: { title: string; text: string }[];
  /** What the player most likely wants now, such as the next stage. */
  offers: ItemView[];
  commands: ItemView[];
  /** How to play: keys, each with what it does. */
  keys?: [keys: string, action: string][];
  /** A text field for a typed move. While it is empty, only the letters in `starts` go into it. */
  prompt?: { label: string; text: string; length: number; starts: string };
  /** The answer to a key, apart from the message. Each has a new `id`, so a repeat is spoken too. */
  readout?: { id: number; text: string };
  /** Moves to step through, two to a row. */
  moves?: ItemView[];
  /** Sets of tools, each with one in force. */
  trays?: { title: string; items: ItemView[] }[];
  /** The controls that a touch screen should show. */
  pad?: readonly Button[];
  /** Set if the game can be rewound: the key to hold, and whether it is being held. */
  rewind?: { hint: string; on: boolean };
  timeBar?: TimeBar;
  /** Debug mode's lines. */
  log?: string[];
}

export interface View {
  /** The address of each open screen, bottom first. In a browser, it follows `#`. None while loading. */
  routes: string[];
  play?: PlayView;
  /** Over the game, if there is one. */
  menu?: MenuView;
  /** A game playing itself beside the home menu. */
  preview?: Scene;
  /**
   * Set while a room is open, which needs updates even in a hidden tab. `call` is what a player who
   * is looking elsewhere should be told, such as that it is their move.
   */
  room?: { call?: string };
  notices: string[];
  /** Whether the next screen is still loading. What is shown meanwhile is the last one. */
  waiting: boolean;
}
