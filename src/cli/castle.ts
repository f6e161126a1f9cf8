/** `castle` and its questions: `moves`, `perft`, `best`, `puzzles` and `review`. */
import { expectKind, LIMITS } from "../app/files/file_kind.ts";
import { describeProblem, expectValue, messageOf } from "../core/problem.ts";
import { plainly, readText } from "../disk/files.ts";
import {
  type CastleState,
  legalMoves,
  load,
  newGame,
  play,
  search,
} from "../games/castle/library.ts";
import { makeMove, perft } from "../games/castle/mod.ts";
import { moveNumber } from "../games/castle/numbers.ts";
import { type Call, isOn, numberFlag, oneOf, UsageError } from "./call.ts";
import { complain } from "./main.ts";

const DEFAULT_PERFT_DEPTH = 3;
const DEFAULT_MS = 1000;
const MAX_DEPTH = 60;
const MAX_MS = 86_400_000;

/** What to print with `--json`, and without. */
type Answer = [json: object, text: string];

function savedGame(file: string): CastleState {
  const text = plainly(() => readText(file, LIMITS.save), file);
  expectKind(file, text, "save");
  const parsed = load(text);
  const state = expectValue(file, parsed);
  for (const problem of parsed.problems) complain(describeProblem(file, problem));
  return state;
}

function gameOf({ flags: { position, load: file, moves = "" } }: Call): CastleState {
  if (file && position) throw new UsageError("give --load or --position, not both");
  const saved = file ? savedGame(file) : undefined;
  let flag = "position";
  try {
    const start = saved ?? newGame(position);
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

  async puzzles(): Promise<Answer> {
    const { PUZZLES } = await import("../games/castle/puzzles/mod.ts");
    const lines = PUZZLES.map((it) => `${it.id}  ${it.position}  ${it.solution.join(" ")}`);
    return [PUZZLES, lines.join("\n")];
  },

  async review(state: CastleState, { flags }: Call): Promise<Answer> {
    if (flags.moves === undefined && !flags.load) {
      throw new UsageError("review needs a game: give --moves or --load");
    }
    const { reviewGame } = await import("../games/castle/review/mod.ts");
    const reviews = reviewGame(state);
    const rows = reviews.map(({ move, score, best, verdict }) => (
      { move: makeMove(move), score, best: makeMove(best), verdict }
    ));
    const lines = rows.map(({ move, score, best, verdict }, index) => {
      const { reason } = reviews[index];
      const fault = `  ${verdict}: this ${reason}; ${best} was better`;
      const number = index % 2 === 0 ? `${moveNumber(index + 1)}.` : "";
      const figures = number.padStart(4) + ` ${move.padEnd(7)} ` + `${score}`.padStart(6);
      return verdict === "good" ? figures : figures + fault;
    });
    return [rows, lines.join("\n") || "No move has been played."];
  },
};

export async function run(call: Call): Promise<void> {
  const questions = Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[];
  const question = oneOf("question", call.operands[0], questions);
  const [json, text] = await QUESTIONS[question](gameOf(call), call);
  console.log(isOn(call, "json") ? JSON.stringify(json) : text);
}
