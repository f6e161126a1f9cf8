/** Trying a stage out: playing it, or having autoplay say whether it can be won. */
import { messageOf } from "../../core/problem.ts";
import { newGame, type Stage } from "../../games/battle_city/mod.ts";
import { game } from "../battle_city/mod.ts";
import { fixedParts, guide, respawnItems } from "../battle_city/parts.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { actionScreen } from "../play/action_screen.ts";
import { newSession } from "../play/session.ts";
import { audienceOf, close, push, type Shell, whenReady } from "../shell.ts";

export function testPlay(shell: Shell, stage: Stage): void {
  const state = newGame(stage, { seed: shell.ports.seed() });
  const guideFor = guide(shell, state.mode);
  const finished = () => state.outcome !== "unfinished";
  const trial = { label: "Back to the editor", keys: ["t"], run: () => close(shell, screen) };
  const again = () => {
    trial.run();
    testPlay(shell, stage);
  };
  const screen = actionScreen(shell, newSession(game, { state, marks: [] }), {
    ...fixedParts(state),
    viewer: game.viewer(audienceOf(shell)),
    trial,
    finished,
    offers: (press) => [
      ...respawnItems(shell, state, press),
      finished() && { label: "Again", keys: ["r"], run: again },
    ],
    dress: () => ({ ...guideFor(stage), title: "Test play" }),
  });
  push(shell, screen);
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
