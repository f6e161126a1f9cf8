/** `castle moves`, `castle perft` and `castle best`. */
import { messageOf } from "../core/problem.ts";
import {
  type CastleState,
  legalMoves,
  makeMove,
  newGame,
  parsePosition,
  perft,
  playAll,
  verdict,
} from "../games/castle/mod.ts";
import { type Call, isOn, numberFlag, oneOf, UsageError } from "./call.ts";

const DEFAULT_PERFT_DEPTH = 3;
const DEFAULT_MS = 1000;
const MAX_DEPTH = 60;
const MAX_MS = 86_400_000;

function gameOf({ flags: { position, moves = "" } }: Call): CastleState {
  let flag = "position";
  try {
    const start = newGame({
      position: position === undefined ? undefined : parsePosition(position),
    });
    flag = "moves";
    return playAll(start, moves);
  } catch (error) {
    throw new UsageError(`--${flag}: ${messageOf(error)}`);
  }
}

export async function run(call: Call): Promise<void> {
  const task = oneOf("question", call.operands[0], ["moves", "perft", "best"]);
  const depth = numberFlag(call, "depth", task === "perft" ? 0 : 1, MAX_DEPTH);
  const limit = numberFlag(call, "ms", 1, MAX_MS);
  const state = gameOf(call);
  const print = (json: object, text: string) =>
    console.log(isOn(call, "json") ? JSON.stringify(json) : text);

  if (task === "moves") {
    const moves = verdict(state) ? [] : legalMoves(state.position).map(makeMove).sort();
    return print({ moves }, moves.join(" "));
  }
  const engine = task === "best" ? await import("../games/castle/engine/mod.ts") : undefined;
  const started = performance.now();
  const elapsed = () => Math.round(performance.now() - started);
  if (!engine) {
    const nodes = perft(state.position, depth ?? DEFAULT_PERFT_DEPTH);
    return print({ nodes, ms: elapsed() }, `${nodes} move sequences, counted in ${elapsed()} ms`);
  }
  const limits = { depth, ms: limit ?? (depth ? undefined : DEFAULT_MS) };
  const found = engine.search(state, limits, () => performance.now());
  const best = {
    move: found.move && makeMove(found.move),
    score: found.score,
    depth: found.depth,
    nodes: found.nodes,
    ms: elapsed(),
  };
  const figures =
    `score ${best.score}, depth ${best.depth}, ${best.nodes} positions in ${best.ms} ms`;
  print(best, best.move ? `${best.move} (${figures})` : "The game is over.");
}
