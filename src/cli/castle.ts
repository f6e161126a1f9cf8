/** `castle moves`, `castle perft` and `castle best`. */
import { messageOf } from "../core/problem.ts";
import { type CastleState, legalMoves, newGame, play, search } from "../games/castle/library.ts";
import { perft } from "../games/castle/mod.ts";
import { type Call, isOn, numberFlag, oneOf, UsageError } from "./call.ts";

const DEFAULT_PERFT_DEPTH = 3;
const DEFAULT_MS = 1000;
const MAX_DEPTH = 60;
const MAX_MS = 86_400_000;

/** What to print with `--json`, and without. */
type Answer = [json: object, text: string];

function gameOf({ flags: { position, moves = "" } }: Call): CastleState {
  let flag = "position";
  try {
    const start = newGame(position);
    flag = "moves";
    return play(start, moves);
  } catch (error) {
    throw new UsageError(`--${flag}: ${messageOf(error)}`);
  }
}

function since(start: number): number {
  return Math.round(performance.now() - start);
}

const QUESTIONS = {
  moves(state: CastleState): Answer {
    const moves = legalMoves(state);
    return [{ moves }, moves.join(" ")];
  },

  perft(state: CastleState, call: Call): Answer {
    const depth = numberFlag(call, "depth", 0, MAX_DEPTH) ?? DEFAULT_PERFT_DEPTH;
    const start = performance.now();
    const [nodes, ms] = [perft(state.position, depth), since(start)];
    return [{ nodes, ms }, `${nodes} move sequences, counted in ${ms} ms`];
  },

  async best(state: CastleState, call: Call): Promise<Answer> {
    const depth = numberFlag(call, "depth", 1, MAX_DEPTH);
    const limit = numberFlag(call, "ms", 1, MAX_MS) ?? (depth ? MAX_MS : DEFAULT_MS);
    // The engine loads here, so that the time printed is the search's alone.
    await import("../games/castle/engine/mod.ts");
    const start = performance.now();
    const found = await search(state, { depth, ms: limit, clock: () => performance.now() });
    const ms = since(start);
    const figures =
      `score ${found.score}, depth ${found.depth}, ${found.nodes} positions in ${ms} ms`;
    return [{ ...found, ms }, found.move ? `${found.move} (${figures})` : "The game is over."];
  },
};

export async function run(call: Call): Promise<void> {
  const question = oneOf("question", call.operands[0], ["moves", "perft", "best"]);
  const [json, text] = await QUESTIONS[question](gameOf(call), call);
  console.log(isOn(call, "json") ? JSON.stringify(json) : text);
}
