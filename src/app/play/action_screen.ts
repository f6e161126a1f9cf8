/** Playing an action game: keys become turns at each tick, or run the game backward. */
import type { Sound } from "../../../assets/sounds.ts";
import { type Clock, runClock, stopClock, tickFraction } from "../../core/clock.ts";
import { type Button, makeInputs } from "../../core/input.ts";
import type { GameEvent, Turn } from "../../core/rules.ts";
import { playTurn, type Timeline } from "../../core/timeline.ts";
import type { KeyPress } from "../events.ts";
import { controlOf } from "../keys/bindings.ts";
import { letterOf } from "../keys/key_press.ts";
import { showItem } from "../keys/shortcuts.ts";
import { keysFor } from "../menus/help.ts";
import { type Item, type Items, present, type Screen } from "../screen.ts";
import type { Control } from "../settings.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import type { Opening } from "./game.ts";
import { PAUSE_KEYS } from "./pause.ts";
import type { Presenter } from "./presenter.ts";
import { guardResult, type ResultGuard, takeKeyAtResult } from "./result_guard.ts";
import { canRewind, pressRewind, type Rewind, speedOf, stepBack } from "./rewind.ts";
import { createSteering } from "./steering.ts";

/** What makes one action game's screen its own. */
export interface ActionGame<State> {
  presenter: Presenter<State>;
  players: number;
  /** The controls that the game uses. */
  pad: readonly Button[];
  music?: Sound;
  /** Whether nothing is left to play. A won stage with more to come is not finished. */
  isFinished(): boolean;
  /** What the player most likely wants now. `tap` works a control as if its key were tapped. */
  offers(tap: (player: number, button: Button) => void): Items;
  /** Shortcuts that no button shows. */
  shortcuts?(): Items;
  /** Sees every key that goes down, whatever else it does. */
  onAnyKey?(press: KeyPress): void;
  onEvents?(events: GameEvent[]): void;
  /** For a game that gives a player time to get ready: whether it does after these events. */
  needsReadyAfter?(events: GameEvent[]): boolean;
  /** Additions to what the presenter shows. */
  decorateView(view: PlayView): Partial<PlayView>;
}

/** What differs between a game that is kept and the editor's test play. */
export interface ActionSetting<State> {
  timeline: Timeline<State>;
  opening: Opening;
  pause(): void;
  /** The buttons that follow Pause. */
  buttons(): Items;
  /** A rewind is about to take play back. */
  onRewind?(): void;
}

export interface ActionScreen extends Screen {
  /** Plays a turn that is no tick, such as the next stage. */
  playCommand(command: Turn): void;
}

export const READY = "Ready";
/** How long the clock holds for "Ready". Only at a game's start does a key cut it short. */
const READY_TICKS = { start: 120, later: 90 };

export function actionScreen<State>(
  shell: Shell,
  game: ActionGame<State>,
  setting: ActionSetting<State>,
): ActionScreen {
  const { presenter } = game;
  const { timeline, pause } = setting;
  const clock: Clock = {};
  let { opening } = setting;
  const steering = createSteering(shell, game.players);
  let rewind: Rewind | undefined;
  let guard: ResultGuard = { until: 0 };
  const isAtStart = () => timeline.rules.standing(timeline.state).ticks === 0;
  let readyTicks = game.needsReadyAfter && isAtStart() ? READY_TICKS.start : 0;

  const outcome = () => timeline.rules.standing(timeline.state).outcome;
  const inPlay = () => outcome() === "unfinished";
  const isRunning = () => opening === "running" && inPlay();
  const offers = () => present(game.offers(tap));

  function goOn() {
    opening = "running";
    rewind = undefined;
    if (isAtStart()) readyTicks = 0;
  }

  function tap(player: number, button: Button) {
    goOn();
    steering.tap(player, button);
  }

  function buttons(): Item[] {
    const pauseItem = { label: "Pause", keys: PAUSE_KEYS, opens: "pause", run: pause };
    return present([pauseItem, inPlay() && steering.cruise.item(), ...setting.buttons()]);
  }

  function play(turn: Turn) {
    const wasInPlay = inPlay();
    const events = playTurn(timeline, turn);
    presenter.watch(timeline.state, events);
    game.onEvents?.(events);
    if (game.needsReadyAfter?.(events)) readyTicks = READY_TICKS.later;
    if (!wasInPlay || inPlay()) return;
    steering.release();
    guard = guardResult(shell.now);
  }

  function tick(): boolean {
    if (rewind && (shell.now > rewind.until || !canRewind(timeline))) rewind = undefined;
    if (rewind) {
      stepBack(rewind, timeline);
      presenter.watch(timeline.state, []);
    } else if (isRunning() && readyTicks > 0) {
      readyTicks--;
      // Taps are dropped, so that they don't all count at once afterwards. Held keys stay held.
      steering.takeInputs();
    } else if (isRunning()) {
      play(makeInputs(steering.takeInputs()));
    }
    return presenter.animate(timeline.state) || isRunning() || rewind !== undefined;
  }

  function takeRewindKey(press: KeyPress) {
    const next = canRewind(timeline) ? pressRewind(rewind, press, shell.now) : undefined;
    if (next && !rewind) {
      setting.onRewind?.();
      presenter.reset();
      steering.release();
      opening = "waiting";
      readyTicks = 0;
    }
    rewind = next;
  }

  function takePlayKey(press: KeyPress, player: number, control: Exclude<Control, "rewind">) {
    if (press.phase === "down") goOn();
    steering.press(press, player, control);
  }

  function prompt(): string | undefined {
    if (rewind) return `◂◂ Rewinding at ${speedOf(rewind)}×`;
    if (!inPlay()) return undefined;
    if (opening === "waiting") return "Move or fire to go on.";
    return readyTicks > 0 ? READY : steering.cruise.message();
  }

  const screen: ActionScreen = {
    playCommand(command) {
      rewind = undefined;
      play(command);
      if (timeline.rules.isStageStart(timeline.state)) goOn();
    },
    items: () => [...offers(), ...buttons(), ...present(game.shortcuts?.() ?? [])],
    play() {
      const display = presenter.show(timeline.state, tickFraction(clock, shell.now));
      const view: PlayView = {
        ...display,
        message: prompt() ?? display.message,
        offers: offers().map(showItem),
        commands: buttons().map(showItem),
        pad: game.pad,
        rewind: { hint: keysFor(shell, ["rewind"], 0), on: rewind !== undefined },
      };
      return { ...view, ...game.decorateView(view) };
    },
    key(press) {
      if (press.phase === "down") game.onAnyKey?.(press);
      const found = controlOf(shell.settings.keys, press);
      // With no releases, a held P's first repeat looks like a second press, and has just resumed.
      if (!found && press.typed && press.phase === "repeat" && letterOf(press) === "p") pause();
      if (!found) return false;
      if (found.control === "rewind") takeRewindKey(press);
      else if (inPlay()) takePlayKey(press, found.player, found.control);
      else {
        const result = { guard, isFinal: game.isFinished(), offer: offers()[0] };
        return takeKeyAtResult(result, press, found.control, shell.now);
      }
      return true;
    },
    lostAt: () => outcome() === "lost" ? guard.shownAt : undefined,
    update: (onTop) => onTop ? runClock(clock, shell.now, tick) : stopClock(clock),
    music: () => isRunning() ? game.music : undefined,
    releaseKeys() {
      steering.release();
      rewind = undefined;
    },
    hide() {
      if (shell.stack.at(-1) === screen && inPlay()) pause();
    },
  };
  return screen;
}
