/** The computer's levels, as players that can take a bot's place. */
import type { Question } from "../../app/castle/answers.ts";
import type { Game } from "../../app/play/game.ts";
import type { Thinker } from "../../app/ports.ts";
import { parseInputs } from "../../core/input.ts";
import { MAX_SEED, roll } from "../../core/random.ts";
import type { BattleCityState, Difficulty } from "../../games/battle_city/mod.ts";
import { newComputer } from "../../games/battle_city/versus/computer/mod.ts";
import { THINKING_MS } from "../../games/castle/engine/levels.ts";
import { type CastleState, makeMove, type Move } from "../../games/castle/mod.ts";
import { makePlayers } from "../../games/castle/training/players.ts";
import type { Contestant } from "./bot.ts";

export interface LevelOptions {
  seed: number;
  /** Castle's time for a move, or how many positions it may search in place of that. */
  ms?: number;
  nodes?: number;
  /**
   * A thread for Castle's search. It is given when there is a screen, which a search would freeze.
   */
  thinker?: Thinker;
}

function castleLevel(name: string, { seed, ms, nodes, thinker }: LevelOptions): Contestant {
  const limits = nodes ? { nodes } : { ms: ms ?? THINKING_MS };
  const choose = makePlayers(limits, () => performance.now()).get(name)!;
  const dice = { random: seed };
  return {
    async ask(state: CastleState) {
      const seed = roll(dice, MAX_SEED);
      if (!thinker) return makeMove(choose(state, seed));
      const question: Question = { about: "move", state, level: Number(name), seed };
      return makeMove(await thinker.ask(question) as Move);
    },
  };
}

/** `name` is one that `levelsOf` gives for the game. */
export async function startLevel(
  game: Game<unknown>,
  name: string,
  seat: number,
  options: LevelOptions,
): Promise<Contestant> {
  if (game.id === "castle") return castleLevel(name, options);
  if (name === "computer") {
    const { chooseTurn } = await game.loadComputer();
    return { ask: (state, player) => parseInputs(chooseTurn(state))[player] };
  }
  const drive = newComputer(seat, name as Difficulty);
  return { ask: (state: BattleCityState) => drive(state) };
}
