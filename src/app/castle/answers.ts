/** What the Worker can be asked about Castle. */
import { answerDrawOffer, type DrawAnswer } from "../../games/castle/engine/draw_offer.ts";
import { chooseMove } from "../../games/castle/engine/mod.ts";
import { type CastleState, type Move, play } from "../../games/castle/mod.ts";
import { type Attempt, judgeAttempt } from "../../games/castle/puzzles/solution.ts";
import { assess, type Assessment } from "../../games/castle/review/assess.ts";
import { bestLine, type Line } from "../../games/castle/review/line.ts";
import { type MoveReview, reviewMove } from "../../games/castle/review/mod.ts";

export type Question =
  & { state: CastleState }
  & (
    | { about: "move"; level: number; seed: number }
    | { about: "draw" }
    | { about: "line" }
    | { about: "attempt"; move: Move; length: number }
    | { about: "review"; move: Move; before?: Assessment }
  );

export interface Answers {
  move: Move;
  draw: DrawAnswer;
  line: Line;
  attempt: Attempt;
  review: MoveReview;
}

export function answer(question: Question, clock: () => number): Answers[keyof Answers] {
  const { state } = question;
  switch (question.about) {
    case "move":
      return chooseMove(state, question.level, question.seed, clock);
    case "draw":
      return answerDrawOffer(state);
    case "line":
      return bestLine(state);
    case "attempt": {
      const strongest = assess(play(state, question.move)).move ?? undefined;
      return judgeAttempt(state.position, question.move, question.length, strongest);
    }
    case "review":
      return reviewMove(state, question.move, question.before);
  }
}
