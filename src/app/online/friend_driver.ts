/** Play with a friend elsewhere, through rollback. It runs only while both are ready. */
import type { Clock } from "../../core/clock.ts";
import { loadCommand, playTurn } from "../../core/timeline.ts";
import { isFinal } from "../../online/connection.ts";
import { createExchange } from "../../online/exchange.ts";
import type { PlayMessage } from "../../online/messages.ts";
import type { SteeredDriver } from "../play/driver.ts";
import type { Launch } from "../play/game.ts";
import type { Presenter } from "../play/presenter.ts";
import { createSteering } from "../play/steering.ts";
import type { Shell } from "../shell.ts";
import { capital } from "../words.ts";
import type { Room } from "./room.ts";
import { connectionMessage, friendOf } from "./words.ts";

/** How long both have to get ready when play goes on in mid-stage. */
const READY_TICKS = 120;
/**
 * A stall shorter than this gets no message, since it would be over before the message could be
 * read.
 */
const NOTICED_STALL_TICKS = 6;
/**
 * A stall longer than this is followed by "Ready". That pause stalls the partner in turn, so this
 * must be longer than `READY_TICKS`.
 */
const LONG_STALL_TICKS = 2 * READY_TICKS;
/**
 * The most repairs that go into the log. Each adds a whole state to the replay, and a guest could
 * ask for any number.
 */
const LOGGED_REPAIRS = 20;

export interface FriendDriver<State> extends SteeredDriver<State> {
  onInStep(): void;
  /** It throws if the message makes no sense. */
  receive(message: PlayMessage): void;
}

export function friendDriver<State>(
  shell: Shell,
  room: Room,
  { game: { rules }, playthrough, opening }: Launch<State>,
  presenter: Presenter<State>,
): FriendDriver<State> {
  const { session, seat: { player, role } } = room;
  const steering = createSteering(shell, [player], opening);
  const exchange = createExchange(playthrough.timeline, { player, send: session.send, onMismatch });
  let shown = playthrough.timeline.state;
  let repairs = 0;
  let stalledTicks = 0;

  const outcome = () => rules.standing(playthrough.timeline.state).outcome;
  const inPlay = () => outcome() === "unfinished";
  const isRunning = () => inPlay() && steering.isReady && session.partner?.stance === "ready";

  /** The host's state goes into the log, so that the replay is true whichever side went astray. */
  function onMismatch() {
    if (role === "guest") return session.send({ type: "mismatch" });
    const { timeline } = playthrough;
    if (++repairs <= LOGGED_REPAIRS) playTurn(timeline, loadCommand(rules.copy(timeline.state)));
    session.shareGame(true);
  }

  function catchUp() {
    const { state, events } = exchange.advance();
    presenter.watch(shown = state, events);
  }

  function playTick(clock: Clock) {
    if (exchange.isStalled()) {
      exchange.flush();
      if (++stalledTicks > LONG_STALL_TICKS) steering.countdown = { ticks: READY_TICKS };
      return;
    }
    stalledTicks = 0;
    const inputs = steering.takeInputs();
    if (!inputs) return;
    exchange.play(inputs[0]);
    clock.last! += exchange.easingMs();
  }

  function hold() {
    steering.takeInputs();
    // A stage begins with a count of its own.
    steering.countdown = { ticks: rules.isStageStart(shown) ? 0 : READY_TICKS };
    stalledTicks = 0;
    exchange.flush();
  }

  function onInStep() {
    exchange.restart(playthrough.timeline);
    catchUp();
    hold();
  }

  /** Why the friend holds up the game, if they do. */
  function holdUp(): string | undefined {
    if (!inPlay() || !steering.isReady) return undefined;
    const friend = friendOf(room.seat);
    if (session.partner?.stance === "paused") return `${capital(friend)} has paused.`;
    if (!isRunning()) return `Waiting for ${friend} to be ready…`;
    if (stalledTicks > NOTICED_STALL_TICKS) return `Waiting for ${friend}'s moves to arrive…`;
  }

  const readyItem = { label: "I'm ready", keys: ["Enter"], run: () => steering.isReady = true };
  return {
    presenter,
    steering,
    outcome,
    isRunning,
    onInStep,
    state: () => shown,
    releaseKeys: steering.release,
    // Two windows side by side are one way to play, and only one of them has the focus.
    needsPause: (isInSight) => !isInSight && steering.isReady,
    offers: () => [inPlay() && !steering.isReady && !isFinal(room.connection.failure) && readyItem],
    update(onTop) {
      if (!onTop || !isRunning()) hold();
    },
    tick(clock) {
      if (isRunning()) playTick(clock);
      // Out of step, the host's timeline must stay as it was sent.
      if (session.isInStep) catchUp();
      return isRunning();
    },
    playCommand(command) {
      playTurn(playthrough.timeline, command);
      onInStep();
    },
    receive(message) {
      if (message.type === "inputs" || message.type === "hash") exchange.receive(message);
      else if (message.type !== "mismatch") throw new Error("that is no message of this game");
      else if (role === "host") onMismatch();
    },
    decorateView: ({ message }) => ({
      message: connectionMessage(room) ?? holdUp() ?? message,
    }),
  };
}
