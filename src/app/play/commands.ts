/** The commands that every game in play has. */
import { makeSaveText } from "../../core/save.ts";
import { findSlots } from "../files/saves.ts";
import type { Request } from "../game.ts";
import { ask } from "../menus/dialogs.ts";
import { showHelp } from "../menus/help.ts";
import { showOptions } from "../menus/options.ts";
import { confirmLoss, enter } from "../navigation.ts";
import { muteItem } from "../preferences.ts";
import type { Item, Items } from "../screen.ts";
import { say, type Shell } from "../shell.ts";
import { save } from "./keeper.ts";
import { newGame, savedGame } from "./launch.ts";
import { replayText, type Session } from "./session.ts";

/** Begins the game again as it was asked for, with any changes. */
export function restart<State>(shell: Shell, session: Session<State>, changes?: Request): void {
  const { mode, stage } = session.request;
  enter(shell, newGame(shell, session.game.id, { mode, stage, ...changes }));
}

/** Each command by name, so that a game can place it in a menu or beside its board. */
export function gameCommands<State>(shell: Shell, session: Session<State>) {
  const { game } = session;
  const { browser } = shell.ports;
  const mode = game.modeOf(session.state);
  const again = () => restart(shell, session);
  const leave = () => shell.go(`/menu/${game.id}`);
  const load = () => {
    const slots = findSlots(shell, game.id, mode, ["save"]);
    if (slots.length === 0) return say(shell, "There is no save to load yet. S makes one.");
    confirmLoss(shell, "Load the save", () => enter(shell, savedGame(shell, slots)));
  };
  const files: Items = browser
    ? [{
      label: "Export save",
      run: () => browser.download(`${game.id}.json`, makeSaveText(game.rules, session)),
    }, {
      label: "Export replay",
      run: () => browser.download(`${game.id}.replay.json`, replayText(session)),
    }, { label: "Import a file", run: browser.pickFile }]
    : [];
  const named = {
    save: { label: "Save", keys: ["s"], run: () => save(shell, session) },
    load: { label: "Load", keys: ["l"], run: load },
    newGame: {
      label: "New game",
      keys: ["shift+n"],
      run: () => ask(shell, "Start a new game?", [], "New game", again),
    },
    newGameAtOnce: { label: "New game at once", keys: ["ctrl+n"], anywhere: true, run: again },
    mute: muteItem(shell),
    options: { label: "Options", keys: ["o"], run: () => showOptions(shell, game.id) },
    help: { label: "Help", keys: ["?"], run: () => showHelp(shell, game.help(shell)) },
    leave: {
      label: "Leave",
      keys: ["q"],
      run: () => session.debugging ? confirmLoss(shell, "Leave", leave) : leave(),
    },
  } satisfies Record<string, Item>;
  return { ...named, files };
}
