/** The first screen: Today, and the games, with the selected one playing itself. */
import type { Entry } from "../files/entries.ts";
import { blurbOf } from "../files/find_pack.ts";
import { type Seat, waitingRooms } from "../files/seats.ts";
import { GAME_IDS, type GameId, GAMES, isGameId } from "../games.ts";
import { ask } from "../menus/dialogs.ts";
import { aboutPages, helpItem } from "../menus/help.ts";
import { type JobRunner, whileLoading } from "../menus/loading.ts";
import { menuScreen } from "../menus/menu.ts";
import { optionsItem, pixelArtOffer } from "../menus/options.ts";
import { muteItem } from "../menus/preferences.ts";
import { pictureOf } from "../picture.ts";
import type { Preview } from "../play/preview.ts";
import { idOf, type Item, type Screen, soonest } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { push } from "../stack.ts";
import { readToday, type Today } from "../today/home_items.ts";
import { continuedScreen, continueItem, unfinishedGames } from "./continue.ts";
import { gameMenu } from "./game_menu.ts";
import { loadGame } from "./load_game.ts";
import { roomItems } from "./room_items.ts";

/** A game's code loads for its preview only once the selection has rested on it this long. */
const LINGER_MS = 350;

function gameItem(shell: Shell, id: GameId): Item {
  const { title, emblem } = GAMES[id];
  const run = () =>
    whileLoading(shell, () => loadGame(id), (game) => push(shell.stack, gameMenu(shell, game)));
  return { id, label: title, detail: blurbOf(shell.ports, id), picture: pictureOf(emblem), run };
}

function goOn(shell: Shell, unfinished: Entry[]): void {
  const load = async (runJob: JobRunner) => {
    const game = await loadGame(unfinished[0].game);
    const entries = unfinished.filter((entry) => entry.game === game.id);
    return [gameMenu(shell, game), await continuedScreen(shell, game, entries, runJob)];
  };
  whileLoading(shell, load, (screens) => shell.stack.push(...screens));
}

async function previewOf(shell: Shell, id: GameId): Promise<Preview> {
  // A first visit pays only for the game that is chosen, and not for those passed on the way.
  await shell.ports.browser?.cached;
  const [{ loadPreview }, game] = await Promise.all([import("../play/preview.ts"), loadGame(id)]);
  return loadPreview(shell, game);
}

/** `first` is the game to start on. */
export function homeScreen(shell: Shell, first?: string): Screen {
  const { terminal } = shell.ports;
  const games = GAME_IDS.map((id) => gameItem(shell, id));
  /** Read from storage when the menu shows, and again after each screen that has covered it. */
  let listed: Entry[] | undefined;
  let rooms: Seat[] | undefined;
  const unfinished = () => listed ??= unfinishedGames(shell, GAME_IDS);
  const latest = () => unfinished().at(0);
  /** Today's items. They are read again at the same times as the games, and also after midnight. */
  let read: Today | undefined;
  const today = () => read = read?.date === shell.ports.today() ? read : readToday(shell, loadGame);

  function quit() {
    if (shell.unstored.size === 0) return terminal!.quit();
    const line = "Some play couldn't be saved to disk, and will be gone.";
    ask(shell, "Quit anyway?", [line], "Quit", terminal!.quit);
  }

  const menu = menuScreen(shell, () => ({
    title: "Tricade",
    layout: "home",
    today: today().heading,
    items: [
      ...today().items,
      latest() && continueItem(shell, latest()!, () => goOn(shell, unfinished())),
      ...roomItems(shell, rooms ??= waitingRooms(shell)),
      ...games,
      pixelArtOffer(shell),
      optionsItem(shell),
      helpItem(shell, () => aboutPages(shell)),
      terminal && { label: "Quit", keys: ["q"], run: quit },
    ],
    shortcuts: [muteItem(shell)],
  }), { first: first ?? (latest() ? "Continue" : GAME_IDS[0]), back() {} });

  /** The game whose preview is showing or on its way. */
  let previewed: GameId | undefined;
  let loadAt: number | undefined;
  let preview: Preview | undefined;

  function followSelection() {
    const id = idOf(menu.selected()!);
    const named = id === "Continue" ? latest()?.game : id.replace("today-", "");
    const game = isGameId(named) ? named : undefined;
    if (game && game !== previewed) {
      previewed = game;
      loadAt = shell.now + LINGER_MS;
    }
    if (loadAt === undefined || shell.now < loadAt) return;
    loadAt = undefined;
    const wanted = previewed!;
    // If the preview fails to load, nothing is said. The fault is reported when the game itself is
    // opened.
    const show = (loaded?: Preview) => wanted === previewed && (preview = loaded);
    whenReady(shell, menu, previewOf(shell, wanted), show, () => show());
  }

  return Object.assign(menu, {
    route: () => "/",
    preview: () => preview?.scene(),
    reveal: () => listed = rooms = read = undefined,
    update(onTop: boolean) {
      if (!onTop) return preview?.update(false);
      followSelection();
      return soonest(loadAt, preview?.update(true));
    },
  });
}
