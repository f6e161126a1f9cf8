/** Seats bots and the computer's levels at a game, and makes their answers into its turns. */
import type { Game } from "../../app/play/game.ts";
import { makeInputs } from "../../core/input.ts";
import { describeValue, readInput } from "../../core/library.ts";
import { messageOf } from "../../core/problem.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { SIDES } from "../../games/castle/board.ts";
import { type CastleState, makeMove, parseMove } from "../../games/castle/mod.ts";
import { type BotOptions, type Contestant, startBot } from "./bot.ts";
import { BotError, type Fault } from "./faults.ts";
import type { LevelOptions } from "./levels.ts";
import type { Entrant } from "./lineup.ts";

export interface Players {
  /** Rejects with a `BotError` if a bot is at fault. Call it once before any other use. */
  start(): Promise<void>;
  /** Asks for the next turn. Rejects with a `BotError` if a bot is at fault. */
  chooseTurn(state: unknown): Promise<string>;
  /** What each seat did wrong, if anything. In versus, both can be at fault in one tick. */
  faults: (Fault | undefined)[];
  /** Ends the bots' processes. */
  stop(): Promise<void>;
}

function readMove({ position }: CastleState, answer: unknown): string {
  if (typeof answer === "string") return makeMove(parseMove(position, answer));
  throw new TypeError(`a move is text like "c8-c9", not ${describeValue(answer)}`);
}

/** `entrants` are in the order of the rules' sides. In co-op, a single entrant plays both tanks. */
export function seatPlayers(
  game: Game<unknown>,
  entrants: Entrant[],
  options: BotOptions & LevelOptions,
): Players {
  const players: Contestant[] = [];
  const faults: Players["faults"] = entrants.map(() => undefined);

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

  async function chooseTurn(state: unknown): Promise<string> {
    async function ask<T>(seat: number, player: number, read: (answer: unknown) => T): Promise<T> {
      const answer = await players[seat].ask(state, player);
      try {
        return read(answer);
      } catch (error) {
        const who = entrants[seat].file ?? entrants[seat].name;
        throw new BotError({ who, did: "gave a bad turn", detail: messageOf(error) });
      }
    }

    if (game.id === "castle") {
      const seat = SIDES.indexOf((state as CastleState).position.turn);
      return noting(seat, ask(seat, seat, (it) => readMove(state as CastleState, it)));
    }
    const inputs = await forEachSeat((seat) => ask(seat, seat, readInput));
    const tanks = (state as Partial<BattleCityState>).players?.length ?? 1;
    if (inputs.length < tanks) inputs.push(await noting(0, ask(0, 1, readInput)));
    return makeInputs(inputs);
  }

  async function stop(): Promise<void> {
    await Promise.all(players.map((it) => it.stop?.()));
  }

  return { start: async () => void await forEachSeat(start), chooseTurn, faults, stop };
}
