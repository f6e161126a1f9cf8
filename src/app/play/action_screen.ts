/** What the action games share: the clock, the players' hands, pausing and the end of a game. */
import type { Sound } from "../../../assets/sounds.ts";
import { type Clock, takeTicks, TICK_MS, tickFraction } from "../../core/clock.ts";
import { type Button, makeInputs } from "../../core/input.ts";
import type { Viewer } from "../game.ts";
import { type Control, controlOf } from "../keys/bindings.ts";
import { newHands, strike, takeInput } from "../keys/holds.ts";
import type { Stroke } from "../keys/stroke.ts";
import { type Item, type Items, present, type Screen, showItem, soonest } from "../screen.ts";
import { betweenEvents, ignoreKeysBriefly, type Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { gameCommands } from "./commands.ts";
import { sessionKeeper } from "./keeper.ts";
import { showPause } from "./pause.ts";
import { enterResult } from "./results.ts";
import { noteMove, outcomeOf, recordTurn, type Session } from "./session.ts";

/** What makes one action game's screen its own. */
export interface ActionParts<State> {
  viewer: Viewer<State>;
  players: number;
  /** The controls that the game uses. */
  pad: readonly Button[];
  music?: Sound;
  /** Whether nothing is left to play. A won stage with more to come is not finished. */
  finished(): boolean;
  /** What to do now. `press` works a control as if its key were tapped. */
  offers(press: (player: number, button: Button) => void): Items;
  /** Shortcuts that no button shows. */
  secrets?(): Items;
  /** Sees every press, whatever else it does. */
  overhear?(stroke: Stroke): void;
  /** Runs even while the game is paused. */
  update?(): number | undefined;
  /** Additions to what the viewer shows. */
  dress(view: PlayView): Partial<PlayView>;
  /** Set for the editor's test play, which stores nothing, and which this item leaves. */
  trial?: Item;
}

export function actionScreen<State>(
  shell: Shell,
  session: Session<State>,
  parts: ActionParts<State>,
): Screen {
  const { viewer, trial } = parts;
  const clock: Clock = {};
  let hands = freshHands();
  let fraction = 0;
  /** A game that was over when it was loaded has had its result already. */
  let resultDue = false;
  let signing: Item | undefined;

  const unfinished = () => outcomeOf(session) === "unfinished";
  const keeper = trial ? undefined : sessionKeeper(shell, session, parts.finished);
  const commands = () => gameCommands(shell, session);
  const pause = () => showPause(shell, session, { trial });

  const shownButtons = betweenEvents(shell, () => buttons().map(showItem));

  function freshHands() {
    return Array.from({ length: parts.players }, newHands);
  }

  function press(player: number, button: Button) {
    session.opening = "running";
    hands[player].pressed.push(button);
  }

  function offers(): Item[] {
    if (trial) return present(parts.offers(press));
    return present([...parts.offers(press), signing, parts.finished() && commands().leave]);
  }

  function buttons(): Item[] {
    const { mute, help } = commands();
    return present([
      { label: "Pause", keys: ["p", "Escape", "Pause"], run: pause },
      trial,
      mute,
      help,
    ]);
  }

  /** Once play has stopped, respawn restarts; and a pad, having no Enter, goes on with fire. */
  function takeOffer({ phase, pad }: Stroke, control: Control): boolean {
    const takes = control === "respawn" && parts.finished() || control === "fire" && pad;
    if (takes && phase === "down") offers()[0]?.run(1);
    // Any other key may be an offer's shortcut. A pad's would be taken for Enter or Escape.
    return Boolean(takes || pad);
  }

  function tick() {
    if (unfinished()) {
      const inputs = hands.map((it) => takeInput(it, shell.now));
      const turn = makeInputs(inputs);
      if (inputs.some((it) => it.held.length + it.pressed.length > 0)) noteMove(session);
      recordTurn(session, turn, viewer.advance(session.state, turn));
      if (!unfinished()) {
        resultDue = session.moved && !trial;
        hands = freshHands();
        ignoreKeysBriefly(shell);
      }
    }
    return viewer.animate(session.state) || unfinished();
  }

  function run(onTop: boolean): number | undefined {
    if (session.opening === "paused") {
      session.opening = "running";
      pause();
    } else if (onTop && (session.opening === "running" || !unfinished())) {
      let moving = true;
      for (let due = takeTicks(clock, shell.now); due > 0; due--) moving = tick();
      fraction = moving ? tickFraction(clock, shell.now) : 0;
      if (moving) return clock.last! + TICK_MS;
    }
    clock.last = undefined;
  }

  const screen: Screen = {
    ...keeper,
    items() {
      const { newGame, newGameAtOnce } = commands();
      const restarts = trial ? [] : [newGame, newGameAtOnce];
      return [...offers(), ...buttons(), ...restarts, ...present(parts.secrets?.() ?? [])];
    },
    play() {
      const view: PlayView = {
        ...viewer.show(session.state, fraction),
        offers: offers().map(showItem),
        commands: shownButtons(),
        pad: parts.pad,
      };
      if (session.opening === "ready" && unfinished()) view.message = "Move or fire to go on.";
      return Object.assign(view, parts.dress(view));
    },
    key(stroke) {
      if (stroke.phase === "down") parts.overhear?.(stroke);
      const found = controlOf(shell.settings.keys, stroke);
      if (!found) return false;
      if (!unfinished()) return takeOffer(stroke, found.control);
      if (stroke.phase === "down") session.opening = "running";
      const cruise = !stroke.pad && (shell.settings.cruise || parts.players > 1 && !!stroke.typed);
      strike(
        hands[Math.min(found.player, parts.players - 1)],
        found.control,
        stroke,
        shell.now,
        cruise,
      );
      return true;
    },
    update(onTop) {
      const wake = soonest(parts.update?.(), run(onTop));
      if (!parts.finished()) signing = undefined;
      else if (resultDue) [resultDue, signing] = [false, enterResult(shell, session)];
      return wake;
    },
    music: () => unfinished() && session.opening === "running" ? parts.music : undefined,
    blur: () => hands = freshHands(),
    hide() {
      if (shell.stack.at(-1) === screen && unfinished()) pause();
      keeper?.hide();
    },
  };
  return screen;
}
