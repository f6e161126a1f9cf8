/** A study's buttons, menu items and shortcuts, and when each is offered. */
import { type CastleState, verdict } from "../../../games/castle/mod.ts";
import type { Game } from "../../play/game.ts";
import type { Item, Items } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { moveItems } from "../history.ts";
import { makeStudyLink } from "../link.ts";
import { REPLY_MS, stopThinking } from "../thinking.ts";
import { flipItem, jumpCursor, stopsOf } from "../selection.ts";
import type { SideScreen } from "../side_screen.ts";
import { isReviewed, mistakesOf } from "./analysis.ts";
import { playOn, sendLink } from "./leaving.ts";
import { showMistake } from "./mistakes.ts";
import {
  branch,
  nextMove,
  placeInGame,
  showGame,
  showMove,
  shownMistake,
  shownState,
  type Study,
} from "./study.ts";

const SIGNS = { good: "", mistake: "?", blunder: "??" };

type Buttons = Required<
  Pick<SideScreen, "offers" | "commands" | "menuItems" | "shortcuts" | "moves">
>;

export function studyButtons(
  shell: Shell,
  castle: Game<CastleState>,
  study: Study,
  leave: () => void,
): Buttons {
  const { game, own, selection } = study;
  const { length } = game.moves;
  const isOver = () => verdict(shownState(study)) !== null;

  /**
   * Shows the position after `count` moves. If the game is still being played, reaching its latest
   * move closes the study.
   */
  function step(count: number) {
    if (study.unfinished?.isInPlay && !study.sideLine && count >= length) leave();
    else showMove(study, count);
  }

  /**
   * An item that steps through the game. It gives up its arrow keys while the arrows move the
   * board's cursor.
   */
  function stepItem(label: string, keys: string[], can: boolean, run: () => void): Item {
    const usable = keys.filter((key) => selection.hidesCursor || !key.startsWith("Arrow"));
    return { label, keys: usable, disabled: !can, repeats: true, run };
  }

  function mistakeItem(label: string, keys: string[], by: 1 | -1): Item {
    const counts = mistakesOf(study).map(({ count }) => count).sort((a, b) => (a - b) * by);
    const count = counts.find((it) => (it - placeInGame(study)) * by > 0) ?? counts[0];
    return stepItem(label, keys, counts.length > 0, () => showGame(study, count));
  }

  function pointingItem(): Item | false {
    const point = () => jumpCursor(selection, stopsOf(selection, shownState(study)), 1);
    const stop = () => selection.hidesCursor = true;
    if (selection.hidesCursor) return { label: "Move", keys: ["Enter"], run: point };
    return !backItem() && { label: "Stop moving", keys: ["Escape"], run: stop };
  }

  function backItem(): Item | undefined {
    const isInPlay = study.unfinished?.isInPlay;
    function run() {
      selection.hidesCursor = true;
      if (isInPlay) leave();
      else showGame(study, placeInGame(study));
    }
    return study.sideLine || isInPlay
      ? { label: "Back to the game", keys: ["Escape", "x"], run }
      : undefined;
  }

  function lineItems(): Item[] {
    const item = (label: string, key: string, title: string) => (
      { label, keys: [key], disabled: isOver(), run: () => study.awaited = title }
    );
    const mistake = shownMistake(study);
    if (!mistake) return [item("Best line", "b", "The best line")];
    const run = () =>
      branch(study, "The better line", study.shown - 1, [mistake.best]).isGrowing = true;
    return [item("Show why", "w", "Why it is bad"), { label: "Show better", keys: ["b"], run }];
  }

  function playOnItem(): Item {
    const run = () => playOn(shell, castle, shownState(study));
    const detail = "Play the side to move against the computer.";
    return { label: "Play on", detail, keys: ["g"], disabled: isOver(), run };
  }

  function learnItem(): Item {
    const mistakes = mistakesOf(study).filter(({ before }) => !own || before.position.turn === own);
    const disabled = !isReviewed(study) || mistakes.length === 0;
    const run = () => showMistake(shell, mistakes);
    return { label: "Learn from your mistakes", keys: ["l"], disabled, run };
  }

  function askComputer() {
    study.unfinished!.takeHelp!();
    study.unfinished = undefined;
  }

  function playThrough() {
    if (!study.nextAt && !nextMove(study)) showGame(study, 0);
    study.nextAt = study.nextAt ? undefined : shell.now + REPLY_MS;
  }

  function copyLink() {
    sendLink(shell, makeStudyLink(study.sideLine ? study.listed.at(-1)! : game, study.shown));
  }

  function annotate(name: string, index: number): string {
    if (index >= (study.sideLine?.fork ?? length)) return `(${name})`;
    return name + SIGNS[study.reviews[index]?.verdict ?? "good"];
  }

  return {
    offers(): Items {
      const { unfinished, asked, sideLine, shown } = study;
      const ask = { label: "Computer", keys: ["c", "h"], run: askComputer };
      const retry = { label: "Try again", keys: ["r"], run: () => stopThinking(study) };
      if (unfinished) return [backItem(), unfinished.takeHelp && ask];
      if (asked?.failed) return [backItem(), retry];
      if (sideLine || shownMistake(study)) return [backItem(), ...lineItems()];
      const isAtAnEnd = shown === 0 || shown === length;
      return isAtAnEnd && !learnItem().disabled ? [learnItem()] : [...lineItems(), playOnItem()];
    },
    commands: () => [
      stepItem("Earlier", ["ArrowLeft", "[", ","], study.shown > 0, () => step(study.shown - 1)),
      stepItem("Later", ["ArrowRight", "]", "."], !!nextMove(study), () => step(study.shown + 1)),
      !study.unfinished && mistakeItem("Next mistake", ["ArrowDown", "n"], 1),
      shell.devices.inHand !== "touch" && pointingItem(),
    ],
    menuItems: () => [
      ...study.unfinished
        ? []
        : [playOnItem(), learnItem(), { label: "Copy a link", run: copyLink }],
      {
        label: study.nextAt ? "Stop playing" : "Play the moves through",
        keys: ["a", " "],
        run: playThrough,
      },
      flipItem(selection),
    ],
    shortcuts: () => [
      ...study.unfinished ? [] : lineItems(),
      mistakeItem("Earlier mistake", ["ArrowUp", "shift+n"], -1),
      { label: "Start", keys: ["Home"], run: () => step(0) },
      { label: "End", keys: ["End"], run: () => step(Infinity) },
    ],
    moves: () => moveItems(study.listed.at(-1)!, study.shown, step, annotate),
  };
}
