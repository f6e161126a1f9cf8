/** The one screen for studying a game of Castle: its moves, its mistakes, and any line beside them. */
import {
  type CastleState,
  type Move,
  rewind,
  type Side,
  verdict,
} from "../../../games/castle/mod.ts";
import { isSameMove } from "../../../games/castle/moves.ts";
import { moveNumber } from "../../../games/castle/numbers.ts";
import { arrowOf } from "../../keys/key_press.ts";
import type { Game } from "../../play/game.ts";
import type { Item, Items, Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { playSound } from "../../sound.ts";
import { close } from "../../stack.ts";
import { boardInput } from "../board_input.ts";
import { moveItems } from "../history.ts";
import { makeStudyLink } from "../link.ts";
import { REPLY_MS, stopThinking } from "../opponent.ts";
import { hasJustCaptured, soundOf } from "../presenter.ts";
import { boardScene } from "../scene.ts";
import { flipItem, jumpCursor, type Selection, stopsOf } from "../selection.ts";
import { sideScreen } from "../side_screen.ts";
import { analyse, type Analyst, graphOf, isReviewed, mistakesOf } from "./analyst.ts";
import { branch, showGame, showMove, statesAfter, type StudyBoard } from "./board.ts";
import { playOn, sendLink } from "./leaving.ts";
import { showMistake } from "./mistakes.ts";
import { describeBestLine, describeCounts, describeStudy, STUDY_HELP } from "./words.ts";

const SIGNS = { good: "", mistake: "?", blunder: "??" };
/** A tap this near a mistake, as a share of the graph's width, means that mistake. */
const TAP_REACH = 0.02;

export interface Subject {
  game: CastleState;
  /** How many moves the board shows at first. */
  shown?: number;
  /** The player's side, where the game itself doesn't say. */
  own?: Side;
  flipped?: boolean;
  /** Set if the game can still be won, so that the computer stays off until it is asked. */
  unfinished?: {
    /** Whether the game's own board lies just beneath the study. */
    isInPlay?: boolean;
    /** Marks the game as assisted. Without it, as against a friend, the computer can't be asked. */
    takeHelp?(): void;
  };
}

export function studyScreen(
  shell: Shell,
  castle: Game<CastleState>,
  { game, unfinished, ...subject }: Subject,
): Screen {
  const { length } = game.moves;
  const own = game.mode === "vs-computer" ? game.human : subject.own;
  const start = rewind(game, 0);
  const played = [start, ...statesAfter(start, game.moves)];
  const shown = Math.min(subject.shown ?? 0, length);
  const board: StudyBoard = { played, states: played, shown };
  const analyst: Analyst = { played, reviews: [], lines: new WeakMap() };
  const flipped = subject.flipped ?? own === "white";
  const { stones, turn } = played[shown].position;
  const selection: Selection = {
    flipped,
    cursor: Math.max(0, stones.indexOf(turn)),
    hidesCursor: true,
  };
  let usesComputer = !unfinished;
  /** While the moves play by themselves, when the next one is due. */
  let nextAt: number | undefined;
  /** The title of a best line that the player has asked for, until the computer has it. */
  let awaited: string | undefined;

  const state = () => board.states[board.shown];
  const bestMove = () => analyst.lines.get(state())?.moves[0];
  const mistake = () =>
    board.side ? undefined : mistakesOf(analyst).find(({ count }) => count === board.shown);
  const ownMistakes = () =>
    mistakesOf(analyst).filter(({ before }) => !own || before.position.turn === own);
  const isLookingBack = () => Boolean(unfinished?.isInPlay) && !usesComputer;

  /** Every change of position goes through here. */
  function go(change: () => void) {
    const before = state();
    change();
    nextAt = awaited = selection.chosen = undefined;
    if (board.shown !== before.moves.length + 1) return;
    playSound(shell, soundOf(state(), hasJustCaptured(state()), own));
  }

  /** A player who is looking back returns to the game on reaching its latest move. */
  function step(count: number) {
    if (isLookingBack() && !board.side && count >= length) close(shell.stack, screen);
    else go(() => showMove(board, count));
  }

  function tryMove(move: Move) {
    const next = board.states[board.shown + 1]?.moves.at(-1);
    if (next && isSameMove(next, move)) go(() => showMove(board, board.shown + 1));
    else go(() => branch(board, "Your own line", board.shown, move));
  }

  const input = boardInput(shell, selection, {
    state,
    mayMove: () => !verdict(state()),
    play: tryMove,
  });

  /** Shows the first of the moves, played after `count` of the listed ones. */
  function follow(title: string, count: number, [first, ...rest]: Move[], isGrowing = false) {
    const base = mistake()?.before;
    go(() => {
      const side = branch(board, title, count, first);
      board.states.push(...statesAfter(state(), rest));
      Object.assign(side, { base: base ?? side.base, isGrowing });
    });
  }

  function backToGame() {
    selection.hidesCursor = true;
    if (isLookingBack()) close(shell.stack, screen);
    else go(() => showGame(board, board.side!.origin));
  }

  function askComputer() {
    unfinished!.takeHelp!();
    usesComputer = true;
  }

  function playThrough() {
    const isAtEnd = board.shown === board.states.length - 1;
    if (!nextAt && isAtEnd) go(() => showGame(board, 0));
    nextAt = nextAt ? undefined : shell.now + REPLY_MS;
  }

  function lineItems(): Items {
    const { shown } = board;
    const item = (label: string, key: string, title: string) => (
      { label, keys: [key], disabled: verdict(state()) !== null, run: () => awaited = title }
    );
    const best = mistake()?.best;
    if (!best) return [item("Best line", "b", "The best line")];
    const showBetter = () => follow("The better line", shown - 1, [best], true);
    return [
      item("Show why", "w", "Why it is bad"),
      { label: "Show better", keys: ["b"], run: showBetter },
    ];
  }

  const playOnItem = (): Item => ({
    label: "Play on",
    detail: "Play the side to move against the computer.",
    keys: ["g"],
    disabled: verdict(state()) !== null,
    run: () => playOn(shell, castle, state()),
  });

  const learnItem = (): Item => ({
    label: "Learn from your mistakes",
    keys: ["l"],
    disabled: !isReviewed(analyst) || ownMistakes().length === 0,
    run: () => showMistake(shell, ownMistakes()),
  });

  function offers(): Items {
    const back = (board.side || isLookingBack()) &&
      { label: "Back to the game", keys: ["Escape", "x"], run: backToGame };
    const ask = unfinished?.takeHelp && { label: "Computer", keys: ["c", "h"], run: askComputer };
    const retry = { label: "Try again", keys: ["r"], run: () => stopThinking(analyst) };
    const isAtAnEnd = board.shown === 0 || board.shown === length;
    if (!usesComputer) return [back, ask];
    if (analyst.asked?.failed) return [back, retry];
    if (back || mistake()) return [back, ...lineItems()];
    return isAtAnEnd && !learnItem().disabled ? [learnItem()] : [...lineItems(), playOnItem()];
  }

  /** While the arrows point at the board, the second of its keys is the one that is named. */
  function stepItem(label: string, keys: string[], count: number | undefined, show = step): Item {
    return {
      label,
      keys: selection.hidesCursor || keys.length === 1 ? keys : keys.slice(1),
      disabled: count === undefined || count < 0 || count === board.shown && !board.side,
      repeats: true,
      run: () => show(count!),
    };
  }

  function mistakeItem(label: string, keys: string[], by: 1 | -1): Item {
    const here = board.side?.origin ?? board.shown;
    const counts = mistakesOf(analyst).map(({ count }) => count).sort((a, b) => (a - b) * by);
    const count = counts.find((it) => (it - here) * by > 0) ?? counts[0];
    return stepItem(label, keys, count, (it) => go(() => showGame(board, it)));
  }

  function pointingItem(): Item | false {
    const point = () => jumpCursor(selection, stopsOf(selection, state()), 1);
    if (selection.hidesCursor) return { label: "Move", keys: ["Enter"], run: point };
    const stop = {
      label: "Stop moving",
      keys: ["Escape"],
      run: () => selection.hidesCursor = true,
    };
    return !board.side && !isLookingBack() && stop;
  }

  function moves(): Item[] {
    const fork = board.side?.fork ?? length;
    return moveItems(
      board.states.at(-1)!,
      board.shown,
      step,
      (name, index) =>
        index < fork ? name + SIGNS[analyst.reviews[index]?.verdict ?? "good"] : `(${name})`,
    );
  }

  const screen = sideScreen(shell, {
    name: () => "review",
    help: STUDY_HELP,
    view() {
      const position = board.side?.origin ?? board.shown;
      const { best, move } = mistake() ?? {};
      const next = board.side && board.states[board.shown + 1]?.moves.at(-1);
      const hint = selection.chosen === undefined ? best ?? next ?? bestMove() : undefined;
      return {
        scene: boardScene(state(), { ...selection, hint, mistake: move }),
        title: "Study",
        stats: [usesComputer ? describeCounts(analyst) : ["Computer", "off"]],
        ...input.view(describeStudy(game, board, analyst, usesComputer)),
        notes: usesComputer ? [describeBestLine(analyst, state())] : undefined,
        timeBar: {
          position,
          length,
          stageStarts: [],
          label: `Move ${moveNumber(position)} of ${moveNumber(length)}`,
          graph: graphOf(analyst, position),
        },
      };
    },
    offers,
    commands: () => [
      stepItem("Earlier", ["ArrowLeft", "[", ","], board.shown - 1),
      stepItem(
        "Later",
        ["ArrowRight", "]", "."],
        board.shown < board.states.length - 1 ? board.shown + 1 : undefined,
      ),
      usesComputer && mistakeItem("Next mistake", ["ArrowDown", "n"], 1),
      shell.devices.inHand !== "touch" && pointingItem(),
    ],
    menuItems() {
      const linked = board.side ? board.states.at(-1)! : game;
      const link = () => sendLink(shell, makeStudyLink(linked, board.shown));
      const label = nextAt ? "Stop playing" : "Play the moves through";
      return [
        ...usesComputer ? [playOnItem(), learnItem(), { label: "Copy a link", run: link }] : [],
        { id: "through", label, keys: ["a", " "], run: playThrough },
        flipItem(selection),
      ];
    },
    shortcuts: () => [
      ...usesComputer ? lineItems() : [],
      mistakeItem("Earlier mistake", ["ArrowUp", "shift+n"], -1),
      stepItem("Start", ["Home"], 0),
      stepItem("End", ["End"], board.states.length - 1),
      ...input.items(),
    ],
    moves,
    key(press) {
      const isBoardKey = !input.isTyping() && ["Enter", " "].includes(press.name);
      return !(selection.hidesCursor && (arrowOf(press) || isBoardKey)) && input.key(press);
    },
    cell: input.cell,
    text: input.text,
    seek(fraction) {
      const distance = (count: number) => Math.abs(count / length - fraction);
      const [nearest] = mistakesOf(analyst).map(({ count }) => count)
        .sort((a, b) => distance(a) - distance(b));
      const count = distance(nearest) <= TAP_REACH ? nearest : Math.round(fraction * length);
      go(() => showGame(board, count));
    },
    // An earlier release had an address for trying a better move in place of the Nth.
    openNamed(name) {
      const before = played[Number(name.match(/^try-(\d+)$/)?.[1]) - 1];
      if (before && usesComputer && !verdict(before)) playOn(shell, castle, before);
    },
    update(onTop) {
      const line = analyst.lines.get(state());
      if (awaited && line) follow(awaited, board.shown, line.moves);
      const end = board.states.at(-1)!;
      const rest = analyst.lines.get(end);
      if (board.side?.isGrowing && rest) {
        board.states.push(...statesAfter(end, rest.moves));
        board.side.isGrowing = false;
      }
      if (usesComputer) analyse(shell, screen, analyst, board.side?.isGrowing ? end : state());
      if (onTop && nextAt && shell.now >= nextAt) {
        go(() => showMove(board, board.shown + 1));
        if (board.shown < board.states.length - 1) nextAt = shell.now + REPLY_MS;
      }
      return onTop ? nextAt : undefined;
    },
    hide: () => nextAt = undefined,
    close: () => stopThinking(analyst, true),
  });
  return screen;
}
