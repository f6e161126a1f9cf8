/** Seats bots and the computer's levels at a game, and makes their answers into its turns. */
import type { Game } from "../../app/play/game.ts";
import { makeInputs } from "../../core/input.ts";
import { describeValue, readInput } from "../../core/library.ts";
import { messageOf } from "../../core/problem.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { SIDES } from "../../games/castle/board.ts";
import { type CastleState, legalMoves, makeMove, parseMove, play } from "../../games/castle/mod.ts";
import { type BotOptions, type Contestant, startBot } from "./bot.ts";
import { BotError, type Fault } from "./faults.ts";
import type { LevelOptions } from "./levels.ts";
import type { Entrant } from "./lineup.ts";

export interface Players {
  /** Rejects with a `BotError` if a bot is at fault. Call it once before any other use. */
  start(): Promise<void>;
  /** Asks for the next turn. Rejects with a `BotError` if a bot is at fault. */
  chooseTurn(state: unknown): Promise<string>;
  /**
   * After one bot's fault, asks for a turn from the other if it has never been asked, and notes any
   * fault. The turn isn't played. Otherwise a broken bot would win whenever its opponent broke first.
   */
  tryUnasked(state: unknown): Promise<void>;
  /** What each seat did wrong, if anything. In versus, both can be at fault in one tick. */
  faults: (Fault | undefined)[];
  /** Ends the bots' processes. */
  stop(): Promise<void>;
}

function readMove({ position }: CastleState, answer: unknown): string {
  if (typeof answer === "string") return makeMove(parseMove(position, answer));
  throw new TypeError(`a move is text like "c8-c9", not ${describeValue(answer)}`);
}

/** The game with this seat to move. If it is the other side's turn, any move is played for it. */
function atTurnOf(seat: number, state: CastleState): CastleState {
  const { position } = state;
  return position.turn === SIDES[seat] ? state : play(state, legalMoves(position)[0]);
}

/** `entrants` are in the order of the rules' sides. In co-op, a single entrant plays both tanks. */
export function seatPlayers(
  game: Game<unknown>,
  entrants: Entrant[],
  options: BotOptions & LevelOptions,
): Players {
  const players: Contestant[] = [];
  const faults: Players["faults"] = entrants.map(() => undefined);
  const unasked = new Set(entrants.keys());

  /** The seats work at the same time, and each one's fault is noted before any is thrown. */
  async function forEachSeat<T>(work: (seat: number) => Promise<T>): Promise<T[]> {
    const results = await Promise.allSettled(entrants.map((_, seat) => noting(seat, work(seat))));
    return results.map((it) => {
      if (it.status === "rejected") throw it.reason;
      return it.value;
    });
  }

  function noting<T>(seat: number, work: Promise<T>): Promise<T> {
    return work.catch((error) => {
      if (error instanceof BotError) faults[seat] = error.fault;
      throw error;
    });
  }

  async function start(seat: number): Promise<void> {
    const { file, level } = entrants[seat];
    // Each seat gets its own seed, or two copies of a player would make the same random choices.
    const own = { ...options, seed: (options.seed + seat) >>> 0 };
    players[seat] = file === undefined
      ? await (await import("./levels.ts")).startLevel(game, level!, seat, own)
      : startBot(file, own);
    await players[seat].ready;
  }

  async function ask<T>(
    seat: number,
    state: unknown,
    player: number,
    read: (answer: unknown) => T,
  ): Promise<T> {
    unasked.delete(seat);
    const answer = await players[seat].ask(state, player);
    try {
      return read(answer);
    } catch (error) {
      const who = entrants[seat].file ?? entrants[seat].name;
      throw new BotError({ who, did: "gave a bad turn", detail: messageOf(error) });
    }
  }

  function askForMove(seat: number, state: CastleState): Promise<string> {
    return ask(seat, state, seat, (it) => readMove(state, it));
  }

  async function chooseTurn(state: unknown): Promise<string> {
    if (game.id === "castle") {
      const seat = SIDES.indexOf((state as CastleState).position.turn);
      return noting(seat, askForMove(seat, state as CastleState));
    }
    const inputs = await forEachSeat((seat) => ask(seat, state, seat, readInput));
    const tanks = (state as Partial<BattleCityState>).players?.length ?? 1;
    if (inputs.length < tanks) inputs.push(await noting(0, ask(0, state, 1, readInput)));
    return makeInputs(inputs);
  }

  async function tryUnasked(state: unknown): Promise<void> {
    await forEachSeat(async (seat) => {
      if (faults[seat] || !unasked.has(seat) || !entrants[seat].file) return;
      if (game.id === "castle") await askForMove(seat, atTurnOf(seat, state as CastleState));
      else await ask(seat, state, seat, readInput);
    }).catch((error) => {
      if (!(error instanceof BotError)) throw error;
    });
  }

  async function stop(): Promise<void> {
    await Promise.all(players.map((it) => it.stop?.()));
  }

  return { start: async () => void await forEachSeat(start), chooseTurn, tryUnasked, faults, stop };
}
