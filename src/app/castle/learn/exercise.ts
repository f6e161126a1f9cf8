/**
 * The screen of a lesson or a puzzle. It sets a task, takes the player's move, and shows whether
 * that was right.
 */
import { type CastleState, type Move, play, squareName } from "../../../games/castle/mod.ts";
import { makeMove } from "../../../games/castle/moves.ts";
import { arrowOf, isCharacter, shortcutOf } from "../../keys/key_press.ts";
import type { Item, Items, Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { playSound } from "../../sound.ts";
import type { Display } from "../../view.ts";
import { boardInput, keyGuide } from "../board_input.ts";
import type { Answers, Question } from "../answers.ts";
import { isThinking, REPLY_MS, stopThinking, think, type Thinking } from "../thinking.ts";
import { soundOf } from "../presenter.ts";
import { boardScene } from "../scene.ts";
import type { Selection } from "../selection.ts";
import { sideScreen } from "../side_screen.ts";

/** One move to find. */
export interface Task {
  state: CastleState;
  text: string;
  /** A right move, for hints. */
  answer: Move;
  /** A square that the text speaks of. */
  goal?: number;
  /** A bad move that the text speaks of. */
  mistake?: Move;
  /**
   * Judges the player's move, and passes the outcome to `conclude`. That may happen later, if it
   * has to `ask` the thinker.
   */
  judge(move: Move, conclude: (outcome: Outcome) => void, ask: Ask): void;
}

export type Ask = <Q extends Question>(
  question: Q,
  use: (answer: Answers[Q["about"]]) => void,
) => void;

/** What comes of a move. A right one leads to the next task, if there is one. */
export type Outcome =
  | { isRight: true; next?: Task }
  | { isRight: false; why: string; refutation?: Move };

export interface Exercise extends Pick<Display, "title" | "stats"> {
  /** The screen's part of the route. */
  name: string;
  first: Task;
  /** The message to show when the last task is done. */
  ending(): string;
  onFinish?(unaided: boolean): void;
  /** Called for each hint and each wrong move. */
  onHelp?(): void;
  /** The item that is offered when the exercise is finished. */
  next: Item;
  commands?: Items;
}

export function exerciseScreen(shell: Shell, exercise: Exercise): Screen {
  let task = exercise.first;
  let { state } = task;
  const { turn, stones } = state.position;
  const selection: Selection = { flipped: turn === "white", cursor: stones.indexOf(turn) };
  const judge: Thinking = {};
  /** The phase is `waiting` from when the player moves until the outcome is shown. */
  let phase: "asking" | "waiting" | "wrong" | "finished" = "asking";
  /** An outcome that is held back until the player's own move has been seen. */
  let coming: { outcome: Outcome; at: number } | undefined;
  /** Said in place of the task, after a try that was wrong or against the rules. */
  let remark: string | undefined;
  let hints = 0;
  let unaided = true;

  function show(move: Move) {
    const captures = Boolean(state.position.stones[move.to]);
    state = play(state, move);
    const sound = soundOf(state, captures);
    playSound(shell, sound === "win" && state.position.turn === turn ? "loss" : sound);
  }

  function setTask(next: Task) {
    stopThinking(judge);
    if (next !== task) hints = 0;
    task = next;
    state = next.state;
    phase = "asking";
    coming = remark = selection.chosen = undefined;
  }

  function noteHelp() {
    unaided = false;
    exercise.onHelp?.();
  }

  function tryMove(move: Move) {
    show(move);
    phase = "waiting";
    remark = selection.chosen = undefined;
    const at = shell.now + REPLY_MS;
    task.judge(move, (outcome) => {
      if (!outcome.isRight) noteHelp();
      if (!outcome.isRight || outcome.next) {
        coming = { outcome, at };
        return;
      }
      phase = "finished";
      exercise.onFinish?.(unaided);
    }, (question, use) => think(shell, screen, judge, question, use));
  }

  function conclude(outcome: Outcome) {
    coming = undefined;
    if (outcome.isRight) {
      playSound(shell, "move");
      return setTask(outcome.next!);
    }
    if (outcome.refutation) show(outcome.refutation);
    else playSound(shell, "refuse");
    phase = "wrong";
    remark = outcome.why;
  }

  function giveHint() {
    if (phase === "wrong") setTask(task);
    hints++;
    noteHelp();
    remark = undefined;
  }

  const board = boardInput(shell, selection, {
    state: () => state,
    mayMove: () => phase === "asking",
    play: tryMove,
    refuse(fault) {
      remark = `Not there: ${fault}.`;
      selection.chosen = undefined;
    },
  });

  function message(): string {
    if (phase === "finished") return exercise.ending();
    if (judge.asked?.failed) return "The computer couldn't answer.";
    if (phase === "waiting") return isThinking(judge) ? "Thinking…" : "…";
    const { answer, text } = task;
    const hint = hints > 1 ? makeMove(answer) : `move the stone on ${squareName(answer.from)}`;
    return remark ?? (hints > 0 ? `Hint: ${hint}.` : text);
  }

  function highlights(): Selection {
    if (phase !== "asking") return selection;
    const hintedSquare = hints === 1 ? task.answer.from : task.goal;
    const hint = hints > 1 ? task.answer : undefined;
    return { ...selection, hintedSquare, hint, mistake: task.mistake };
  }

  const isStuck = () => phase === "wrong" || Boolean(judge.asked?.failed);
  const screen = sideScreen(shell, {
    name: () => exercise.name,
    view: () => ({
      scene: boardScene(state, highlights()),
      title: exercise.title,
      stats: exercise.stats,
      ...board.view(message()),
      ...phase === "finished" && { prompt: undefined },
      keys: keyGuide(shell, "Back"),
    }),
    offers: () => [
      isStuck() && { label: "Try again", keys: ["Enter", " "], run: () => setTask(task) },
      phase === "finished" && { ...exercise.next, keys: ["Enter", " "] },
    ],
    commands: () => [
      {
        id: "hint",
        label: hints === 0 ? "Hint" : "Show move",
        keys: ["h"],
        disabled: phase === "waiting" || phase === "finished",
        run: giveHint,
      },
      ...exercise.commands ?? [],
    ],
    key(press) {
      if (phase === "finished" && !arrowOf(press)) return false;
      const isUsed = board.key(press);
      // If the player starts typing another move, the wrong move is taken back.
      if (phase === "wrong" && press.phase === "down" && isCharacter(press)) {
        if (isUsed || shortcutOf(press) === "t") setTask(task);
        return isUsed || board.key(press);
      }
      return isUsed;
    },
    text(text) {
      if (phase === "wrong") setTask(task);
      board.text(text);
    },
    shortcuts: board.items,
    cell(event) {
      if (phase === "wrong" && event.phase === "down") setTask(task);
      else board.cell(event);
    },
    update() {
      // The message about an illegal move stays until the player picks up a stone again.
      if (phase === "asking" && selection.chosen !== undefined) remark = undefined;
      if (coming && shell.now >= coming.at) conclude(coming.outcome);
      return coming?.at;
    },
    close: () => stopThinking(judge, true),
  });
  return screen;
}
