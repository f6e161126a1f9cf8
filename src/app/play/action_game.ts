/** An action game that counts: it is stored as it goes, and its result enters the score table. */
import type { Timeline } from "../../core/timeline.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { type ActionGame, actionScreen } from "./action_screen.ts";
import { challengesOf } from "./challenge/mod.ts";
import { gameCommands } from "./commands.ts";
import type { Driver } from "./driver.ts";
import type { Launch } from "./game.ts";
import { noteDailyTry, originStats } from "./generated_games.ts";
import { keepingGame } from "./keeper.ts";
import { pauseGame, type RestartItem } from "./pause.ts";
import { signOffer } from "./signing.ts";

/**
 * Whether a person at this device played a tick. Offline, one of the first `people` players must
 * have a key down in it. Online, every tick counts, since each needs both players.
 */
export function isOwnTick<State>(
  { log }: Timeline<State>,
  at: number,
  player?: number,
  people?: number,
): boolean {
  const turn = log[at];
  return typeof turn === "string" &&
    (player !== undefined || /[a-z]/i.test(turn.split("/", people).join()));
}

export function actionGameScreen<State>(
  shell: Shell,
  launch: Launch<State>,
  driver: Driver<State>,
  game: ActionGame<State> & { restartItem?(): RestartItem },
): Screen {
  const { room } = launch;
  const isOver = () => driver.outcome() !== "unfinished";
  const { isFinished = isOver } = game;
  const commands = () => gameCommands(shell, launch);
  const signItem = signOffer(shell, launch);
  const challenges = challengesOf(shell, launch);
  let origin = originStats(shell, launch);
  function decorateView(view: PlayView) {
    const own = game.decorateView?.(view);
    const whole = { ...view, ...own, stats: [...own?.stats ?? view.stats, ...origin] };
    return { ...whole, ...challenges.decorateView(whole) };
  }
  function onStored() {
    noteDailyTry(shell, launch);
    origin = originStats(shell, launch);
  }
  const screen = actionScreen(shell, driver, { ...game, decorateView }, {
    pause() {
      const title = () => room?.isTogether() && !isOver() ? "Paused for both" : undefined;
      pauseGame(shell, launch, title, undefined, game.restartItem);
    },
    buttons: () => [commands().mute, commands().help],
    offers: () => [
      signItem(),
      isOver() && launch.game.loadChallengeRules && challenges.shareItem,
      isFinished() && commands().leave,
    ],
    shortcuts: () => room ? [] : [commands().newGame, commands().newGameAtOnce],
  });
  return keepingGame(shell, launch, screen, { isFinished, onStored });
}
