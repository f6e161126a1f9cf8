/** What a room shows of itself: its own screen, its menu, and its buttons beside a game. */
import type { Seat } from "../files/seats.ts";
import { showItem } from "../keys/shortcuts.ts";
import type { Menu } from "../menus/menu.ts";
import { type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { phraseItems, sayItem } from "./phrases.ts";
import type { Room } from "./room.ts";
import { winsLines } from "./words.ts";

/** The menus of a room. The host and a visitor have different ones. */
export interface RoomMenus {
  /** The room's own screen, which shows while there is no game over it. */
  lobby(): Menu;
  /** Takes the text of that screen's text input. */
  typed?(text: string): void;
  /** For a game's menu. */
  items(): Items;
  /**
   * Buttons to show beside the game: `first` before the game's own offers, and `last` after them.
   */
  offers(): { first: Items; last: Items };
}

/** What the menus need of the screen that holds the room open. */
export interface Lobby {
  /** Absent unless trying again could help. */
  retryItem(): Items[number];
  /** Leaves the room, and opens that seat's. */
  reopen(seat: Seat): void;
}

/** Adds the room's buttons, keys and score to the screen of a game in it. A watcher has no phrases. */
export function addRoomItems(shell: Shell, screen: Screen, room: Room, menus: RoomMenus): void {
  const { items, play } = screen;
  const isPlayer = room.playthrough !== undefined;
  const phrases = isPlayer ? phraseItems(shell, room) : [];
  const buttons = isPlayer ? [sayItem(shell, room)] : [];

  function offers() {
    const { first, last } = menus.offers();
    const goodGame = room.playthrough?.finished && room.session.isInStep && phrases[0];
    return { first: present(first), last: present([goodGame, ...last]) };
  }

  screen.items = () => {
    const { first, last } = offers();
    return [...first, ...items(), ...last, ...buttons, ...phrases];
  };
  screen.play = () => {
    const { first, last } = offers();
    const view = play!();
    const { card } = view;
    // A finished game may offer Leave already.
    const added = last.map(showItem).filter(({ id }) => !view.offers.some((it) => it.id === id));
    return {
      ...view,
      card: card && isPlayer
        ? { ...card, lines: [...card.lines ?? [], ...winsLines(room.seat)] }
        : card,
      offers: [...first.map(showItem), ...view.offers, ...added],
      commands: [...view.commands, ...buttons.map(showItem)],
    };
  };
}
