/** The commands that every game in play has, and what leaving it stores. */
import { makeSaveText } from "../../core/save.ts";
import { findSlots } from "../files/saves.ts";
import type { Audience, Request } from "../game.ts";
import { defaultMode } from "../games.ts";
import { ask } from "../menus/dialogs.ts";
import { showHelp } from "../menus/help.ts";
import { showOptions, toggleSound } from "../menus/options.ts";
import type { Item, Items, Screen } from "../screen.ts";
import { isMuted, say, type Shell, sound } from "../shell.ts";
import { enter, newGame, savedGame } from "./launch.ts";
import { autosave, handInRecording, replayText, save, type Session } from "./session.ts";

export function audienceOf(shell: Shell): Audience {
  return { hear: (name) => sound(shell, name), calm: shell.ports.browser?.calm() ?? false };
}

export function muteItem(shell: Shell): Item {
  const label = isMuted(shell) ? "Unmute" : "Mute";
  return { id: "mute", label, keys: ["m"], run: () => toggleSound(shell) };
}

export function restart<State>(shell: Shell, session: Session<State>, request?: Request): void {
  const { mode, stage } = session.request;
  enter(shell, newGame(shell, session.game.id, request ?? { mode, stage }));
}

/** Does it at once if nothing would be lost; otherwise asks first. */
export function confirmLoss(shell: Shell, yes: string, act: () => void): void {
  if (!shell.stack.some((screen) => screen.unsaved?.())) return act();
  ask(shell, `${yes}?`, ["This game has moves that you haven't saved."], yes, act);
}

/** Each command by name, so that a game can place it in a menu or beside its board. */
export function gameCommands<State>(shell: Shell, session: Session<State>) {
  const { game } = session;
  const { browser } = shell.ports;
  const mode = game.modeOf(session.state);
  const again = () => restart(shell, session);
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
    newGameAtOnce: { label: "New game at once", keys: ["ctrl+n"], run: again },
    mute: muteItem(shell),
    options: { label: "Options", keys: ["o"], run: () => showOptions(shell, game.id) },
    help: { label: "Help", keys: ["?"], run: () => showHelp(shell, game.help(shell)) },
    leave: { label: "Leave", keys: ["q"], run: () => shell.go(`/menu/${game.id}`) },
  } satisfies Record<string, Item>;
  return { ...named, files };
}

/** The parts of a screen that see to its session. `finished` is whether nothing is left to play. */
export function sessionKeeper<State>(
  shell: Shell,
  session: Session<State>,
  finished: () => boolean,
): Required<Pick<Screen, "route" | "hide" | "unsaved" | "close">> {
  const { id, modeOf } = session.game;
  return {
    route() {
      const mode = modeOf(session.state);
      const query = session.moved ? "" : session.request.query?.toString();
      return `/${id}${mode === defaultMode(id) ? "" : `/${mode}`}${query ? `?${query}` : ""}`;
    },
    hide: () => autosave(shell, session, finished()),
    unsaved: () => session.unsaved && !finished(),
    close() {
      autosave(shell, session, finished());
      handInRecording(shell, session);
    },
  };
}
