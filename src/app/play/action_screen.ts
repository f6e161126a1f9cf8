/**
 * The one screen for a game that runs on a clock. Its turns come from a driver: the keys, a friend
 * elsewhere, or the log of a replay or a bot.
 */
import type { Sound } from "../../../assets/sounds.ts";
import { type Clock, runClock, stopClock, tickFraction } from "../../core/clock.ts";
import type { Button, Input } from "../../core/input.ts";
import type { KeyPress } from "../events.ts";
import { controlOf } from "../keys/bindings.ts";
import { letterOf } from "../keys/key_press.ts";
import { showItem } from "../keys/shortcuts.ts";
import { type Items, present, type Screen, soonest } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import type { Driver } from "./driver.ts";
import { PAUSE_KEYS } from "./pause.ts";
import { guardResult, type ResultGuard, takeKeyAtResult } from "./result_guard.ts";

/** What makes one game's screen its own. */
export interface ActionGame<State> {
  /** The controls that the game uses. */
  pad?: readonly Button[];
  music?(state: State): Sound;
  /** Whether a player has been destroyed, and comes back when they ask to. */
  awaitsRespawn?(state: State, player: number): boolean;
  /** Whether automatic fire must hold off, given the player's other keys in this tick. */
  isRiskyShot?(state: State, player: number, input: Input): boolean;
  /**
   * Whether nothing is left to play. By default any result ends the game. Give this if a won stage
   * may have more to come.
   */
  isFinished?(): boolean;
  /**
   * Buttons for what the player most likely wants now. At a result, a pad's button chooses the
   * first.
   */
  offers?(): Items;
  /** Shortcuts that no button shows. */
  shortcuts?(): Items;
  /** Sees every key that goes down, whatever else it does. */
  onAnyKey?(press: KeyPress): void;
  /** Additions to what the presenter and the driver show. */
  decorateView?(view: PlayView): Partial<PlayView>;
  /** Runs after the ticks that were due, and says when it next needs to. */
  update?: Screen["update"];
}

/**
 * The menus and buttons that differ between a stored game, a game online, a test play and a replay.
 */
export interface ActionMenus {
  pause(): void;
  /** Buttons beside the game. If somebody is steering, they come after Pause. */
  buttons(): Items;
  /** Offers that come after the game's own offers. */
  offers?(): Items;
  shortcuts?(): Items;
}

export const READY = "Ready";

/** Fire that comes sooner than this after a player is destroyed was meant as a shot. */
const LAST_SHOT_MS = 300;

export function actionScreen<State>(
  shell: Shell,
  driver: Driver<State>,
  game: ActionGame<State>,
  menus: ActionMenus,
): Screen {
  const { presenter, steering } = driver;
  const clock: Clock = {};
  /** The part of a tick that a slow speed has yet to play. */
  let owed = 0;
  /**
   * Whether more ticks are coming. If not, the scene is drawn at its tick, with nothing part way to
   * the next.
   */
  let isDriving = false;
  let guard: ResultGuard = { until: 0 };
  const inPlay = () => driver.outcome() === "unfinished";
  let wasInPlay = inPlay();
  /** For each player who is steered here, since when they have been waiting to respawn. */
  let downSince: (number | undefined)[] = [];
  if (steering) {
    steering.isRiskyShot = (player, input) => !!game.isRiskyShot?.(driver.state(), player, input);
  }

  const speed = () => driver.speed?.() ?? 1;
  const offers = () => present([driver, game, menus].flatMap((it) => it.offers?.() ?? []));
  const pauseItem = { label: "Pause", keys: PAUSE_KEYS, opens: "pause", run: menus.pause };
  const buttons = () =>
    present([steering && pauseItem, inPlay() && steering?.cruise.item(), ...menus.buttons()]);

  function tick(): boolean {
    let isMoving = true;
    for (owed += speed(); owed >= 1; owed--) {
      isDriving = driver.tick(clock);
      isMoving = presenter.animate(driver.state()) || isDriving;
    }
    return isMoving;
  }

  function prompt(): string | undefined {
    if (!steering || !inPlay()) return undefined;
    if (!steering.isReady) return "Move or fire to go on.";
    return steering.countdown.ticks > 0 ? READY : steering.cruise.message();
  }

  function takeKey(press: KeyPress): boolean {
    if (!steering) return false;
    if (press.phase === "down") game.onAnyKey?.(press);
    const found = controlOf(shell.settings.keys, press);
    // In a terminal with no releases, a held P's first repeat looks like a second press, and so
    // resumes the game. Its later repeats pause it again.
    if (!found && press.typed && press.phase === "repeat" && letterOf(press) === "p") menus.pause();
    if (!found) return false;
    if (found.control === "rewind") return driver.pressRewind?.(press) ?? false;
    if (!inPlay()) {
      const [offer] = present(game.offers?.() ?? []);
      const result = { guard, isFinal: game.isFinished?.() ?? true, offer };
      return takeKeyAtResult(result, press, found.control, shell.now);
    }
    const keys = Math.min(found.player, steering.players.length - 1);
    const asksToRespawn = found.control === "fire" && press.phase === "down" &&
      shell.now - (downSince[keys] ?? Infinity) >= LAST_SHOT_MS;
    if (asksToRespawn) steering.tap(keys, "respawn");
    else steering.press(press, found.player, found.control);
    return true;
  }

  const screen: Screen = {
    items: () =>
      present([...offers(), ...buttons(), ...[menus, game].flatMap((it) => it.shortcuts?.())]),
    play() {
      const fraction = Math.min(1, owed + tickFraction(clock, shell.now) * speed());
      const display = presenter.show(driver.state(), isDriving ? fraction : 0);
      const view: PlayView = {
        ...display,
        message: prompt() ?? display.message,
        offers: offers().map(showItem),
        commands: buttons().map(showItem),
        pad: game.pad,
      };
      Object.assign(view, driver.decorateView(view));
      return { ...view, ...game.decorateView?.(view) };
    },
    key: takeKey,
    result() {
      if (inPlay() || guard.shownAt === undefined) return undefined;
      return { shownAt: guard.shownAt, isLoss: driver.outcome() === "lost" };
    },
    update(onTop) {
      driver.update?.(onTop);
      const wake = onTop && speed() > 0 ? runClock(clock, shell.now, tick) : stopClock(clock);
      if (wasInPlay && !inPlay()) {
        steering?.release();
        guard = guardResult(shell.now);
      }
      wasInPlay = inPlay();
      downSince = (steering?.players ?? []).map((player, keys) =>
        game.awaitsRespawn?.(driver.state(), player) ? downSince[keys] ?? shell.now : undefined
      );
      return soonest(wake, game.update?.(onTop));
    },
    music: () => driver.isRunning() ? game.music?.(driver.state()) : undefined,
    releaseKeys: driver.releaseKeys,
    hide(isInSight) {
      const needsPause = driver.needsPause?.(isInSight) ?? true;
      if (needsPause && (!steering || shell.stack.at(-1) === screen && inPlay())) menus.pause();
    },
  };
  return screen;
}
