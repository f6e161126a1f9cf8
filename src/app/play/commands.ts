/** The commands that every game in play has. */
import { ask, confirmLoss } from "../menus/dialogs.ts";
import { helpItem } from "../menus/help.ts";
import { openOverGameMenu } from "../menus/loading.ts";
import { optionsItem } from "../menus/options.ts";
import { muteItem } from "../menus/preferences.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { closeToGameMenu } from "../stack.ts";
import type { Launch, Request } from "./game.ts";
import { dateOf, describeAgain } from "./generated_games.ts";
import { newGameScreen } from "./launch.ts";
import { loadQuickSave, quickSave } from "./quick_save.ts";

/**
 * Begins another game with this one's mode, options, pack and first stage, and any changes. An
 * option that the player has changed in the meantime takes its new value.
 */
export function restart<State>(shell: Shell, launch: Launch<State>, changes?: Request): void {
  const { game, playthrough: { pack, rival, finished, timeline: { state } } } = launch;
  const changed = Object.entries(shell.settings.options[game.id])
    .filter(([key, value]) => value !== (launch.optionsAtOpening?.[key] ?? value));
  const request: Request = {
    mode: game.modeOf(state),
    options: { ...game.optionsOf(state), ...Object.fromEntries(changed) },
    pack,
    stage: rival?.stage ?? launch.request?.stage,
    ...changes,
  };
  // A restart that changes nothing is another try at the same friend's challenge.
  if (rival && changed.length === 0 && (request.retry ?? request.stage) === rival.stage) {
    request.seed = rival.seed;
    request.rival = finished ? { ...rival, hidesGhost: undefined } : rival;
  }
  openOverGameMenu(shell, () => newGameScreen(shell, game, request));
}

/** Each command by name, so that a game can place it in a menu or beside its board. */
export function gameCommands<State>(shell: Shell, launch: Launch<State>) {
  const { game, room } = launch;
  const again = () => restart(shell, launch);
  const askToStartDayAgain = () =>
    ask(shell, "Start again?", [describeAgain(shell, launch)], "Start again", again);
  const leave = () => closeToGameMenu(shell.stack);
  async function helpPages() {
    const pages = await game.help(shell, game.modeOf(launch.playthrough.timeline.state));
    // In a room, only the pages of rules are kept, which are those with figures. The other pages
    // describe keys that are off there.
    return room ? [room.help(), ...pages.filter((page) => page.figures)] : pages;
  }
  return {
    save: { label: "Save", keys: ["s"], run: () => quickSave(shell, launch) },
    load: { label: "Load", keys: ["l"], run: () => loadQuickSave(shell, launch) },
    newGame: {
      keys: ["shift+n"],
      ...dateOf(launch)
        ? { label: "Start again", run: askToStartDayAgain }
        : { label: "New game", run: () => ask(shell, "Start a new game?", [], "New game", again) },
    },
    newGameAtOnce: { label: "New game at once", keys: ["ctrl+n"], anywhere: true, run: again },
    mute: muteItem(shell),
    options: optionsItem(shell, game.id),
    help: helpItem(shell, helpPages),
    leave: { label: "Leave", keys: ["q"], run: () => confirmLoss(shell, "Leave", leave) },
  } satisfies Record<string, Item>;
}
