/** Measures Castle's engine: its speed beside Stockfish, its tactics, memory and matches. */
import { fileURLToPath } from "node:url";
import { chooseMove, search } from "../../src/games/castle/engine/mod.ts";
import { WIN } from "../../src/games/castle/engine/score.ts";
import {
  makeMove,
  newGame,
  parsePosition,
  play,
  TOP_LEVEL,
  verdict,
} from "../../src/games/castle/mod.ts";
import { reviewGame } from "../../src/games/castle/review/mod.ts";
import { KNOWN } from "../../src/games/castle/testing.ts";
import { describeTally, playMatch } from "../../src/games/castle/training/match.ts";
import { makePlayers } from "../../src/games/castle/training/players.ts";
import { median } from "./median.ts";
import type { Row } from "./mod.ts";

const STOCKFISH = "/usr/games/stockfish";
/** The two engines take turns, so that a busy spell on the machine slows both. */
const SPEED_ROUNDS = 5;
const SPEED_MS = 100;
const MEMORY_MS = 10_000;
/** Time for a move. At its real 1.5 s the top level would need hours for a match. */
const LADDER_MS = 30;
const MATCH_MS = 5;
const REVIEWED_GAMES = 6;
const REVIEWED_MOVES = 60;

const clock = () => performance.now();
const gameFrom = (position: string) => newGame({ position: parsePosition(position) });
const millions = (value: number) => `${(value / 1e6).toFixed(2)}M`;

async function output(program: string, args: string[]): Promise<string> {
  const { stdout, stderr } = await new Deno.Command(program, { args }).output();
  return new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
}

function ourSpeed(): number {
  const start = clock();
  const results = KNOWN.moves.map(({ position }) =>
    search(gameFrom(position), { ms: SPEED_MS }, clock)
  );
  return results.reduce((sum, { nodes }) => sum + nodes, 0) / (clock() - start) * 1000;
}

/** Stockfish's positions a second, or NaN if Stockfish isn't installed. */
async function stockfishSpeed(): Promise<number> {
  const report = await output(STOCKFISH, ["bench", "16", "1", "10"]).catch(() => "");
  return Number(report.match(/Nodes\/second\s*: (\d+)/)?.[1]);
}

async function speed(): Promise<Row> {
  const rounds: number[][] = [];
  while (rounds.length < SPEED_ROUNDS) rounds.push([ourSpeed(), await stockfishSpeed()]);
  const [ours, theirs] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  return {
    measure: "Castle positions a second, beside Stockfish",
    figure: theirs
      ? `${(ours / theirs).toFixed(1)}× (${millions(ours)} against ${millions(theirs)})`
      : `${millions(ours)}; ${STOCKFISH} is missing`,
    target: "3×",
  };
}

function forcedWins(): Row {
  const times = KNOWN.wins.flatMap(({ position, plies, moves }) => {
    const start = clock();
    const { move, score } = search(gameFrom(position), { ms: 1000 }, clock);
    return score === WIN - plies && moves.split(" ").includes(makeMove(move!))
      ? [clock() - start]
      : [];
  });
  return {
    measure: "Castle forced wins found, at a second each",
    figure: `${times.length} of ${KNOWN.wins.length}, the slowest in ${
      Math.ceil(Math.max(0, ...times))
    } ms`,
    target: "all",
  };
}

/** Measures the engine's memory in a new process, so that loading and compiling count too. */
async function memory(): Promise<Row> {
  const path = (name: string) => new URL(`../../${name}`, import.meta.url);
  const script = `
    const { newGame } = await import("${path("src/games/castle/mod.ts")}");
    const before = Deno.memoryUsage().rss;
    const { search } = await import("${path("src/games/castle/engine/mod.ts")}");
    search(newGame(), { ms: ${MEMORY_MS} }, () => performance.now());
    console.log(String(Deno.memoryUsage().rss - before));`;
  const bytes = await output(Deno.execPath(), [
    "eval",
    "--config",
    fileURLToPath(path("deno.json")),
    script,
  ]);
  return {
    measure: `Castle memory added by the engine and a search of ${MEMORY_MS / 1000} s`,
    figure: `${Math.round(parseInt(bytes) / 2 ** 20)} MB`,
    target: "under 64 MB",
  };
}

/**
 * Times the review of a few games, and reports the slowest. Low levels play the games, because they
 * make many mistakes and each mistake costs the review more searching.
 */
function review(): Row {
  const times: number[] = [];
  for (let seed = 0; times.length < REVIEWED_GAMES; seed += REVIEWED_MOVES) {
    const level = times.length % 3 + 1;
    let game = newGame();
    while (game.moves.length < REVIEWED_MOVES && !verdict(game)) {
      game = play(game, chooseMove(game, level, seed + game.moves.length, clock));
    }
    if (game.moves.length < REVIEWED_MOVES) continue;
    const start = clock();
    reviewGame(game);
    times.push(clock() - start);
  }
  return {
    measure: `Castle review of ${REVIEWED_MOVES} moves, the slowest of ${REVIEWED_GAMES} games`,
    figure: `${(Math.max(...times) / 1000).toFixed(1)} s`,
    target: "under 10 s",
  };
}

function match(title: string, first: string, second: string, games: number, ms: number): Row {
  const players = makePlayers({ ms }, clock);
  return {
    measure: `Castle ${title}, ${games} games`,
    figure: describeTally(playMatch(players.get(first)!, players.get(second)!, games / 2, 1)),
    target: "at least 70%",
  };
}

export async function measure(): Promise<Row[]> {
  const rows = [await speed(), forcedWins(), await memory(), review()];
  for (let level = 2; level <= TOP_LEVEL; level++) {
    const hurry = level === TOP_LEVEL ? ` at only ${LADDER_MS} ms a move` : "";
    rows.push(
      match(
        `level ${level}${hurry} against level ${level - 1}`,
        `${level}`,
        `${level - 1}`,
        100,
        LADDER_MS,
      ),
    );
  }
  return [
    ...rows,
    match(`against material and distance at ${MATCH_MS} ms a move`, "full", "plain", 200, MATCH_MS),
  ];
}
