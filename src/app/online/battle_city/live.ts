/** Battle City in motion between two devices: the clock, the exchange of inputs, and what is shown. */
import { type Clock, runClock, stopClock, tickFraction } from "../../../core/clock.ts";
import type { Turn } from "../../../core/rules.ts";
import { loadCommand, playTurn } from "../../../core/timeline.ts";
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import { createExchange } from "../../../online/exchange.ts";
import type { MessageOf } from "../../../online/messages.ts";
import { battleCityPresenter } from "../../battle_city/presenter.ts";
import type { Launch } from "../../play/game.ts";
import { presenterOptions } from "../../play/presenter.ts";
import type { Steering } from "../../play/steering.ts";
import type { Shell } from "../../shell.ts";
import type { Display } from "../../view.ts";
import type { Room } from "../room.ts";

/** A tank that a correction moves by up to this many cells glides there. */
const GLIDE_REACH = 16;
/** How long both have to get ready when play goes on in mid-stage. */
const READY_TICKS = 120;
/** A shorter stall is over before it could be read of. */
const NOTICED_STALL_TICKS = 6;
/** A longer one is followed by "Ready". That holds up the partner too, so this must be longer. */
const LONG_STALL_TICKS = 2 * READY_TICKS;
/** Each adds a whole state to the replay, and a guest can ask for any number. */
const LOGGED_REPAIRS = 20;

export interface LiveGame {
  /** The state on the screen, which runs ahead of the confirmed one. */
  state: BattleCityState;
  /** Why no tick is being played, though both players are ready. */
  holdUp(): "ready" | "stall" | undefined;
  /** Moves time on, and says when it next needs to. Ticks are played only if `isRunning`. */
  run(isRunning: () => boolean): number | undefined;
  stop(): undefined;
  show(): Display;
  /** Plays a turn that is no tick, on a confirmed state that both sides have. */
  playCommand(command: Turn): void;
  onInStep(): void;
  receive(message: MessageOf<"inputs" | "hash" | "mismatch">): void;
}

export function createLiveGame(
  shell: Shell,
  { session, seat }: Room,
  { game: { rules }, playthrough }: Launch<BattleCityState>,
  steering: Steering,
): LiveGame {
  const presenter = battleCityPresenter(presenterOptions(shell), GLIDE_REACH);
  const clock: Clock = {};
  const exchange = createExchange(playthrough.timeline, {
    player: seat.player,
    send: session.send,
    onMismatch,
  });
  let repairs = 0;
  let readyTicks = 0;
  let stalledTicks = 0;

  /** The host's state goes into the log, so that the replay is true whichever side went astray. */
  function onMismatch() {
    if (seat.role === "guest") return session.send({ type: "mismatch" });
    const { timeline } = playthrough;
    if (++repairs <= LOGGED_REPAIRS) playTurn(timeline, loadCommand(rules.copy(timeline.state)));
    session.shareGame(true);
  }

  function catchUp() {
    const { state, events } = exchange.advance();
    live.state = state;
    presenter.watch(state, events);
  }

  function playTick() {
    if (exchange.isStalled()) {
      exchange.flush();
      if (++stalledTicks > LONG_STALL_TICKS) readyTicks = READY_TICKS;
    } else if (readyTicks > 0) {
      stalledTicks = 0;
      readyTicks--;
      steering.takeInputs();
    } else {
      stalledTicks = 0;
      exchange.play(steering.takeInputs()[0]);
      clock.last! += exchange.easingMs();
    }
  }

  function hold() {
    // A stage begins with a count of its own.
    readyTicks = rules.isStageStart(live.state) ? 0 : READY_TICKS;
    stalledTicks = 0;
    steering.takeInputs();
    exchange.flush();
  }

  const live: LiveGame = {
    state: playthrough.timeline.state,
    holdUp: () =>
      stalledTicks > NOTICED_STALL_TICKS ? "stall" : readyTicks > 0 ? "ready" : undefined,
    run(isRunning) {
      if (!isRunning()) hold();
      return runClock(clock, shell.now, () => {
        if (isRunning()) playTick();
        // Out of step, the host's timeline must stay as it was sent.
        if (session.isInStep) catchUp();
        return presenter.animate(live.state) || isRunning();
      });
    },
    stop() {
      hold();
      return stopClock(clock);
    },
    show: () => presenter.show(live.state, tickFraction(clock, shell.now)),
    playCommand(command) {
      playTurn(playthrough.timeline, command);
      live.onInStep();
    },
    onInStep() {
      exchange.restart(playthrough.timeline);
      catchUp();
      hold();
    },
    receive(message) {
      if (message.type !== "mismatch") exchange.receive(message);
      else if (seat.role === "host") onMismatch();
    },
  };
  return live;
}
