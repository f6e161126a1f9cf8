/** Asks the computer questions, in a Worker, one at a time. */
import { messageOf } from "../../core/problem.ts";
import type { CastleState, Move } from "../../games/castle/mod.ts";
import { say } from "../notices.ts";
import type { Thinker } from "../ports.ts";
import type { Screen } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import type { Answers, Question } from "./answers.ts";

/** The computer never moves sooner, so that each move can be seen. */
export const REPLY_MS = 650;

/** The computer's work for one purpose, such as an opponent's moves, hints or an analysis. */
export interface Thinking {
  /** The latest question. `move` is an answer that is waiting to be played. */
  asked?: { at: number; answered?: boolean; failed?: boolean; move?: Move };
  /** Kept between answers, since a warm thread searches faster. */
  thinker?: Thinker;
}

export function isThinking({ asked }: Thinking): boolean {
  return asked !== undefined && !asked.answered && !asked.failed;
}

/** Asks a question. If an earlier question is still open, its answer will be ignored. */
export function think<Q extends Question>(
  shell: Shell,
  owner: Screen,
  thinking: Thinking,
  question: Q,
  use: (answer: Answers[Q["about"]]) => void,
): void {
  stopThinking(thinking);
  const asked: Thinking["asked"] = thinking.asked = { at: shell.now };
  thinking.thinker ??= shell.ports.startThinker();
  whenReady(shell, owner, thinking.thinker.ask(question), (answer) => {
    if (thinking.asked !== asked) return;
    asked.answered = true;
    use(answer as Answers[Q["about"]]);
  }, (error) => {
    if (thinking.asked !== asked) return;
    asked.failed = true;
    say(shell.notices, `The computer couldn't answer: ${messageOf(error)}`);
  });
}

/** Drops the open question. A search under way is cancelled by ending its thread. */
export function stopThinking(thinking: Thinking, forGood = false): void {
  if (forGood || thinking.asked && !thinking.asked.answered) {
    thinking.thinker?.end();
    thinking.thinker = undefined;
  }
  thinking.asked = undefined;
}

export function moveQuestion({ flags, ports }: Shell, state: CastleState, level: number) {
  return { about: "move", state, level, seed: flags.seed ?? ports.seed() } as const;
}

/** A screen's `update` on the computer's turn: it asks for a move, and plays it when it is due. */
export function awaitReply(
  shell: Shell,
  owner: Screen,
  thinking: Thinking,
  state: CastleState,
  play: (move: Move) => void,
): number | undefined {
  const { asked } = thinking;
  if (!asked) {
    const question = moveQuestion(shell, state, state.level);
    think(shell, owner, thinking, question, (move) => thinking.asked!.move = move);
  }
  if (!asked?.move) return undefined;
  if (shell.now < asked.at + REPLY_MS) return asked.at + REPLY_MS;
  stopThinking(thinking);
  play(asked.move);
  return shell.now;
}
