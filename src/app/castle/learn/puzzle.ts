/** The screen of one puzzle, and the recording of the player's progress in it. */
import type { Mark } from "../../../core/save.ts";
import {
  type CastleState,
  makeMove,
  newGame,
  opponent,
  parseMove,
  parsePosition,
} from "../../../games/castle/mod.ts";
import { inWords } from "../../../games/castle/numbers.ts";
import { SIDE_NAME } from "../../../games/castle/position.ts";
import {
  lengthOf,
  type Puzzle,
  puzzleOfTheDay,
  PUZZLES,
} from "../../../games/castle/puzzles/mod.ts";
import { firstTryAt, noteTry } from "../../files/first_tries.ts";
import { tryStoring } from "../../notices.ts";
import type { Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { close, push } from "../../stack.ts";
import { exerciseScreen } from "./exercise.ts";
import { type Progress, readProgress, recordProgress } from "./progress.ts";
import { winningTask } from "./winning_task.ts";

export type PuzzleStanding = "not solved" | "solved" | "solved with help";

export function numberOf(puzzle: Puzzle): number {
  return PUZZLES.indexOf(puzzle) + 1;
}

export function standingOf({ puzzles }: Progress, { id }: Puzzle): PuzzleStanding {
  if (!(id in puzzles)) return "not solved";
  return puzzles[id] ? "solved" : "solved with help";
}

/** The first unsolved puzzle of `puzzles`, or the first of all if every one is solved. */
export function nextOf({ puzzles: solved }: Progress, puzzles: readonly Puzzle[]): Puzzle {
  return puzzles.find(({ id }) => !(id in solved)) ?? puzzles[0];
}

function describeTask({ position: { turn }, moves }: CastleState, length: number): string {
  const reply = moves.at(-1);
  if (!reply) return `${SIDE_NAME[turn]} to move, and win in ${inWords(length)}.`;
  const task = length === 1 ? "Take the throne" : `Win in ${inWords(length)} more`;
  return `Right. ${SIDE_NAME[opponent(turn)]} answers ${makeMove(reply)}. ${task}.`;
}

export function showPuzzle(shell: Shell, puzzle: Puzzle): void {
  push(shell.stack, puzzleScreen(shell, puzzle, shell.ports.today()));
}

/**
 * The screen of a date's puzzle. With `id`, it shows that puzzle instead, since the player may have
 * moved on from the day's.
 */
export function dayPuzzle(shell: Shell, date: string, id?: string): Screen {
  const puzzle = id === undefined ? puzzleOfTheDay(date) : PUZZLES.find((it) => it.id === id);
  if (!puzzle) throw new Error("There is no such puzzle.");
  return puzzleScreen(shell, puzzle, date);
}

/**
 * Records progress at a day's puzzle. The first try lasts from the first look until the puzzle is
 * solved, however many visits that takes.
 */
function noteDay(shell: Shell, date: string, { id }: Puzzle, news?: "helped" | "solved"): void {
  const first = firstTryAt(shell, date, "castle");
  if (first?.result) return;
  const marks: Mark[] = news === "helped" ? ["assisted"] : first?.marks ?? [];
  const now = {
    id,
    marks,
    isNew: true,
    ...news === "solved" && { result: { won: true, score: 0 } },
  };
  tryStoring(shell, "the day's result", () => noteTry(shell, date, "castle", now));
}

function puzzleScreen(shell: Shell, puzzle: Puzzle, date: string): Screen {
  const { id } = puzzle;
  const state = newGame({ position: parsePosition(puzzle.position) });
  const answer = parseMove(state.position, puzzle.solution[0]);
  const number = numberOf(puzzle);
  const others = [...PUZZLES.slice(number), ...PUZZLES.slice(0, number - 1)];
  const earlier = standingOf(readProgress(shell), puzzle);
  const isDaily = puzzle === puzzleOfTheDay(date);
  let ending = "";
  if (isDaily) noteDay(shell, date, puzzle);

  function goTo(other: Puzzle) {
    close(shell.stack, screen);
    push(shell.stack, puzzleScreen(shell, other, date));
  }

  /**
   * Hints and wrong moves from earlier visits and other windows also count as help, so they are
   * read from storage.
   */
  function finish(unaided: boolean) {
    const { puzzles, helped } = readProgress(shell);
    const isFirstTry = unaided && !helped[id] && !(id in puzzles);
    if (id in puzzles) ending = "Solved again.";
    else ending = isFirstTry ? "Solved, at the first try!" : "Solved, with some help.";
    recordProgress(shell, "puzzles", id, isFirstTry);
    if (isDaily) noteDay(shell, date, puzzle, "solved");
  }

  function noteHelp() {
    recordProgress(shell, "helped", id, true);
    if (isDaily) noteDay(shell, date, puzzle, "helped");
  }

  const screen = exerciseScreen(shell, {
    name: id,
    title: isDaily ? "Puzzle of the day" : "Puzzle",
    stats: [
      ["Number", `${number} of ${PUZZLES.length}`],
      ["You play", SIDE_NAME[state.position.turn]],
      ...earlier === "not solved" ? [] : [["Earlier", earlier] as [string, string]],
    ],
    first: winningTask(state, lengthOf(puzzle), answer, describeTask),
    ending: () => ending,
    onFinish: finish,
    onHelp: noteHelp,
    next: { label: "Next puzzle", run: () => goTo(nextOf(readProgress(shell), others)) },
    commands: [
      { label: "Previous", keys: ["[", ","], run: () => goTo(others.at(-1)!) },
      { label: "Skip", keys: ["]", "."], run: () => goTo(others[0]) },
    ],
  });
  return screen;
}
