/** Plays the engine against itself, to get scored positions on which to train its evaluation. */
import { type Dice, MAX_SEED, pick, roll } from "../../../core/random.ts";
import { quote } from "../../../core/shape.ts";
import { SIDES } from "../board.ts";
import { MOVES_TO_WIN } from "../distances.ts";
import { deepen, type SearchLimits } from "../engine/deepen.ts";
import { type Evaluate, isDecided, POINTS_PER_LOGIT } from "../engine/score.ts";
import { newGame, play, verdict } from "../game.ts";
import { legalMoves, type Move, positionAfter, throneThreats } from "../moves.ts";
import {
  makePosition,
  parsePosition,
  type Position,
  startPosition,
  STONES_A_SIDE,
} from "../position.ts";

/**
 * A position to train on, with no throne threatened and no capture about to be played. `points` is
 * the result that the side to move can expect, from 0 for a loss to 1 for a win.
 */
export interface ScoredPosition {
  position: Position;
  points: number;
}

/**
 * A game starts after up to this many random moves, since a search meets many positions that good
 * play never reaches.
 */
const MAX_RANDOM_MOVES = 80;
const MAX_MISSING_PAIRS = 6;
/**
 * For each random move, up to this many moves are drawn, and the one that advances furthest toward
 * the enemy throne is played. So the two sides soon meet.
 */
const MAX_SAMPLES = 10;
const MAX_BONUS = 15;
/**
 * A game is cut off after one of these numbers of moves. Short games give more varied positions for
 * their time, but only long ones reach the late positions of good play.
 */
const GAME_LENGTHS = [30, 30, 30, 30, 120];
/**
 * An advantage is multiplied by this for each move that it lies in the future, so that the engine
 * learns to win sooner.
 */
const DISCOUNT = 0.997;
/**
 * The share of a position's points that comes from later positions in the game. The rest comes from
 * the search's score.
 */
const HINDSIGHT = 0.9;

/** Plays one game, and returns each of its calm positions with its points. */
export function scoreSelfPlay(
  dice: Dice,
  limits: SearchLimits,
  clock: () => number,
  evaluate: Evaluate,
): ScoredPosition[] {
  let state = newGame({ position: randomStart(dice) });
  const length = pick(dice, GAME_LENGTHS);
  const line: (ScoredPosition & { isCalm: boolean })[] = [];
  while (!verdict(state) && line.length < length) {
    const { position } = state;
    const scoring = { evaluate, maxBonus: MAX_BONUS, seed: roll(dice, MAX_SEED) };
    const { move, score } = deepen(state, limits, clock, scoring);
    const isCalm = !position.stones[move!.to] && throneThreats(position).length === 0;
    line.push({ position, points: logistic(score / POINTS_PER_LOGIT), isCalm });
    if (isDecided(score)) break;
    state = play(state, move!);
  }
  for (let i = line.length - 2; i >= 0; i--) {
    const later = 0.5 + DISCOUNT * (0.5 - line[i + 1].points);
    line[i].points += HINDSIGHT * (later - line[i].points);
  }
  return line.filter((it) => it.isCalm);
}

/** A scored position as a line of text: the points, then the position. */
export function makeScoredPosition({ position, points }: ScoredPosition): string {
  return `${points.toFixed(3)} ${makePosition(position)}`;
}

export function parseScoredPosition(line: string): ScoredPosition {
  const [, points, position] = line.match(/^([01]\.\d+) (.*)/) ?? [];
  if (!points) throw new Error(`${quote(line)} is not a scored position`);
  return { position: parsePosition(position), points: Number(points) };
}

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** A position with perhaps some stones missing, after some moves that are partly random. */
function randomStart(dice: Dice): Position {
  const { stones: all, turn } = startPosition(pick(dice, SIDES));
  const stones = [...all];
  const pairs = Math.max(0, roll(dice, MAX_MISSING_PAIRS + 3) - 2);
  const odd = roll(dice, 4) === 0 ? 1 : 0;
  for (let i = 0; i < 2 * pairs + odd; i++) {
    const army = [...stones.keys()].filter((square) => stones[square] === SIDES[i % 2]);
    stones[pick(dice, army)] = null;
  }
  const samples = { black: 1 + roll(dice, MAX_SAMPLES), white: 1 + roll(dice, MAX_SAMPLES) };
  let position: Position = { stones, turn };
  for (
    let left = roll(dice, MAX_RANDOM_MOVES * (STONES_A_SIDE - pairs) / STONES_A_SIDE);
    left > 0;
    left--
  ) {
    const { stones, turn } = position;
    const away = MOVES_TO_WIN[turn];
    const moves = legalMoves(position).filter(({ to }) => !stones[to] && away[to] > 1);
    if (moves.length === 0) break;
    const gain = ({ from, to }: Move) => away[from] - away[to];
    const tried = Array.from({ length: samples[turn] }, () => pick(dice, moves));
    position = positionAfter(position, tried.reduce((a, b) => gain(b) > gain(a) ? b : a));
  }
  return position;
}
