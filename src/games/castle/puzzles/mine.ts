/** Finds puzzles in games between the computer's levels. The same seed finds the same ones. */
import { hashOf } from "../../../core/canonical.ts";
import type { Job } from "../../../core/job.ts";
import { type Dice, MAX_SEED, pick, roll } from "../../../core/random.ts";
import { opponent, SIDES, SIZE, SQUARES } from "../board.ts";
import { chooseMove } from "../engine/mod.ts";
import { newGame, play, verdict } from "../game.ts";
import { legalMoves, makeMove, type Move, positionAfter, throneThreats } from "../moves.ts";
import { countStones, makePosition, type Position, startPosition } from "../position.ts";
import { quickestWin, winningMoves, winsWithin } from "../solver.ts";
import type { Puzzle } from "./mod.ts";
import { solutionOf } from "./solution.ts";

/**
 * The levels that play. Level 1's games are unrealistic, and level 5's depend on the machine's
 * speed.
 */
const LEVELS = [2, 3, 4, 4];
/** Each side needs this many stones, or a win is too easy to make a puzzle. */
const FEWEST_STONES = 5;
/** A game that has gone on this long is going nowhere. */
const LONGEST_GAME = 160;
/** Short wins are looked for in this many of the last positions of a game that was won. */
const ENDING_MOVES = 11;
/** How many puzzles may have the same solution. */
const MOST_ALIKE = 2;
/** How much harder a first move is to find if it neither captures nor threatens the throne. */
const QUIET_MOVE_DIFFICULTY = 10;

interface Find {
  position: Position;
  length: number;
  solution: Move[];
}

const mirrored = (square: number) => square + SIZE - 1 - 2 * (square % SIZE);
/** The square as the side sees it, from behind its own castle. */
const seenBy = ({ turn }: Position, square: number) =>
  turn === "black" ? square : SQUARES - 1 - square;

/**
 * Describes a position or a solution so that its mirror image, and the same with colours swapped,
 * get the same text.
 */
function shapeOf(position: Position, describe: (map: (square: number) => number) => string) {
  const seen = (square: number) => seenBy(position, square);
  return [describe(seen), describe((square) => mirrored(seen(square)))].sort()[0];
}

export function positionShape(position: Position): string {
  const { stones, turn } = position;
  return shapeOf(
    position,
    (map) =>
      stones.flatMap((side, square) => side ? [`${map(square)}${side === turn ? "+" : "-"}`] : [])
        .sort().join(),
  );
}

function solutionShape({ position, solution }: Find): string {
  return shapeOf(position, (map) => solution.map(({ from, to }) => [map(from), map(to)]).join());
}

/** The last positions of a new game, or none if nobody wins it. */
function playGame(dice: Dice): Position[] {
  const levels = { black: pick(dice, LEVELS), white: pick(dice, LEVELS) };
  let state = newGame({ position: startPosition(pick(dice, SIDES)) });
  const positions: Position[] = [];
  while (!verdict(state) && state.moves.length < LONGEST_GAME) {
    if (SIDES.some((side) => countStones(state.position, side) < FEWEST_STONES)) break;
    positions.push(state.position);
    const level = levels[state.position.turn];
    state = play(state, chooseMove(state, level, roll(dice, MAX_SEED), () => 0));
  }
  return verdict(state)?.winner ? positions.slice(-ENDING_MOVES) : [];
}

/** The positions whose quickest win takes exactly `length` moves and has only one first move. */
function* findsIn(positions: Position[], length: number): Generator<Find> {
  for (const position of positions) {
    if (quickestWin(position, length) !== length) continue;
    if (winningMoves(position, length).length > 1) continue;
    yield { position, length, solution: solutionOf(position, length) };
  }
}

/**
 * How hard a puzzle is. It counts the tempting moves, which would win in time if the opponent
 * passed, and adds more if the right first move is quiet.
 */
function difficultyOf({ position, length, solution: [first] }: Find): number {
  const { stones, turn } = position;
  const tempting = legalMoves(position).filter((move) =>
    winsWithin({ ...positionAfter(position, move), turn }, length - 1)
  );
  const next = positionAfter(position, first);
  const threatens = throneThreats(next).some(({ from }) => next.stones[from] === turn);
  const isQuiet = stones[first.to] !== opponent(turn) && !threatens;
  return tempting.length + (isQuiet ? QUIET_MOVE_DIFFICULTY : 0);
}

function puzzleOf({ position, solution }: Find): Puzzle {
  const text = makePosition(position);
  return { id: hashOf(text), position: text, solution: solution.map(makeMove) };
}

/**
 * Plays games until it has `counts[length]` puzzles of each length, and returns them easiest first.
 * Each game supplies at most one, so that no puzzle is the ending of another.
 */
export function* minePuzzles(counts: Record<number, number>, seed: number): Job<Puzzle[]> {
  const dice = { random: seed };
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const finds: Find[] = [];
  const shareFound = (length: number) =>
    finds.filter((it) => it.length === length).length / counts[length];
  const isNew = (find: Find) =>
    finds.every((it) => positionShape(it.position) !== positionShape(find.position)) &&
    finds.filter((it) => solutionShape(it) === solutionShape(find)).length < MOST_ALIKE;

  while (finds.length < total) {
    const positions = playGame(dice);
    const wanted = Object.keys(counts).map(Number).filter((length) => shareFound(length) < 1)
      .sort((a, b) => shareFound(a) - shareFound(b));
    const find = wanted.values().flatMap((length) => findsIn(positions, length)).find(isNew);
    if (find) finds.push(find);
    yield finds.length / total;
  }
  return finds.map((find) => ({ ...find, difficulty: difficultyOf(find) }))
    .sort((a, b) => a.length - b.length || a.difficulty - b.difficulty).map(puzzleOf);
}
