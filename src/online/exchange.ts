/** The traffic of a rollback game: inputs go out and come in, and hashes and clocks are compared. */
import { TICKS_PER_SECOND } from "../core/clock.ts";
import { type Input, makeInputs, MAX_BUTTONS } from "../core/input.ts";
import type { GameEvent } from "../core/rules.ts";
import { hashState } from "../core/save.ts";
import type { Timeline } from "../core/timeline.ts";
import { type Guessed, takeFreshEvents } from "./fresh_events.ts";
import type { MessageOf, PlayerIndex, PlayMessage } from "./messages.ts";
import {
  confirmTick,
  isOver,
  leadOf,
  newRollback,
  predict,
  rebase,
  WINDOW_TICKS,
} from "./rollback.ts";

/**
 * A changed input is sent at once. An unchanged input may be held back for this many ticks, since
 * the partner will guess it correctly.
 */
const UNSENT_TICKS = 3;
const HASH_TICKS = TICKS_PER_SECOND;
/** An honest partner is never more than a hash or two ahead. */
const MAX_UNCOMPARED = 8;
/** The weight of each tick in the average lead. */
const LEAD_WEIGHT = 0.05;
/** A side that is this many ticks ahead of the other slows down. */
const AHEAD_TICKS = 1;
/** The side that is ahead lengthens each tick by this much, which is too little to feel. */
const EASING_MS = 1;

export interface ExchangeOptions {
  player: PlayerIndex;
  send(message: PlayMessage): void;
  onMismatch(): void;
}

export interface Exchange<State> {
  /** Whether play is as far ahead of the partner's inputs as it may go. */
  isStalled(): boolean;
  /** Plays this side's next tick. */
  play(input: Input): void;
  /** Takes the partner's inputs or hash. Throws if the partner is further ahead than is allowed. */
  receive(message: MessageOf<"inputs" | "hash">): void;
  /**
   * Confirms every tick that it can. Returns the state to show, and the events that have not been
   * shown yet.
   */
  advance(): { state: State; events: GameEvent[] };
  /** Sends any inputs that are being held back. */
  flush(): void;
  /** How much longer than usual to make this tick, so that the two clocks keep in step. */
  easingMs(): number;
  /** Goes on from a timeline that both sides now have. */
  restart(timeline: Timeline<State>): void;
}

export function createExchange<State>(
  timeline: Timeline<State>,
  { player, send, onMismatch }: ExchangeOptions,
): Exchange<State> {
  const rollback = newRollback(timeline, player);
  const guessed: Guessed[] = [];
  const lead = { own: 0, partners: 0 };
  /** Each side's hashes of the state, by position in the timeline, kept until they are compared. */
  const hashes = { own: new Map<number, string>(), partners: new Map<number, string>() };
  let unsent: string[] = [];
  let latest = "-";
  let ticksPlayed = 0;

  function flush() {
    if (unsent.length > 0) send({ type: "inputs", lead: Math.round(lead.own), inputs: unsent });
    unsent = [];
  }

  /**
   * Sends a hash once a second, and at the game's end. Without that last hash, a side whose game
   * ended by a mismatch would fall silent and the mismatch would go unnoticed.
   */
  function hashIfDue() {
    const { confirmed } = rollback;
    if (confirmed.position % HASH_TICKS !== 0 && !isOver(confirmed)) return;
    const hash = hashState(confirmed.rules, confirmed.state);
    hashes.own.set(confirmed.position, hash);
    flush();
    send({ type: "hash", at: confirmed.position, hash });
  }

  function compareHashes() {
    const { confirmed } = rollback;
    for (const [at, hash] of hashes.partners) {
      if (at > confirmed.position && !isOver(confirmed)) continue;
      const isSame = hashes.own.get(at) === hash;
      hashes.own.delete(at);
      hashes.partners.delete(at);
      if (!isSame) return onMismatch();
    }
  }

  return {
    flush,
    isStalled: () => leadOf(rollback) >= WINDOW_TICKS,
    easingMs: () => (lead.own - lead.partners) / 2 > AHEAD_TICKS ? EASING_MS : 0,

    play({ held, pressed }) {
      // No player presses more buttons than this in one tick, so any more are dropped.
      const input = makeInputs([{
        held: held.slice(-MAX_BUTTONS),
        pressed: pressed.slice(0, MAX_BUTTONS),
      }]);
      rollback.own.push(input);
      unsent.push(input);
      ticksPlayed++;
      lead.own += (leadOf(rollback) - lead.own) * LEAD_WEIGHT;
      if (input !== latest || unsent.length >= UNSENT_TICKS) flush();
      latest = input;
    },

    receive(message) {
      if (message.type === "hash") hashes.partners.set(message.at, message.hash);
      else if (!isOver(rollback.confirmed)) {
        rollback.partners = rollback.partners.concat(message.inputs);
        lead.partners = message.lead;
      }
      if (-leadOf(rollback) > WINDOW_TICKS || hashes.partners.size > MAX_UNCOMPARED) {
        throw new Error("it played further ahead than it may");
      }
    },

    advance() {
      const confirmed: GameEvent[] = [];
      for (let events; (events = confirmTick(rollback));) {
        confirmed.push(...events);
        hashIfDue();
      }
      compareHashes();
      const { state, events: predicted } = predict(rollback);
      return { state, events: takeFreshEvents(guessed, { confirmed, predicted }, ticksPlayed) };
    },

    restart(timeline) {
      rebase(rollback, timeline);
      hashes.own.clear();
      hashes.partners.clear();
      unsent = [...rollback.own];
      flush();
    },
  };
}
