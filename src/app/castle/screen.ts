/** Playing Castle: at one board, against the computer, or watching it. */
import {
  type CastleState,
  makeMove,
  type Move,
  resign,
  rewind,
  TOP_LEVEL,
  verdict,
} from "../../games/castle/mod.ts";
import { arrowOf } from "../keys/stroke.ts";
import { ask, shareLink } from "../menus/dialogs.ts";
import { gameCommands, restart } from "../play/commands.ts";
import { sessionKeeper } from "../play/keeper.ts";
import { showPause } from "../play/pause.ts";
import { enterResult } from "../play/results.ts";
import { intervene, noteMove, recordTurn, type Session } from "../play/session.ts";
import { type Item, present, type Screen, showItem } from "../screen.ts";
import { audienceOf, close, ignoreKeysBriefly, type Shell, sound } from "../shell.ts";
import { type Grip, jump, nudge, point, press, type Touch } from "./handling.ts";
import { canUndo, type History, isComputersTurn, look, moveItems, redo, undo } from "./history.ts";
import { makeLink } from "./link.ts";
import { type Opponent, stopThinking, think } from "./opponent.ts";
import { levelName } from "./record.ts";
import { SIDE_NAME } from "../../games/castle/position.ts";
import { cardOf, castleViewer, displayOf } from "./viewer.ts";

/** The computer never answers sooner, so that each move can be seen. */
const REPLY_MS = 650;

