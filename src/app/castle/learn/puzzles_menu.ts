/** The menu of puzzles. */
import { inWords } from "../../../games/castle/numbers.ts";
import {
  lengthOf,
  type Puzzle,
  puzzleOfTheDay,
  PUZZLES,
} from "../../../games/castle/puzzles/mod.ts";
import { askText } from "../../menus/dialogs.ts";
import { backItem, showMenu } from "../../menus/menu.ts";
import { say } from "../../notices.ts";
import type { Item } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { readProgress } from "./progress.ts";
import { nextOf, numberOf, showPuzzle, standingOf } from "./puzzle.ts";

const LENGTHS = [...new Set(PUZZLES.map(lengthOf))];

export function showPuzzles(shell: Shell): void {
  let progress = readProgress(shell);
  const isSolved = ({ id }: Puzzle) => id in progress.puzzles;
  const open = (puzzle: Puzzle) => showPuzzle(shell, puzzle);

  function askForNumber() {
    const input = { label: "Number", text: "", length: `${PUZZLES.length}`.length };
    askText(shell, `Which puzzle, from 1 to ${PUZZLES.length}?`, input, (text) => {
      const puzzle = PUZZLES[Number(text) - 1];
      if (puzzle) open(puzzle);
      else say(shell.notices, `The puzzles are numbered from 1 to ${PUZZLES.length}.`);
    });
  }

  function lengthItem(length: number): Item {
    const puzzles = PUZZLES.filter((it) => lengthOf(it) === length);
    return {
      label: `Wins in ${inWords(length)}`,
      value: `${puzzles.filter(isSolved).length} of ${puzzles.length}`,
      run: () => open(nextOf(progress, puzzles)),
    };
  }

  const menu = showMenu(shell, () => {
    const daily = puzzleOfTheDay(shell.ports.today());
    const next = nextOf(progress, PUZZLES);
    const count = PUZZLES.filter(isSolved).length;
    const unaided = PUZZLES.filter(({ id }) => progress.puzzles[id]).length;
    return {
      title: "Puzzles",
      lines: [`Solved: ${count} of ${PUZZLES.length}${count ? `, ${unaided} with no help` : ""}.`],
      items: [
        { label: "Next puzzle", value: `number ${numberOf(next)}`, run: () => open(next) },
        {
          label: "Puzzle of the day",
          value: standingOf(progress, daily),
          opens: "today",
          run: () => open(daily),
        },
        ...LENGTHS.map(lengthItem),
        { label: "Choose by number", opens: "number", run: askForNumber },
        backItem(shell),
      ],
    };
  }, { name: "puzzles" });
  menu.reveal = () => progress = readProgress(shell);
  menu.openNamed = (id) => {
    const puzzle = PUZZLES.find((it) => it.id === id);
    if (puzzle) open(puzzle);
    else say(shell.notices, "There is no such puzzle.");
  };
}
