/**
 * The state of a study. It shows one of the game's own positions, or one in a side line that
 * branches from the game.
 */
import { clamp } from "../../../core/grid.ts";
import { type CastleState, type Move, play, rewind, type Side } from "../../../games/castle/mod.ts";
import { isSameMove } from "../../../games/castle/moves.ts";
import type { Selection } from "../selection.ts";
import { type Analysis, type Mistake, mistakesOf } from "./analysis.ts";

/** What a study is opened with. */
export interface Subject {
  game: CastleState;
  /** How many moves the board shows at first. */
  shown?: number;
  /** The player's side, if the player had only one. */
  own?: Side;
  flipped?: boolean;
  /**
   * Set if the game isn't finished. The computer's analysis then stays off until the player asks
   * for it.
   */
  unfinished?: {
    /** Whether the study was opened from the game's own screen, which is next in the stack. */
    isInPlay?: boolean;
    /**
     * Marks the game as assisted. If it is absent, as in a game against a friend, the analysis
     * can't be turned on.
     */
    takeHelp?(): void;
  };
}

export interface SideLine {
  title: string;
  /** How many of the game's moves come before the side line. */
  fork: number;
  /**
   * How many moves the board showed when the side line was opened. Leaving the line returns there.
   */
  origin: number;
  /** Stones that are won and lost are counted from this position. */
  base: CastleState;
  /** Set until the computer's best line has been added to its end. */
  isGrowing?: boolean;
}

export interface Study extends Analysis, Omit<Subject, "flipped"> {
  /**
   * The state after 0, 1, … of the moves in the move list. With a side line, these are the game's
   * moves up to the fork and then the line's. Otherwise it is `played`.
   */
  listed: CastleState[];
  shown: number;
  sideLine?: SideLine;
  selection: Selection;
  /** When the next move is due, while the moves are being played through automatically. */
  nextAt?: number;
  /**
   * Set while the player waits for a best line from the computer. It is the title that the line
   * will have.
   */
  awaited?: string;
}

/** The game after each of the moves in turn. */
function statesAfter(state: CastleState, moves: readonly Move[]): CastleState[] {
  return moves.map((move) => state = play(state, move));
}

export function newStudy({ game, unfinished, ...subject }: Subject): Study {
  const own = game.mode === "vs-computer" ? game.human : subject.own;
  const start = rewind(game, 0);
  const played = [start, ...statesAfter(start, game.moves)];
  const shown = Math.min(subject.shown ?? 0, game.moves.length);
  const { stones, turn } = played[shown].position;
  const flipped = subject.flipped ?? own === "white";
  const selection = { flipped, cursor: Math.max(0, stones.indexOf(turn)), hidesCursor: true };
  const analysis: Analysis = { played, reviews: [], lines: new WeakMap() };
  return { ...analysis, game, own, unfinished, listed: played, shown, selection };
}

export function shownState({ listed, shown }: Study): CastleState {
  return listed[shown];
}

export function nextMove({ listed, shown }: Study): Move | undefined {
  return listed[shown + 1]?.moves.at(-1);
}

/** How many of the game's own moves are shown or, in a side line, were shown when it was opened. */
export function placeInGame({ sideLine, shown }: Study): number {
  return sideLine?.origin ?? shown;
}

export function shownMistake(study: Study): Mistake | undefined {
  return study.sideLine ? undefined : mistakesOf(study).find(({ count }) => count === study.shown);
}

/**
 * Shows the position after `count` listed moves. Going back to a side line's fork, or before it,
 * closes the side line.
 */
export function showMove(study: Study, count: number): void {
  if (study.sideLine && count <= study.sideLine.fork) return showGame(study, count);
  study.shown = clamp(count, 0, study.listed.length - 1);
  study.nextAt = study.awaited = study.selection.chosen = undefined;
}

export function showGame(study: Study, count: number): void {
  study.sideLine = undefined;
  study.listed = study.played;
  showMove(study, count);
}

/**
 * Starts or changes the side line. It keeps the first `count` listed moves, replaces the rest with
 * `moves`, and shows the first new move.
 */
export function branch(study: Study, title: string, count: number, moves: Move[]): SideLine {
  const { listed, shown } = study;
  const base = shownMistake(study)?.before ?? listed[count];
  study.sideLine = { fork: count, origin: shown, base, ...study.sideLine, title, isGrowing: false };
  study.listed = [...listed.slice(0, count + 1), ...statesAfter(listed[count], moves)];
  showMove(study, count + 1);
  return study.sideLine;
}

export function tryMove(study: Study, move: Move): void {
  const next = nextMove(study);
  if (next && isSameMove(next, move)) showMove(study, study.shown + 1);
  else branch(study, "Your own line", study.shown, [move]);
}

/** Adds a line that the player asked for to the move list, once the computer has found it. */
export function followLines(study: Study): void {
  const { awaited, lines, sideLine, listed } = study;
  const line = lines.get(shownState(study));
  if (awaited && line) return void branch(study, awaited, study.shown, line.moves);
  const rest = lines.get(listed.at(-1)!);
  if (!sideLine?.isGrowing || !rest) return;
  listed.push(...statesAfter(listed.at(-1)!, rest.moves));
  sideLine.isGrowing = false;
}
