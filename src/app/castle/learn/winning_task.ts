/** The task of winning in so many moves. Any move that wins that quickly is right. */
import {
  type CastleState,
  makeMove,
  type Move,
  play,
  throneThreats,
  verdict,
} from "../../../games/castle/mod.ts";
import { inWords } from "../../../games/castle/numbers.ts";
import { SIDE_NAME } from "../../../games/castle/position.ts";
import type { Task } from "./exercise.ts";

function whyNot(after: CastleState, length: number, reply: Move): string {
  const answer = `${SIDE_NAME[after.position.turn]} answers ${makeMove(reply)}`;
  if (verdict(play(after, reply))?.winner) return `No: ${answer}, and wins.`;
  if (length === 1) return "No: the throne was there to be taken.";
  const { stones, turn } = after.position;
  if (stones[reply.to]) return `No: ${answer}, taking a stone.`;
  const threatens = throneThreats(after.position).some(({ from }) => stones[from] !== turn);
  if (threatens) return `No: ${answer}, which stops the threat.`;
  const fault = length === 2
    ? "doesn't threaten the throne"
    : `is too slow to win in ${inWords(length)}`;
  return `No: that ${fault}. ${answer}.`;
}

/**
 * A task to win within `length` moves. Each right move leads to a task that is one move shorter,
 * and `describe` gives the text of each.
 */
export function winningTask(
  state: CastleState,
  length: number,
  answer: Move,
  describe: (state: CastleState, length: number) => string,
): Task {
  return {
    state,
    answer,
    text: describe(state, length),
    judge(move, conclude, ask) {
      const after = play(state, move);
      if (verdict(after)?.winner) return conclude({ isRight: true });
      ask({ about: "attempt", state, move, length }, ({ wins, reply, next }) => {
        if (!wins) {
          return conclude({
            isRight: false,
            why: whyNot(after, length, reply!),
            refutation: reply,
          });
        }
        const rest = winningTask(play(after, reply!), length - 1, next!, describe);
        conclude({ isRight: true, next: rest });
      });
    },
  };
}
