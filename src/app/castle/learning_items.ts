/** The ways in to lessons and puzzles. The code of each loads only when it is chosen. */
import { CHOICES } from "../../../assets/choices.ts";
import { withModule } from "../menus/loading.ts";
import { pictureOf } from "../picture.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { isNewcomer } from "./learn/progress.ts";

export function lessonsItem(shell: Shell): Item {
  return {
    label: "Lessons",
    detail: "Learn the game on the board, in three minutes.",
    opens: "lessons",
    run: () => withModule(shell, import("./learn/lessons_menu.ts"), (it) => it.showLessons(shell)),
  };
}

/** Offers the lessons to someone who has neither played nor learned here. */
export function welcomeItem(shell: Shell): Item | undefined {
  if (!isNewcomer(shell.ports)) return undefined;
  const picture = pictureOf(CHOICES.lessons);
  return { ...lessonsItem(shell), label: "Learn to play", keys: ["w"], picture, isBanner: true };
}

export function learningItems(shell: Shell): Item[] {
  const puzzles = {
    label: "Puzzles",
    detail: "Find the win. There is one for each day.",
    picture: pictureOf(CHOICES.puzzles),
    opens: "puzzles",
    run: () => withModule(shell, import("./learn/puzzles_menu.ts"), (it) => it.showPuzzles(shell)),
  };
  return isNewcomer(shell.ports) ? [puzzles] : [lessonsItem(shell), puzzles];
}
