/** Castle at this device: at one board, against the computer, or watching it. */
import { hasFuture, playTurn, type Timeline } from "../../core/timeline.ts";
import { type CastleState, makeMove, TOP_LEVEL, verdict } from "../../games/castle/mod.ts";
import { SIDE_NAME } from "../../games/castle/position.ts";
import type { CastleCommand } from "../../games/castle/rules.ts";
import { mark } from "../files/playthrough.ts";
import { ask, shareLink } from "../menus/dialogs.ts";
import { say } from "../notices.ts";
import { restart } from "../play/commands.ts";
import type { Launch } from "../play/game.ts";
import { presenterOptions } from "../play/presenter.ts";
import type { Item, Items, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { gameBoard } from "./game_board.ts";
import { canUndo, isComputersTurn, redo, undo } from "./history.ts";
import { welcomeItem } from "./learn/lessons_menu.ts";
import { makeLink } from "./link.ts";
import {
  awaitReply,
  isThinking,
  moveQuestion,
  stopThinking,
  think,
  type Thinking,
} from "./thinking.ts";
import { castlePresenter } from "./presenter.ts";
import { levelName } from "./record.ts";
import { castleScreen } from "./screen.ts";
import type { Selection } from "./selection.ts";

const DRAW_REFUSALS = {
  "ahead": "The computer declines the draw: it thinks that it is ahead.",
  "too-soon": "The computer declines the draw: not at a standstill yet. Try after a long lull.",
};

export function localGameScreen(shell: Shell, launch: Launch<CastleState>): Screen {
  const { playthrough } = launch;
  const { timeline } = playthrough;
  const { mode, human } = timeline.state;
  const presenter = castlePresenter(presenterOptions(shell));
  const opponent: Thinking = {};
  /** Thinks about hints and draws, so that the computer's own move need not wait. */
  const adviser: Thinking = {};
  const personsSide = () => mode === "vs-computer" ? human : timeline.state.position.turn;
  const selection: Selection = {
    flipped: mode === "vs-computer" && human === "white",
    cursor: Math.max(0, timeline.state.position.stones.indexOf(personsSide())),
  };
  /** Whether a watched game is held still. */
  let held = false;

  const isFinished = () => verdict(timeline.state) !== null;
  const isPersonsTurn = () => !isFinished() && !isComputersTurn(timeline.state);
  const board = gameBoard(shell, selection, {
    state: () => timeline.state,
    mayMove: isPersonsTurn,
    play: (move) => play(makeMove(move)),
  });

  function afterChange() {
    stopThinking(opponent);
    stopThinking(adviser);
    selection.hint = undefined;
    board.afterChange();
  }

  function play(turn: string | CastleCommand) {
    const events = playTurn(timeline, turn);
    presenter.watch(timeline.state, events);
    afterChange();
  }

  function undoOrRedo(step: (timeline: Timeline<CastleState>) => void) {
    step(timeline);
    mark(playthrough, "assisted");
    held = mode === "watch";
    playSound(shell, "move");
    afterChange();
  }

  function askForHint() {
    think(shell, screen, adviser, moveQuestion(shell, timeline.state, TOP_LEVEL), (move) => {
      selection.hint = move;
      mark(playthrough, "assisted");
    });
  }

  function offerDraw() {
    const agree = () => play({ command: "draw" });
    const { state } = timeline;
    if (mode === "two-players") {
      const title = `${SIDE_NAME[state.position.turn]} offers a draw`;
      return ask(shell, title, ["Do you both agree?"], "Agree", agree);
    }
    think(shell, screen, adviser, { about: "draw", state }, (answer) => {
      if (answer === "accepted") agree();
      else say(shell.notices, DRAW_REFUSALS[answer]);
    });
  }

  function askToResign() {
    const side = personsSide();
    const resign = () => play({ command: "resign", side });
    ask(shell, `Resign for ${SIDE_NAME[side]}?`, [], "Resign", resign);
  }

  function offers(): Items {
    const again = { label: "New game", keys: ["r"], run: () => restart(shell, launch) };
    // Once the failed question is dropped, the next update asks it again on a new thread.
    const retry = { label: "Try again", keys: ["Enter"], run: () => stopThinking(opponent) };
    const hold = { id: "hold", label: held ? "Go on" : "Hold", keys: [" ", "Enter"] };
    return [
      isFinished() && again,
      mode !== "watch" && timeline.state.moves.length === 0 && welcomeItem(shell),
      opponent.asked?.failed && !isPersonsTurn() && retry,
      !isFinished() && mode === "watch" && { ...hold, run: () => held = !held },
    ];
  }

  function buttons(): Item[] {
    return [
      { label: "Undo", keys: ["u"], disabled: !canUndo(timeline), run: () => undoOrRedo(undo) },
      { label: "Redo", keys: ["y"], disabled: !hasFuture(timeline), run: () => undoOrRedo(redo) },
      { label: "Hint", keys: ["h"], disabled: !isPersonsTurn(), run: askForHint },
    ];
  }

  function menuItems(): Items {
    const canResign = !isFinished() && mode !== "watch";
    const copyLink = () => shareLink(shell, makeLink(playthrough));
    return [
      { label: "Offer a draw", keys: ["="], disabled: !isPersonsTurn(), run: offerDraw },
      { label: "Resign", keys: ["x"], disabled: !canResign, run: askToResign },
      shell.ports.browser && { label: "Copy a link", run: copyLink },
    ];
  }

  const screen: Screen = castleScreen(shell, launch, {
    board,
    offers,
    buttons,
    menuItems,
    view() {
      const { state } = timeline;
      const display = board.view([
        selection.hint && `Hint: ${makeMove(selection.hint)}.`,
        opponent.asked?.failed && "The computer couldn't answer.",
        (isThinking(adviser) || opponent.asked && !opponent.asked.failed) && "Thinking…",
      ]);
      if (mode !== "two-players") display.stats.unshift(["Computer", levelName(state.level)]);
      if (mode === "vs-computer") display.stats.unshift(["You play", SIDE_NAME[human]]);
      return display;
    },
    update(onTop) {
      if (!onTop || isFinished() || held || isPersonsTurn()) return undefined;
      return awaitReply(shell, screen, opponent, timeline.state, (move) => play(makeMove(move)));
    },
    hide: () => held = mode === "watch",
    close() {
      stopThinking(opponent, true);
      stopThinking(adviser, true);
    },
  });
  return screen;
}
