/** The first screen: the three games, with the chosen one playing itself. */
import { GAME_IDS, type GameId, GAMES, isGameId } from "../games.ts";
import { pictureOf } from "../picture.ts";
import { muteItem } from "../preferences.ts";
import { loadPreview, type Preview } from "../play/preview.ts";
import { type Item, type Screen, soonest } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { ask } from "./dialogs.ts";
import { continuable, continueItem } from "./game_menu.ts";
import { aboutPages, showHelp } from "./help.ts";
import { menuScreen } from "./menu.ts";
import { showOptions } from "./options.ts";

/** A game's code loads for its preview only once the choice has rested on it this long. */
const LINGER_MS = 350;

/** `from` is the game to start on. */
export function homeScreen(shell: Shell, from?: string): Screen {
  const { terminal } = shell.ports;
  const [latest] = continuable(shell, GAME_IDS);
  const games = GAME_IDS.map((id): Item => ({
    id,
    label: GAMES[id].title,
    detail: GAMES[id].blurb,
    picture: pictureOf(GAMES[id].emblem),
    run: () => shell.go(`/menu/${id}`),
  }));
  const quit = () => {
    if (shell.stranded.size === 0) return terminal!.quit();
    const line = "A game couldn't be saved to disk, and will be gone.";
    ask(shell, "Quit anyway?", [line], "Quit", terminal!.quit);
  };

  const menu = menuScreen(shell, () => ({
    title: "Tricade",
    layout: "home",
    items: [
      latest && continueItem(shell, "Continue", latest),
      ...games,
      { label: "Options", keys: ["o"], run: () => showOptions(shell) },
      { label: "Help", keys: ["?"], run: () => showHelp(shell, aboutPages(shell)) },
      terminal && { label: "Quit", keys: ["q"], run: quit },
    ],
    secrets: [muteItem(shell)],
  }), { first: from, back() {} });

  let chosen: GameId | undefined;
  let loadAt: number | undefined;
  let preview: Preview | undefined;

  const screen: Screen = {
    ...menu,
    route: () => "/",
    preview: () => preview?.scene(),
    update(onTop) {
      const id = menu.selected()?.id;
      const game = isGameId(id) ? id : id === latest?.[0].name ? latest?.[0].game : undefined;
      if (game && game !== chosen) [chosen, loadAt] = [game, shell.now + LINGER_MS];
      if (onTop && loadAt !== undefined && shell.now >= loadAt) {
        loadAt = undefined;
        const wanted = chosen!;
        // A preview is an ornament. Whatever stops it is told when the game itself is opened.
        const show = (loaded?: Preview) => wanted === chosen && (preview = loaded);
        whenReady(shell, screen, loadPreview(shell, wanted), show, () => show());
      }
      return soonest(onTop ? loadAt : undefined, preview?.update(onTop));
    },
  };
  return screen;
}
