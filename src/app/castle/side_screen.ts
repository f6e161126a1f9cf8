/** What the boards of lessons, puzzles and studies share. Each lies over the screen that opened it. */
import { showItem } from "../keys/shortcuts.ts";
import { helpItem } from "../menus/help.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { muteItem } from "../menus/preferences.ts";
import { closingMenuFirst } from "../play/pause.ts";
import { idOf, type Item, type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import type { Page, PlayView } from "../view.ts";
import { helpPages } from "./help.ts";

export interface SideScreen extends Omit<Screen, "items" | "play"> {
  view(): Omit<PlayView, "offers" | "commands" | "moves">;
  offers(): Items;
  commands(): Items;
  moves?(): Item[];
  /** What is behind a button named More. Their keys work at the board too. */
  menuItems?(): Items;
  /** What has a key, and no button. */
  shortcuts?(): Items;
  /** The first page of help. */
  help?: Page;
}

/** Adds Back, Help and Mute, and a menu of the buttons for a gamepad, which can't reach them. */
export function sideScreen(shell: Shell, parts: SideScreen): Screen {
  const offers = () => present(parts.offers());
  const menuItems = () => present(parts.menuItems?.() ?? []);
  const pages = () => [...parts.help ? [parts.help] : [], ...helpPages(shell.devices.inHand)];
  const help = helpItem(shell, pages);
  const more = { label: "More", keys: ["p", "Pause"], opens: "pause", run: showMore };

  function commands(): Item[] {
    const own = present(parts.commands());
    const isEscapeTaken = [...offers(), ...own].some(({ keys }) => keys?.includes("Escape"));
    const keys = [...isEscapeTaken ? [] : ["Escape"], ...parts.menuItems ? ["q"] : []];
    const back = { label: "Back", keys, run: () => close(shell.stack, screen) };
    return present([...own, parts.menuItems && more, back]);
  }

  function showMore() {
    const listed = menuItems();
    const buttons = shell.devices.inHand === "gamepad" || !parts.menuItems
      ? [...offers(), ...present(parts.commands())].map((item) => ({ ...item, keys: undefined }))
        .filter((item) => !listed.some((other) => idOf(other) === idOf(item)))
      : [];
    const items = [...buttons, ...listed].map((item) => closingMenuFirst(shell, item));
    const contents = () => ({ title: "More", items: [...items, help, backItem(shell)] });
    showMenu(shell, contents, { name: "pause" });
  }

  const screen: Screen = {
    ...parts,
    items: () => [
      ...offers(),
      ...commands(),
      ...menuItems(),
      ...parts.moves?.() ?? [],
      ...present(parts.shortcuts?.() ?? []),
      more,
      help,
      muteItem(shell),
    ],
    play: () => ({
      ...parts.view(),
      offers: offers().map(showItem),
      commands: commands().map(showItem),
      moves: parts.moves?.().map(showItem),
    }),
  };
  return screen;
}
