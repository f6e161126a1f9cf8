/** Turns bots, and the computer's levels, into a source of turns that the rules will take. */
import type { GameId } from "../../app/games.ts";
import { copyData } from "../../core/copy.ts";
import { type Input, makeInputs } from "../../core/input.ts";
import { describeValue, readInput } from "../../core/library.ts";
import { messageOf } from "../../core/problem.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { type Driver, newComputer } from "../../games/battle_city/versus/computer/mod.ts";
import { chooseMove } from "../../games/castle/library.ts";
import { type CastleState, makeMove, parseMove } from "../../games/castle/mod.ts";
import type { Lineup } from "./lineup.ts";
import { describeError, loadBot } from "./module.ts";

/** What stopped a game, as the parts of a sentence: "bot.ts", "threw", and the error. */
export interface Fault {
  who: string;
  did: string;
  detail?: string;
}

/** What a source of turns rejects with when a bot is to blame. */
export class BotError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.detail);
  }
}

export type ChooseTurn<State> = (state: State) => Promise<string>;

/** Calls a bot. `read` takes its answer, and throws if that is no turn. */
type Ask = <T>(state: unknown, read: (answer: unknown) => T, player?: number) => Promise<T>;

async function loadAsk(file: string): Promise<Ask> {
  const bot = await loadBot(file);
  return async (state, read, player) => {
    let answer: unknown;
    try {
      // Whatever the bot does to its copy, the game stays one that its replay leads to.
      answer = await bot(copyData(state), player);
    } catch (error) {
      throw new BotError({ who: file, did: "threw", detail: describeError(error) });
    }
    try {
      return read(answer);
    } catch (error) {
      throw new BotError({ who: file, did: "gave a bad turn", detail: messageOf(error) });
    }
  };
}

async function invadersBot({ bot }: Lineup): Promise<ChooseTurn<unknown>> {
  const ask = await loadAsk(bot);
  return async (state) => makeInputs([await ask(state, readInput, 0)]);
}

/** In co-op the bot plays both tanks. In versus it is player one. */
async function battleCityPlayers({ bot, against }: Lineup): Promise<ChooseTurn<BattleCityState>> {
  const ask = await loadAsk(bot);
  const askOpponent = against?.file === undefined ? undefined : await loadAsk(against.file);
  let computer: Driver | undefined;
  function playSecond(state: BattleCityState): Input | Promise<Input> {
    if (!state.versus) return ask(state, readInput, 1);
    if (askOpponent) return askOpponent(state, readInput, 1);
    computer ??= newComputer(1, against?.difficulty ?? state.difficulty);
    return computer(state);
  }
  return async (state) => {
    const inputs = [await ask(state, readInput, 0)];
    if (state.players.length > 1) inputs.push(await playSecond(state));
    return makeInputs(inputs);
  };
}

async function castleBot(file: string): Promise<ChooseTurn<CastleState>> {
  const ask = await loadAsk(file);
  return (state) =>
    ask(state, (answer) => {
      if (typeof answer === "string") return makeMove(parseMove(state.position, answer));
      throw new TypeError(`a move is text like "c8-c9", not ${describeValue(answer)}`);
    });
}

async function castlePlayers(lineup: Lineup, seed: number): Promise<ChooseTurn<CastleState>> {
  const { against, colour } = lineup;
  const bot = await castleBot(lineup.bot);
  const opponent: ChooseTurn<CastleState> = against?.file
    ? await castleBot(against.file)
    : (state) => chooseMove(state, { level: against?.level ?? state.level, seed, clock: Date.now });
  return (state) => state.position.turn === colour ? bot(state) : opponent(state);
}

const PLAYERS = {
  "battle-city": battleCityPlayers,
  invaders: invadersBot,
  castle: castlePlayers,
} satisfies Record<GameId, (lineup: Lineup, seed: number) => Promise<ChooseTurn<never>>>;

/** Rejects with the cause if a bot doesn't load. `seed` varies the play of Castle's levels. */
export function loadPlayers(
  game: GameId,
  lineup: Lineup,
  seed: number,
): Promise<ChooseTurn<unknown>> {
  return PLAYERS[game](lineup, seed) as Promise<ChooseTurn<unknown>>;
}
