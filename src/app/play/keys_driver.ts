/** Play at this device: keys become turns at each tick, or run the game backward. */
import { type Input, makeInputs } from "../../core/input.ts";
import { messageOf } from "../../core/problem.ts";
import type { GameEvent, Turn } from "../../core/rules.ts";
import { playTurn } from "../../core/timeline.ts";
import { mark, type Playthrough } from "../files/playthrough.ts";
import { keysFor } from "../menus/help.ts";
import { FULL_SPEED } from "../settings.ts";
import type { Shell } from "../shell.ts";
import type { SteeredDriver } from "./driver.ts";
import type { Opening } from "./game.ts";
import type { Presenter } from "./presenter.ts";
import { canRewind, pressRewind, type Rewind, speedOf, stepBack } from "./rewind.ts";
import { createSteering } from "./steering.ts";

/** The part of a `Launch` that a driver needs. The editor's test play has no more than this. */
export interface Driven<State> {
  playthrough: Pick<Playthrough<State>, "timeline" | "marks">;
  opening: Opening;
}

export interface KeysOptions<State> {
  presenter: Presenter<State>;
  /** The players whom people steer. */
  players: number[];
  /** The computer, if it plays the remaining player. The game waits for it to load. */
  computer?: Promise<(state: State) => Input>;
  allowsRewind?: boolean;
  onEvents?(events: GameEvent[]): void;
  /**
   * Whether these events are followed by "Ready". A game that has this also starts with "Ready".
   */
  needsReadyAfter?(events: GameEvent[]): boolean;
}

/** How long the clock holds for "Ready". Only at a game's start does a key cut it short. */
const READY_TICKS = { start: 120, later: 90 };

/** A rewind, or a tick at a slower speed, marks the game as assisted. */
export function keysDriver<State>(
  shell: Shell,
  { playthrough, opening }: Driven<State>,
  { presenter, players, allowsRewind = true, ...options }: KeysOptions<State>,
): SteeredDriver<State> {
  const { timeline } = playthrough;
  const steering = createSteering(shell, players, opening);
  let rewind: Rewind | undefined;
  let computers: ((state: State) => Input)[] | undefined = options.computer ? undefined : [];
  let fault: string | undefined;
  options.computer?.then((it) => computers = [it], (error) => fault = messageOf(error))
    .finally(shell.ports.wake);
  const standing = () => timeline.rules.standing(timeline.state);
  const isRunning = () => !!computers && steering.isReady && standing().outcome === "unfinished";
  if (options.needsReadyAfter && standing().ticks === 0) {
    steering.countdown = { ticks: READY_TICKS.start, endsAtKey: true };
  }

  function play(turn: Turn) {
    const events = playTurn(timeline, turn);
    presenter.watch(timeline.state, events);
    options.onEvents?.(events);
    if (options.needsReadyAfter?.(events)) steering.countdown = { ticks: READY_TICKS.later };
  }

  return {
    presenter,
    steering,
    isRunning,
    state: () => timeline.state,
    speed: () => shell.settings.speed / FULL_SPEED,
    outcome: () => standing().outcome,
    update() {
      if (steering.isReady) rewind = undefined;
    },
    tick() {
      if (rewind && (shell.now > rewind.until || !canRewind(timeline))) rewind = undefined;
      if (rewind) {
        stepBack(rewind, timeline);
        presenter.watch(timeline.state, []);
      }
      const inputs = isRunning() && steering.takeInputs();
      if (inputs && shell.settings.speed < FULL_SPEED) mark(playthrough, "assisted");
      if (inputs) play(makeInputs([...inputs, ...computers!.map((it) => it(timeline.state))]));
      return isRunning() || rewind !== undefined;
    },
    playCommand(command) {
      rewind = undefined;
      play(command);
      steering.isReady ||= timeline.rules.isStageStart(timeline.state);
    },
    pressRewind(press) {
      const next = allowsRewind && canRewind(timeline)
        ? pressRewind(rewind, press, shell.now)
        : undefined;
      if (next && !rewind) {
        mark(playthrough, "assisted");
        presenter.reset();
        steering.release();
        steering.isReady = false;
        steering.countdown = { ticks: 0 };
      }
      rewind = next;
      return true;
    },
    releaseKeys() {
      steering.release();
      rewind = undefined;
    },
    decorateView: ({ message }) => ({
      message: rewind ? `◂◂ Rewinding at ${speedOf(rewind)}×` : fault ?? message,
      rewind: allowsRewind ? { hint: keysFor(shell, ["rewind"], 0), on: !!rewind } : undefined,
    }),
  };
}
