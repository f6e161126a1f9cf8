/** The list of lessons, and each one as an exercise. */
import { CHOICES } from "../../../../assets/choices.ts";
import {
  type CastleState,
  legalMoves,
  makeMove,
  type Move,
  newGame,
  parseMove,
  play,
  playAll,
  THRONE,
} from "../../../games/castle/mod.ts";
import { isSameMove } from "../../../games/castle/moves.ts";
import { place } from "../../../games/castle/position.ts";
import { backItem, showMenu } from "../../menus/menu.ts";
import { pictureOf } from "../../picture.ts";
import type { Item } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { close, push } from "../../stack.ts";
import { exerciseScreen, type Outcome, type Task } from "./exercise.ts";
import { type Lesson, LESSONS, type Step } from "./lessons.ts";
import { isNewcomer, readProgress, recordProgress } from "./progress.ts";
import { winningTask } from "./winning_task.ts";

function wrongOutcome({ why, punishment }: Step, before: CastleState, move: Move): Outcome {
  const replies = legalMoves(play(before, move).position);
  const takesThrone = replies.find(({ to }) => to === THRONE.black);
  const takesStone = replies.find(({ to }) => to === move.to);
  if (takesThrone) {
    return { isRight: false, why: `White takes your throne. ${why}`, refutation: takesThrone };
  }
  if (takesStone) {
    const words = `White takes your stone with ${makeMove(takesStone)}.`;
    const advice = before.position.stones[move.to] ? "That one was guarded." : why;
    return { isRight: false, why: `${words} ${advice}`, refutation: takesStone };
  }
  return { isRight: false, why, refutation: replies.find((it) => makeMove(it) === punishment) };
}

/** The state after White's reply. With no reply, White passes and Black moves again. */
function afterReply(state: CastleState, reply?: string): CastleState {
  if (reply) return playAll(state, reply);
  return newGame({ position: { ...state.position, turn: "black" } });
}

function stepTask([step, ...rest]: Step[], earlier?: CastleState): Task {
  const state = step.stones ? newGame({ position: place(...step.stones) }) : earlier!;
  const answer = parseMove(state.position, step.move);
  return {
    state,
    answer,
    text: step.text,
    goal: step.showsGoal ? answer.to : undefined,
    judge(move, conclude) {
      if (!isSameMove(move, answer)) return conclude(wrongOutcome(step, state, move));
      if (rest.length === 0) return conclude({ isRight: true });
      conclude({ isRight: true, next: stepTask(rest, afterReply(play(state, move), step.reply)) });
    },
  };
}

function firstTask(lesson: Lesson): Task {
  if ("steps" in lesson) return stepTask(lesson.steps);
  const { stones, firstMove, texts } = lesson.win;
  const state = newGame({ position: place(...stones) });
  const answer = parseMove(state.position, firstMove);
  return winningTask(state, texts.length, answer, (_, length) => texts.at(-length)!);
}

function showLessons(shell: Shell): void {
  let done = readProgress(shell).lessons;
  const firstUndone = () => LESSONS.find(({ id }) => !(id in done))?.id;

  function open(index: number) {
    const lesson = LESSONS[index];
    const isLast = index === LESSONS.length - 1;
    const goOn = () => {
      close(shell.stack, isLast ? menu : screen);
      if (!isLast) open(index + 1);
    };
    const screen = exerciseScreen(shell, {
      name: lesson.id,
      title: lesson.title,
      stats: [["Lesson", `${index + 1} of ${LESSONS.length}`], ["You play", "Black"]],
      first: firstTask(lesson),
      ending: () => lesson.ending,
      onFinish: (unaided) => recordProgress(shell, "lessons", lesson.id, unaided),
      next: { label: isLast ? "Finish" : "Next lesson", run: goOn },
    });
    push(shell.stack, screen);
  }

  const menu = showMenu(shell, () => ({
    title: "Lessons",
    lines: ["Castle in three minutes, played on the board."],
    items: [
      ...LESSONS.map(({ id, title }, index) => ({
        id,
        label: `${index + 1}. ${title}`,
        value: id in done ? "done" : undefined,
        opens: id,
        run: () => open(index),
      })),
      backItem(shell),
    ],
  }), { name: "lessons", first: firstUndone() });
  menu.reveal = () => {
    done = readProgress(shell).lessons;
    menu.select!(firstUndone() ?? "Back");
  };
}

export function lessonsItem(shell: Shell): Item {
  return {
    label: "Lessons",
    detail: "Learn the game on the board, in three minutes.",
    opens: "lessons",
    run: () => showLessons(shell),
  };
}

/** Offers the lessons to someone who has neither played nor learned here. */
export function welcomeItem(shell: Shell): Item | undefined {
  if (!isNewcomer(shell.ports)) return undefined;
  const picture = pictureOf(CHOICES.lessons);
  return { ...lessonsItem(shell), label: "Learn to play", keys: ["w"], picture, isBanner: true };
}
