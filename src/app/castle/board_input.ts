/** What every playable board does with keys and pointers: pointing, moving, typing and reading out. */
import { messageOf, plain } from "../../core/problem.ts";
import {
  type CastleState,
  makeMove,
  makePosition,
  type Move,
  opponent,
  parseMove,
  verdict,
} from "../../games/castle/mod.ts";
import { moveFault } from "../../games/castle/moves.ts";
import type { CellEvent, KeyPress } from "../events.ts";
import { arrowOf, isCharacter, letterOf, shortcutOf } from "../keys/key_press.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import type { PlayView } from "../view.ts";
import { capital } from "../words.ts";
import { describeMoves, describeStones, describeTerrain, describeThreats } from "./readouts.ts";
import { proposedMove } from "./scene.ts";
import {
  type BoardAction,
  jumpCursor,
  moveCursor,
  pressAtCursor,
  type Selection,
  stonesOf,
  stopsOf,
  takePointer,
} from "./selection.ts";

/** The screen that a board is on. */
export interface BoardOwner {
  state(): CastleState;
  mayMove(): boolean;
  play(move: Move): void;
  /** Hears why a stone can't go where it was sent. */
  refuse?(fault: string): void;
}

export interface BoardInput {
  /** Says whether it used the key. It leaves Enter and Esc alone when it has no use for them. */
  key(press: KeyPress): boolean;
  cell(event: CellEvent): void;
  /** Takes the whole text of the prompt. */
  text(text: string): void;
  isTyping(): boolean;
  /** The keys that read the board out, and that jump about it. */
  items(): Item[];
  /** The screen's own message, with whatever the board has to say. */
  view(message: string): Pick<PlayView, "message" | "prompt" | "readout">;
}

const COLUMN_LETTERS = "abcdefghijklmnopqrs";
const LONGEST_TYPED = "a19 - a19".length;

/** `escape` is what Esc does on that screen. */
export function keyGuide({ devices }: Pick<Shell, "devices">, escape: string): PlayView["keys"] {
  if (devices.inHand === "gamepad") return [["Stick", "Point"], ["A", "Take, put"]];
  return [["↑←↓→", "Point"], ["Enter", "Take, put"], ["T", "Type a move"], ["Esc", escape]];
}

export function boardInput(shell: Shell, selection: Selection, owner: BoardOwner): BoardInput {
  /**
   * The move being typed. The prompt stays open between moves, since the next may begin with a
   * command's key, such as `q` or `h`.
   */
  let typed: string | undefined;
  /** The answer to the last readout key. It is shown only until the `situation` changes. */
  let readout: { id: number; text: string; situation: string } | undefined;
  let readouts = 0;
  let lastMessage = "";

  const isTyping = () => typed !== undefined && !verdict(owner.state());
  const situation = () => `${makePosition(owner.state().position)} ${owner.mayMove()}`;
  const readOut = (text: string) => readout = { id: ++readouts, text, situation: situation() };

  /** `pointer` is the phase of the mouse or finger, if the action came from one. */
  function act(use: () => BoardAction, pointer?: CellEvent["phase"]) {
    if (!owner.mayMove()) return;
    const from = selection.chosen;
    const action = use();
    if (typeof action === "object") return owner.play(action);
    if (action) playSound(shell, action === "refused" ? "refuse" : "select");
    const missed = action === "dropped" || pointer === "up" && !action;
    if (!missed || from === undefined || from === selection.cursor) return;
    // A stone that is let go beyond the board's edge leaves the cursor on a square that it can reach.
    const fault = moveFault(owner.state().position, { from, to: selection.cursor });
    if (fault && owner.refuse) owner.refuse(fault);
    else if (fault && !pointer) readOut(`Not there: ${fault}.`);
  }

  function playTyped(text: string) {
    typed = "";
    try {
      if (!owner.mayMove()) throw new Error("it isn't your turn");
      const move = parseMove(owner.state().position, text);
      selection.cursor = move.to;
      owner.play(move);
    } catch (error) {
      readOut(`${messageOf(error).replace(/^(?![a-z]\d)./, capital)}.`);
      playSound(shell, "refuse");
    }
  }

  /** Only T opens the prompt, since several columns' letters are commands' keys. */
  function startTyping(press: KeyPress): boolean {
    if (press.phase !== "down" || shortcutOf(press) !== "t" || verdict(owner.state())) return false;
    typed = "";
    return true;
  }

  function type(press: KeyPress, text: string): boolean {
    const letter = letterOf(press);
    if (press.name === "Escape") typed = undefined;
    else if (press.name === "Backspace") typed = text.slice(0, -1);
    else if (press.name === "Enter" && text) playTyped(text);
    else if (isCharacter(press) && (text || COLUMN_LETTERS.includes(letter))) {
      typed = (text + letter).slice(0, LONGEST_TYPED);
    } else return false;
    return true;
  }

  function items(): Item[] {
    const state = owner.state();
    const { position } = state;
    const reading = (key: string, label: string, describe: () => string) => (
      { label, keys: [key], run: () => readOut(describe()) }
    );
    const jump = (key: string, label: string, stops: () => number[], by: number) => (
      { label, keys: [key], run: () => jumpCursor(selection, stops(), by) }
    );
    return [
      reading("1", "Black's stones", () => describeStones(position, "black")),
      reading("2", "White's stones", () => describeStones(position, "white")),
      reading("3", "This stone's moves", () => describeMoves(position, selection)),
      reading("4", "Terrain", () => describeTerrain(selection)),
      reading("5", "Last move and threats", () => describeThreats(state)),
      reading("6", "The message again", () => lastMessage),
      jump("j", "Next stone", () => stopsOf(selection, state), 1),
      jump("k", "Previous stone", () => stopsOf(selection, state), -1),
      jump("e", "Next enemy stone", () => stonesOf(position, opponent(position.turn)), 1),
    ];
  }

  return {
    isTyping,
    items,
    key(press) {
      if (press.phase === "up") return false;
      if (press.phase === "down") readout = undefined;
      const way = arrowOf(press);
      if (way || press.name === "Tab") {
        typed = undefined;
        if (way) moveCursor(selection, way);
        else jumpCursor(selection, stopsOf(selection, owner.state()), press.shift ? -1 : 1);
        return true;
      }
      if (isTyping() ? type(press, typed!) : startTyping(press)) return true;
      if (press.phase === "repeat") return false;
      if (press.name === "Escape" && selection.chosen !== undefined) {
        selection.chosen = undefined;
        return true;
      }
      if (!["Enter", " "].includes(press.name) || !owner.mayMove()) return false;
      if (!isTyping()) act(() => pressAtCursor(selection, owner.state()));
      return true;
    },
    cell(event) {
      if (event.phase === "down") typed = readout = undefined;
      act(() => takePointer(selection, owner.state(), event), event.phase);
    },
    text(text) {
      readout = undefined;
      if (isTyping()) typed = plain(text).slice(0, LONGEST_TYPED);
    },
    view(message) {
      lastMessage = message;
      if (readout && readout.situation !== situation()) readout = undefined;
      const proposed = proposedMove(selection);
      return {
        message: proposed ? `${message} Tap again for ${makeMove(proposed)}.` : message,
        readout: readout && { id: readout.id, text: readout.text },
        prompt: isTyping()
          ? { label: "Type a move:", text: typed!, length: LONGEST_TYPED, starts: COLUMN_LETTERS }
          : undefined,
      };
    },
  };
}
