/** Trying a stage out: playing it, or having autoplay say whether it can be won. */
import { messageOf } from "../../core/problem.ts";
import { newTimeline } from "../../core/timeline.ts";
import {
  type BattleCityOptions,
  type Difficulty,
  newGame,
  rules,
  type Stage,
} from "../../games/battle_city/mod.ts";
import { CONTROLS, guideOf, localDriver, respawnItems } from "../battle_city/controls.ts";
import { helpPages } from "../battle_city/help.ts";
import { helpItem } from "../menus/help.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { muteItem } from "../menus/preferences.ts";
import { actionScreen } from "../play/action_screen.ts";
import { showPauseMenu } from "../play/pause.ts";
import { type Shell, whenReady } from "../shell.ts";
import { close, push } from "../stack.ts";

/** Test play stores nothing. An arena is played against the computer. */
export function testPlay(shell: Shell, stage: Stage): void {
  const options: BattleCityOptions = stage.arena
    ? {
      mode: "versus-computer",
      difficulty: shell.settings.options["battle-city"].difficulty as Difficulty,
    }
    : {};
  const timeline = newTimeline(rules, newGame(stage, { ...options, seed: shell.ports.seed() }));
  const isFinished = () => timeline.state.outcome !== "unfinished";
  const back = {
    label: "Back to the editor",
    keys: ["t", "q"],
    run: () => close(shell.stack, screen),
  };
  const help = helpItem(shell, () => helpPages(shell, timeline.state.mode));
  const retry = { command: "retry", number: stage.level, stage };

  const driver = localDriver(shell, { playthrough: { timeline, marks: [] }, opening: "running" });
  const screen = actionScreen(shell, driver, {
    ...CONTROLS,
    offers: () => [
      ...respawnItems(shell, driver),
      isFinished() && { label: "Again", keys: ["r"], run: () => driver.playCommand(retry) },
    ],
    decorateView: () => ({ ...guideOf(shell, driver), title: "Test play" }),
  }, {
    pause: () => showPauseMenu(shell, () => [muteItem(shell), help, back]),
    buttons: () => [back, muteItem(shell), help],
  });
  screen.name = () => "test";
  push(shell.stack, screen);
}

export function askIfWinnable(shell: Shell, stage: Stage): void {
  let answer: string | undefined;
  const thinker = shell.ports.startThinker();
  const dialog = showMenu(shell, () => ({
    title: "Can it be won?",
    lines: [answer ?? "Autoplay is trying…"],
    items: [backItem(shell, answer ? "OK" : "Cancel")],
  }));
  dialog.close = thinker.end;
  whenReady(
    shell,
    dialog,
    thinker.ask(stage),
    (it) => answer = `${it}`,
    (it) => answer = messageOf(it),
  );
}
