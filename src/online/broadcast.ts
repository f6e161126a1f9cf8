/**
 * The game as watchers get it: the host sends them all one replay, and then the ticks that follow.
 * They can't answer, so the host never waits for one of them.
 */
import * as v from "valibot";
import type { Job } from "../core/job.ts";
import { expectValue, messageOf } from "../core/problem.ts";
import { parseReplay } from "../core/replay/mod.ts";
import type { Rules } from "../core/rules.ts";
import { playTurn, type Timeline } from "../core/timeline.ts";
import { elapsed } from "./elapsed.ts";
import { gather, type Inbox, type Outbox, post, takeDue } from "./pieces.ts";
import { workAt } from "./slices.ts";
import { parseAs } from "./wire.ts";

/**
 * The time between two messages to the watchers, or two pieces of one. Sending this slowly leaves
 * most of what the relay lets the host send for its messages to the guest.
 */
const GAP_MS = 200;
/** However often watchers come and go, the same game is sent again no sooner than this. */
const AGAIN_MS = 1000;

const MESSAGE = v.union([
  /** The turns of the ticks played since the last message. */
  v.array(v.string()),
  /**
   * `isAgain` is set if the game is being sent again for a newcomer. The other watchers can ignore
   * it.
   */
  v.object({ game: v.string(), replay: v.string(), isAgain: v.boolean() }),
]);

type Message = v.InferOutput<typeof MESSAGE>;

export interface Shown {
  timeline: Timeline<unknown>;
  replay(): string;
}

/**
 * Returns a function that sends the watchers what they lack, and returns the milliseconds until it
 * should be called again. `watchers` are the numbers of their sockets.
 */
export function createBroadcast(
  send: (text: string) => void,
  time: () => number,
): (watchers: number[], shown?: Shown) => number | undefined {
  let outbox: Outbox = { waiting: [] };
  let sent: { timeline: Timeline<unknown>; state: unknown; position: number } | undefined;
  /** The watchers who were here when the game was last sent. */
  let served: number[] = [];
  let [postedAt, gamePostedAt] = [-Infinity, -Infinity];
  const since = (moment: number) => elapsed(moment, time());
  const postMessage = (message: Message) => post(outbox, JSON.stringify(message));

  /**
   * The ticks played since the last message. Returns undefined if anything else has happened, such
   * as a move, a takeback, a new stage or a new game, and the whole game must then be sent.
   */
  function newTicks(timeline: Timeline<unknown>): string[] | undefined {
    if (sent?.timeline !== timeline) return undefined;
    if (timeline.rules.pastOf) return sent.state === timeline.state ? [] : undefined;
    const turns = timeline.log.slice(sent.position, timeline.position);
    return turns.every((turn) => typeof turn === "string") ? turns : undefined;
  }

  function postNews(watchers: number[], { timeline, replay }: Shown) {
    const ticks = newTicks(timeline);
    if (ticks?.length) postMessage(ticks);
    if (!ticks || served.length < watchers.length && since(gamePostedAt) >= AGAIN_MS) {
      postMessage({ game: timeline.rules.id, replay: replay(), isAgain: ticks !== undefined });
      served = watchers;
      gamePostedAt = time();
    }
    sent = { timeline, state: timeline.state, position: timeline.position };
    postedAt = time();
  }

  return (watchers, shown) => {
    served = served.filter((socket) => watchers.includes(socket));
    if (watchers.length === 0) {
      outbox = { waiting: [] };
      return sent = undefined;
    }
    if (shown && outbox.waiting.length === 0 && since(postedAt) >= GAP_MS) {
      postNews(watchers, shown);
    }
    takeDue(outbox, time(), GAP_MS).forEach(send);
    return GAP_MS;
  };
}

export interface ReceiverOptions {
  /** Throws unless there is such a game. */
  rulesOf(game: string): Rules<unknown>;
  time(): number;
  /** Takes each game that comes. Later ticks are played onto its timeline. */
  onGame(timeline: Timeline<unknown>, id?: string): void;
}

export interface Receiver {
  /** Why the latest game can't be shown, if it can't. */
  fault?: string;
  receive(text: string): void;
  /**
   * Plays received messages for one slice of time. Returns true if some are left for another call.
   */
  update(): boolean;
}

/**
 * Receives the host's broadcast. A new receiver is needed whenever the host or the watcher
 * reconnects.
 */
export function createReceiver({ rulesOf, time, onGame }: ReceiverOptions): Receiver {
  let inbox: Inbox = { begun: "" };
  const waiting: Message[] = [];
  let timeline: Timeline<unknown> | undefined;
  let job: Job<void> | undefined;

  function* take(message: Message): Job<void> {
    if (Array.isArray(message)) {
      for (const turn of message) if (timeline) playTurn(timeline, turn);
    } else if (!timeline || !message.isAgain) {
      const parsed = yield* parseReplay(rulesOf(message.game), message.replay);
      const replay = expectValue("the host's game", parsed);
      receiver.fault = undefined;
      onGame(timeline = replay.timeline, replay.id);
    }
  }

  function* takeAll(): Job<void> {
    while (waiting.length > 0) {
      yield* take(waiting.shift()!);
      yield 1;
    }
  }

  function guarded(work: () => void) {
    try {
      work();
    } catch (error) {
      receiver.fault = messageOf(error);
      timeline = job = undefined;
      inbox = { begun: "" };
    }
  }

  const receiver: Receiver = {
    receive: (text) =>
      guarded(() => {
        // A watcher who arrives in the middle of a long message gets only its end, which fails to
        // parse and is ignored.
        const message = parseAs(MESSAGE, gather(inbox, text) ?? "");
        if (message) waiting.push(message);
      }),
    update() {
      guarded(() => job = workAt(job ??= takeAll(), time) ? undefined : job);
      return job !== undefined || waiting.length > 0;
    },
  };
  return receiver;
}
