/** Addresses: `/`, `/menu/GAME`, `/GAME`, `/GAME/MODE` and `/edit`, each with an optional query. */
import { findSlots } from "./files/saves.ts";
import { defaultMode, isGameId, isMode, notLoaded } from "./games.ts";
import { gameMenu } from "./menus/game_menu.ts";
import { homeScreen } from "./menus/home.ts";
import { enter } from "./navigation.ts";
import { newGame, savedGame } from "./play/launch.ts";
import { close, push, say, type Shell } from "./shell.ts";

/** The editor's code loads only when it is opened. */
export const loadEditor = () => import("./editor/mod.ts").catch(notLoaded);

/** With `revisit`, a game's address goes on with the game that was there. */
export function followRoute(shell: Shell, route: string, revisit: boolean): void {
  const [path, search] = route.split(/\?(.*)/s);
  const query = new URLSearchParams(search);
  const [first, second] = path.toLowerCase().split("/").filter(Boolean);

  if (first === "menu" && isGameId(second)) return enter(shell, gameMenu(shell, second));
  if (first === "edit") {
    return enter(
      shell,
      loadEditor().then((it) => it.draftEditor(shell, query)),
    );
  }

  // Whatever is up closes first, so that its autosave is there to be found.
  close(shell, shell.stack[0]);
  if (isGameId(first) && (!second || isMode(first, second))) {
    const mode = second ?? defaultMode(first);
    const slots = revisit && !search ? findSlots(shell, first, mode) : [];
    const stage = Number(query.get("stage")) || undefined;
    if (slots.length > 0) return enter(shell, savedGame(shell, slots, "paused"));
    return enter(shell, newGame(shell, first, { mode, stage, query }));
  }
  if (first) say(shell, `There is no page at ${path.slice(0, 60)}`);
  push(shell, homeScreen(shell, query.get("from") ?? undefined));
}