export function castleScreen(shell: Shell, session: Session<CastleState>): Screen {
  const { mode, human } = session.state;
  const viewer = castleViewer(audienceOf(shell));
  const history: History = { undone: [] };
  const opponent: Opponent = {};
  const firstSide = mode === "vs-computer" ? human : session.state.position.turn;
  const grip: Grip = {
    flipped: mode === "vs-computer" && human === "white",
    cursor: Math.max(0, session.state.position.stones.indexOf(firstSide)),
  };
  /** Whether a watched game is held still. */
  let held = false;
  /** Whether the result covers the board. Any touch of the board puts it away. */
  let announcing = true;
  let resultEntered = verdict(session.state) !== null;

  const finished = () => verdict(session.state) !== null;
  const personsTurn = () => !finished() && !isComputersTurn(session.state);
  const keeper = sessionKeeper(shell, session, finished);

  function settle() {
    stopThinking(opponent);
    grip.chosen = grip.hint = undefined;
    announcing = true;
    if (!finished() || resultEntered) return;
    resultEntered = true;
    ignoreKeysBriefly(shell);
    enterResult(shell, session);
  }

  function make(move: Move) {
    const turn = makeMove(move);
    if (personsTurn()) noteMove(session);
    recordTurn(session, turn, viewer.advance(session.state, turn));
    history.undone = [];
    settle();
  }

  function change(to: (history: History, state: CastleState) => CastleState) {
    intervene(session, () => to(history, session.state));
    [history.looking, held] = [undefined, mode === "watch"];
    if (!held) noteMove(session);
    sound(shell, "move");
    settle();
  }

  /** Works the board, if it is a person's to work. Otherwise it returns from the past. */
  function handle(act: () => Touch) {
    if (history.looking !== undefined || !personsTurn()) return void (history.looking = undefined);
    const touch = act();
    if (typeof touch === "object") make(touch);
    else if (touch) sound(shell, touch === "refused" ? "refuse" : "select");
  }

  function giveUp() {
    const side = mode === "vs-computer" ? human : session.state.position.turn;
    const agree = () => change((_, state) => resign(state, side));
    ask(shell, `Resign for ${SIDE_NAME[side]}?`, [], "Resign", agree);
  }

  function offers(): Item[] {
    const again = { label: "New game", keys: ["r"], run: () => restart(shell, session) };
    const hold = { id: "hold", label: held ? "Go on" : "Hold", keys: [" ", "Enter"] };
    return present([
      finished() && again,
      !finished() && mode === "watch" && { ...hold, run: () => held = !held },
    ]);
  }

  function buttons(): Item[] {
    const { state } = session;
    const { save, load, mute, help, leave } = gameCommands(shell, session);
    const at = history.looking ?? state.moves.length;
    const step = (by: number) => ({ repeats: true, run: () => look(history, state, at + by) });
    const hint = () => think(shell, screen, opponent, state, TOP_LEVEL);
    const canRedo = history.undone.length > 0 && !finished();
    return [
      { label: "Undo", keys: ["u"], disabled: !canUndo(state), run: () => change(undo) },
      { label: "Redo", keys: ["y"], disabled: !canRedo, run: () => change(redo) },
      { label: "Earlier", keys: ["[", ","], disabled: at === 0, ...step(-1) },
      { label: "Later", keys: ["]", "."], disabled: history.looking === undefined, ...step(1) },
      { label: "Hint", keys: ["h"], disabled: !personsTurn(), run: hint },
      { label: "Flip", keys: ["f"], run: () => grip.flipped = !grip.flipped },
      { label: "Resign", keys: ["x"], disabled: finished() || mode === "watch", run: giveUp },
      mute,
      save,
      load,
      { label: "Pause", keys: ["p", "Pause"], run: pause },
      help,
      { ...leave, label: "Menu", hint: "Esc" },
    ];
  }

  /** A gamepad can't reach the buttons by the board, so the pause menu has the chief ones too. */
  function pause() {
    const link = { label: "Copy a link", run: () => shareLink(shell, makeLink(session.state)) };
    const chief = buttons().filter(({ label }) => ["Undo", "Hint", "Resign"].includes(label));
    const closing = (item: Item) => ({
      ...item,
      run() {
        close(shell, shell.stack.at(-1));
        item.run(1);
      },
    });
    showPause(shell, session, { more: [shell.ports.browser && link, ...chief.map(closing)] });
  }

  function aside(): string {
    if (history.looking !== undefined) return ` (Looking back at move ${history.looking}.)`;
    if (grip.hint) return ` Hint: ${makeMove(grip.hint)}.`;
    return opponent.asked && !opponent.asked.failed ? " Thinking…" : "";
  }

  const screen: Screen = {
    ...keeper,
    items() {
      const { newGame, newGameAtOnce } = gameCommands(shell, session);
      const moves = moveItems(history, session.state);
      return [...offers(), ...buttons(), newGame, newGameAtOnce, ...moves];
    },
    play() {
      const { state } = session;
      const display = history.looking === undefined
        ? displayOf(state, grip)
        : displayOf(rewind(state, history.looking), { flipped: grip.flipped, cursor: grip.cursor });
      if (mode !== "two-players") display.stats.unshift(["Computer", levelName(state.level)]);
      if (mode === "vs-computer") display.stats.unshift(["You play", SIDE_NAME[human]]);
      return {
        ...display,
        message: display.message + aside(),
        card: announcing && history.looking === undefined ? cardOf(state) : undefined,
        keys: [["↑←↓→", "Point"], ["Enter", "Take, put"]],
        offers: offers().map(showItem),
        commands: buttons().map(showItem),
        moves: moveItems(history, state).map(showItem),
      };
    },
    key(stroke) {
      const way = arrowOf(stroke);
      if (stroke.phase === "up") return false;
      if (way) announcing = false;
      if (way) nudge(grip, way);
      else if (stroke.name === "Tab") jump(grip, session.state, stroke.shift ? -1 : 1);
      else if (stroke.phase === "repeat") return false;
      else if (stroke.name === "Escape") {
        if (grip.chosen === undefined) shell.go("/menu/castle");
        grip.chosen = undefined;
      } else if (!["Enter", " "].includes(stroke.name) || mode === "watch") return false;
      else handle(() => press(grip, session.state));
      return true;
    },
    cell(event) {
      if (event.phase === "down") announcing = false;
      handle(() => point(grip, session.state, event));
    },
    update(onTop) {
      const { state } = session;
      const { asked } = opponent;
      if (!onTop || finished() || held) return undefined;
      if (personsTurn()) {
        if (asked?.move) [grip.hint, opponent.asked] = [asked.move, undefined];
      } else if (!asked) {
        think(shell, screen, opponent, state, state.level);
      } else if (asked.move) {
        if (shell.now < asked.at + REPLY_MS) return asked.at + REPLY_MS;
        make(asked.move);
        return shell.now;
      }
    },
    hide() {
      held = mode === "watch";
      keeper.hide();
    },
    close() {
      stopThinking(opponent, true);
      keeper.close();
    },
  };
  return screen;
}
