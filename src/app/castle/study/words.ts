/** What a study says, in words for someone who is new to the game. */
import { type CastleState, makeMove, verdict } from "../../../games/castle/mod.ts";
import { inWords, moveNumber } from "../../../games/castle/numbers.ts";
import { countStones, SIDE_NAME } from "../../../games/castle/position.ts";
import type { Page } from "../../view.ts";
import { counted } from "../../words.ts";
import { moveNames } from "../history.ts";
import { describeLastMove, describeTurn, warningsOf } from "../presenter.ts";
import { type Analyst, blacksChance, isReviewed, type Mistake, mistakesOf } from "./analyst.ts";
import type { SideLine, StudyBoard } from "./board.ts";

/** From this chance of winning up, a side is said to be so. */
const LEADS = [[0.9, "is winning"], [0.62, "stands better"]] as const;
/** How many moves of the best line are written beside the board. */
const MOVES_NOTED = 4;

export const STUDY_HELP: Page = {
  title: "Castle: study",
  lines: [
    "Move either side's stones to try a line. The graph is dark as far up as Black's chance.",
  ],
  table: [
    ["← →, [ ]", "One move back or on"],
    ["Home, End", "To the start, to the end"],
    ["↑, ↓", "The previous mistake, the next"],
    ["W, B", "Show why it is bad; show the better or best line"],
    ["Enter, T", "Point with the arrows; type a move"],
    ["Esc, X", "Back to the game"],
    ["G, L", "Play on from here; learn from your mistakes"],
    ["A, F", "Play the moves through; flip the board"],
  ],
};

/** Who stands better, or whose turn it is until the computer knows. */
function describeLead(analyst: Analyst, state: CastleState): string {
  const chance = blacksChance(analyst, state);
  if (chance === undefined || verdict(state)) return describeTurn(state);
  const lead = LEADS.find(([least]) => Math.max(chance, 1 - chance) >= least);
  return lead ? `${chance > 0.5 ? "Black" : "White"} ${lead[1]}.` : "The game is level.";
}

function describeGain(base: CastleState, state: CastleState): string | false {
  const lead = ({ position }: CastleState) =>
    countStones(position, "black") - countStones(position, "white");
  const gain = lead(state) - lead(base);
  const stones = Math.abs(gain) === 1 ? "a stone" : `${inWords(Math.abs(gain))} stones`;
  return gain !== 0 && `${gain > 0 ? "Black" : "White"} has won ${stones}.`;
}

function describeSideLine(analyst: Analyst, { states, shown }: StudyBoard, side: SideLine) {
  const state = states[shown];
  const length = states.length - 1 - side.fork;
  const place = length > 1 ? `, ${shown - side.fork} of ${length}` : "";
  const opening = `${side.title}${place}: ${describeLastMove(state, "plays")}`;
  const isAtEnd = shown === states.length - 1 && !side.isGrowing;
  if (!isAtEnd) return [opening, ...warningsOf(state)];
  return [opening, !verdict(state) && describeGain(side.base, state), describeLead(analyst, state)];
}

export function describeMistake({ before, move, verdict, reason }: Mistake): string {
  const mover = SIDE_NAME[before.position.turn];
  return `${mover} played ${makeMove(move)}, a ${verdict}: this ${reason}.`;
}

function describeReview(analyst: Analyst): string {
  if (analyst.asked?.failed) return "The computer couldn't answer.";
  if (!isReviewed(analyst)) return "Looking for mistakes…";
  const { length } = mistakesOf(analyst);
  return `${length ? counted(length, "mistake") : "No mistakes"} in this game.`;
}

/** `game` has the ending that the moves don't show, such as a resignation. */
export function describeStudy(
  game: CastleState,
  board: StudyBoard,
  analyst: Analyst,
  usesComputer: boolean,
): string {
  const { states, shown, side } = board;
  const state = states[shown];
  const mistake = mistakesOf(analyst).find(({ count }) => count === shown);
  const number = `${usesComputer ? "Move" : "Looking back at move"} ${moveNumber(shown)}:`;
  const isEnd = shown === game.moves.length && verdict(game);
  const standing = isEnd ? describeTurn(game) : describeLead(analyst, state);

  if (side) return describeSideLine(analyst, board, side).filter(Boolean).join(" ");
  if (mistake) return `${number} ${describeMistake(mistake)} Better was ${makeMove(mistake.best)}.`;
  if (shown > 0) return [number, describeLastMove(state), standing, ...warningsOf(state)].join(" ");
  if (!usesComputer) return `Looking back at the start. ${standing}`;
  return game.moves.length > 0 ? describeReview(analyst) : standing;
}

export function describeBestLine(analyst: Analyst, state: CastleState) {
  const moves = analyst.lines.get(state)?.moves.slice(0, MOVES_NOTED);
  const line = moves && moveNames({ start: state.position, moves }).join(" ");
  const text = verdict(state) ? "no move is left" : line ? `best ${line}` : "…";
  const title = verdict(state) ? "The end" : describeLead(analyst, state).slice(0, -1);
  return { title, text };
}

export function describeCounts(analyst: Analyst): [label: string, value: string] {
  const { played, reviews } = analyst;
  if (!isReviewed(analyst)) {
    return ["Thinking", `${Math.floor(100 * reviews.length / (played.length - 1))}%`];
  }
  const movers = mistakesOf(analyst).map(({ before }) => before.position.turn);
  const blacks = movers.filter((side) => side === "black").length;
  return ["Mistakes", `Black ${blacks}, White ${movers.length - blacks}`];
}
