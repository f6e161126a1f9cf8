/**
 * An action game for two, of which each runs a copy. A tick is confirmed once both inputs for it are
 * here, and only then enters the game's timeline. What is shown runs ahead of that, on the player's
 * own inputs and a guess at the partner's. It is played afresh from the confirmed state each time,
 * which costs microseconds, so a wrong guess needs no path of its own.
 */
import { TICKS_PER_SECOND } from "../core/clock.ts";
import type { GameEvent } from "../core/rules.ts";
import { newTimeline, playTurn, type Timeline } from "../core/timeline.ts";
import type { PlayerIndex } from "./messages.ts";

/** How far play may run ahead of the partner's inputs. Past that, it waits. */
export const WINDOW_TICKS = TICKS_PER_SECOND / 2;

export interface Rollback<State> {
  confirmed: Timeline<State>;
  player: PlayerIndex;
  /** Each side's inputs for the ticks after the confirmed ones. */
  own: string[];
  partners: string[];
  /** The partner is expected to go on holding the same buttons, and to press none. */
  guess: string;
}

export function newRollback<State>(
  confirmed: Timeline<State>,
  player: PlayerIndex,
): Rollback<State> {
  return { confirmed, player, own: [], partners: [], guess: "-" };
}

export function isOver<State>({ rules, state }: Timeline<State>): boolean {
  return rules.standing(state).outcome !== "unfinished";
}

/** How many ticks this side has played that the partner's inputs have not reached. */
export function leadOf<State>({ own, partners }: Rollback<State>): number {
  return own.length - partners.length;
}

function turnOf<State>({ player }: Rollback<State>, own: string, partners: string): string {
  return player === 0 ? `${own}/${partners}` : `${partners}/${own}`;
}

/** Plays the next tick for good and gives its events, if both inputs for it are here. */
export function confirmTick<State>(rollback: Rollback<State>): GameEvent[] | undefined {
  const { confirmed, own, partners } = rollback;
  if (isOver(confirmed)) own.length = partners.length = 0;
  if (own.length === 0 || partners.length === 0) return undefined;
  const input = partners.shift()!;
  rollback.guess = input.replace(/[a-z]/g, "") || "-";
  return playTurn(confirmed, turnOf(rollback, own.shift()!, input));
}

/**
 * Plays the unconfirmed ticks on a copy, and returns the state to show and the events on the way.
 * It stops a tick before the game would end, so that an ending is shown only once confirmed.
 */
export function predict<State>(
  rollback: Rollback<State>,
  ticks = rollback.own.length,
): { state: State; events: GameEvent[] } {
  const { confirmed: { rules, state }, own, guess } = rollback;
  const ahead = newTimeline(rules, rules.copy(state));
  const events: GameEvent[] = [];
  for (const input of own.slice(0, ticks)) {
    events.push(...playTurn(ahead, turnOf(rollback, input, guess)));
    if (isOver(ahead)) return predict(rollback, ahead.position - 1);
  }
  return { state: ahead.state, events };
}

/**
 * Starts again from the host's timeline, which may stand a little before or after this side's. The
 * player's own inputs from there on are kept, so a dropped link takes back nothing that they did.
 */
export function rebase<State>(rollback: Rollback<State>, hosts: Timeline<State>): void {
  const { confirmed, player, own } = rollback;
  const played = confirmed.log.slice(hosts.position).filter((turn) => typeof turn === "string");
  const kept = [
    ...played.map((turn) => turn.split("/")[player]),
    ...own.slice(Math.max(0, hosts.position - confirmed.position)),
  ];
  rollback.confirmed = hosts;
  rollback.own = kept.slice(0, WINDOW_TICKS);
  rollback.partners = [];
}
