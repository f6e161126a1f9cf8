/** What a study says, in words for someone who is new to the game. */
import { type CastleState, makeMove, verdict } from "../../../games/castle/mod.ts";
import { inWords, moveNumber } from "../../../games/castle/numbers.ts";
import { countStones, SIDE_NAME } from "../../../games/castle/position.ts";
import type { Page } from "../../view.ts";
import { counted } from "../../words.ts";
import { moveNames } from "../history.ts";
import { describeLastMove, describeTurn, warningsOf } from "../presenter.ts";
import { type Analysis, blacksChance, isReviewed, type Mistake, mistakesOf } from "./analysis.ts";
import { shownMistake, shownState, type SideLine, type Study } from "./study.ts";

/** The words for a side's lead, each with the least chance of winning at which they are used. */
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

/** Says which side stands better. Until the computer knows, it says whose turn it is. */
function describeLead(analysis: Analysis, state: CastleState): string {
  const chance = blacksChance(analysis, state);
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

/**
 * Describes the move shown in a side line. At the line's last move, it adds the stones won and who
 * stands better.
 */
function describeSideLine(study: Study, { title, fork, base, isGrowing }: SideLine): string {
  const state = shownState(study);
  const [number, length] = [study.shown - fork, study.listed.length - 1 - fork];
  const place = length > 1 ? `, ${number} of ${length}` : "";
  const rest = number < length || isGrowing
    ? warningsOf(state)
    : [!verdict(state) && describeGain(base, state), describeLead(study, state)];
  return [`${title}${place}:`, describeLastMove(state, "plays"), ...rest].filter(Boolean).join(" ");
}

export function describeMistake({ before, move, verdict, reason }: Mistake): string {
  const mover = SIDE_NAME[before.position.turn];
  return `${mover} played ${makeMove(move)}, a ${verdict}: this ${reason}.`;
}

function describeReview(analysis: Analysis): string {
  if (analysis.asked?.failed) return "The computer couldn't answer.";
  if (!isReviewed(analysis)) return "Looking for mistakes…";
  const { length } = mistakesOf(analysis);
  return `${length ? counted(length, "mistake") : "No mistakes"} in this game.`;
}

export function describeStudy(study: Study): string {
  const { game, shown, sideLine, unfinished } = study;
  if (sideLine) return describeSideLine(study, sideLine);
  const state = shownState(study);
  const mistake = shownMistake(study);
  const number = `${unfinished ? "Looking back at move" : "Move"} ${moveNumber(shown)}:`;
  if (mistake) return `${number} ${describeMistake(mistake)} Better was ${makeMove(mistake.best)}.`;

  // A resignation or an agreed draw is recorded only in `game`, and not in the states that are
  // replayed from its moves.
  const isEnd = shown === game.moves.length && verdict(game);
  const standing = isEnd ? describeTurn(game) : describeLead(study, state);
  if (shown > 0) return [number, describeLastMove(state), standing, ...warningsOf(state)].join(" ");
  if (unfinished) return `Looking back at the start. ${standing}`;
  return game.moves.length > 0 ? describeReview(study) : standing;
}

export function describeBestLine(analysis: Analysis, state: CastleState) {
  const moves = analysis.lines.get(state)?.moves.slice(0, MOVES_NOTED);
  const line = moves && moveNames({ start: state.position, moves }).join(" ");
  const text = verdict(state) ? "no move is left" : line ? `best ${line}` : "…";
  const title = verdict(state) ? "The end" : describeLead(analysis, state).slice(0, -1);
  return { title, text };
}

export function describeCounts(analysis: Analysis): [label: string, value: string] {
  const { played, reviews } = analysis;
  if (!isReviewed(analysis)) {
    return ["Thinking", `${Math.floor(100 * reviews.length / (played.length - 1))}%`];
  }
  const movers = mistakesOf(analysis).map(({ before }) => before.position.turn);
  const blacks = movers.filter((side) => side === "black").length;
  return ["Mistakes", `Black ${blacks}, White ${movers.length - blacks}`];
}
