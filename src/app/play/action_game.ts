/** An action game that counts: it is stored as it goes, and its result enters the score table. */
import type { Timeline } from "../../core/timeline.ts";
import { mark } from "../files/playthrough.ts";
import type { Shell } from "../shell.ts";
import { type ActionGame, type ActionScreen, actionScreen } from "./action_screen.ts";
import { gameCommands } from "./commands.ts";
import type { Launch } from "./game.ts";
import { keepingGame } from "./keeper.ts";
import { pauseGame } from "./pause.ts";
import { signOffer } from "./results.ts";

/** Offline, a tick is a person's if a key is down in it. Online, every tick needs both players. */
export function isOwnTick<State>({ log }: Timeline<State>, at: number, player?: number): boolean {
  const turn = log[at];
  return typeof turn === "string" && (player !== undefined || /[a-z]/i.test(turn));
}

export function actionGameScreen<State>(
  shell: Shell,
  launch: Launch<State>,
  actionGame: ActionGame<State>,
): ActionScreen {
  const { playthrough, opening } = launch;
  const { timeline } = playthrough;
  const { isFinished } = actionGame;
  const commands = () => gameCommands(shell, launch);
  const signItem = signOffer(shell, launch);

  const screen = actionScreen(shell, {
    ...actionGame,
    offers: (tap) => [...actionGame.offers(tap), signItem(), isFinished() && commands().leave],
    shortcuts() {
      return [commands().newGame, commands().newGameAtOnce, ...actionGame.shortcuts?.() ?? []];
    },
  }, {
    timeline,
    opening,
    pause: () => pauseGame(shell, launch),
    buttons() {
      const { mute, help } = commands();
      return [mute, help];
    },
    onRewind: () => mark(playthrough, "assisted"),
  });
  return keepingGame(shell, launch, screen, { isFinished });
}
