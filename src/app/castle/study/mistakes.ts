/** Learn from your mistakes: each one is set as a puzzle, in which any sound move is right. */
import { makeMove, type Move } from "../../../games/castle/mod.ts";
import { isSameMove } from "../../../games/castle/moves.ts";
import { moveNumber } from "../../../games/castle/numbers.ts";
import { SIDE_NAME } from "../../../games/castle/position.ts";
import type { Shell } from "../../shell.ts";
import { close, push } from "../../stack.ts";
import { exerciseScreen, type Task } from "../learn/exercise.ts";
import type { Mistake } from "./analysis.ts";
import { describeMistake } from "./words.ts";

export function showMistake(shell: Shell, mistakes: Mistake[], index = 0): void {
  const mistake = mistakes[index];
  const { before, best, count } = mistake;
  const isLast = index === mistakes.length - 1;
  let found: Move = best;

  const task: Task = {
    state: before,
    answer: best,
    mistake: mistake.move,
    text: `${describeMistake(mistake)} Find a better move.`,
    judge(move, conclude, ask) {
      found = move;
      if (isSameMove(move, best)) return conclude({ isRight: true });
      ask({ about: "review", state: before, move }, ({ verdict, reason, next }) => {
        if (verdict === "good") return conclude({ isRight: true });
        const opening = isSameMove(move, mistake.move)
          ? "That is the game's move, and it"
          : "No: that";
        const refutation = next.move ?? undefined;
        conclude({ isRight: false, why: `${opening} ${reason}.`, refutation });
      });
    },
  };

  function goOn() {
    close(shell.stack, screen);
    if (!isLast) showMistake(shell, mistakes, index + 1);
  }

  const screen = exerciseScreen(shell, {
    name: `mistake-${index + 1}`,
    title: "Your mistakes",
    stats: [
      ["Mistake", `${index + 1} of ${mistakes.length}`],
      ["Move", `${moveNumber(count)}, ${SIDE_NAME[before.position.turn]}`],
    ],
    first: task,
    ending: () =>
      isSameMove(found, best)
        ? `Yes! ${makeMove(best)} is the computer's choice too.`
        : `Yes, ${makeMove(found)} is sound. The computer's choice is ${makeMove(best)}.`,
    next: { label: isLast ? "Finish" : "Next mistake", run: goOn },
    commands: [!isLast && { label: "Skip", keys: ["]", "."], run: goOn }],
  });
  push(shell.stack, screen);
}
