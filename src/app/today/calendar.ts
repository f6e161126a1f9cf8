/** A month of challenges. Any day up to today can be played. */
import { addMonths, datesIn, formatDate, monthOf, weekdayOf } from "../../core/date.ts";
import { countsForStreak, openDiary, streakOn } from "../files/first_tries.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import type { GameLoader } from "../play/game.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { push } from "../stack.ts";
import { dayMenu, describeStreak } from "./day_menu.ts";
import { CHALLENGES, DAILY_GAMES, standingOf } from "./words.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const SIGNS = { won: "★", lost: "×", begun: "□", new: "·" };

export function showCalendar(shell: Shell, loadGame: GameLoader): void {
  const { today } = shell.ports;
  let diary = openDiary(shell);
  let month = monthOf(today());

  function dayItem(date: string): Item {
    const standings = DAILY_GAMES.map((game) => standingOf(diary(date)[game]));
    const words = DAILY_GAMES.map((game, index) => `${CHALLENGES[game].label} ${standings[index]}`);
    const isToCome = date > today();
    return {
      id: date,
      label: `${Number(date.slice(-2))}`,
      weekday: weekdayOf(date),
      value: isToCome ? "" : standings.map((it) => SIGNS[it]).join(""),
      detail: `${formatDate(date)}${isToCome ? " is still to come" : `: ${words.join(", ")}`}.`,
      on: countsForStreak(diary, date),
      disabled: isToCome,
      run: () => push(shell.stack, dayMenu(shell, loadGame, date)),
    };
  }

  function turnMonth(by: number) {
    const next = addMonths(month, by);
    if (next <= monthOf(today())) month = next;
  }

  const menu = showMenu(shell, () => ({
    title: `Calendar: ${formatDate(month)}`,
    layout: "calendar",
    lines: [describeStreak(streakOn(diary, today()))],
    head: WEEKDAYS,
    items: [
      ...datesIn(month).map(dayItem),
      {
        label: "Earlier",
        detail: "The month before.",
        keys: ["[", "PageUp"],
        run: () => turnMonth(-1),
      },
      {
        label: "Later",
        detail: "The month after.",
        keys: ["]", "PageDown"],
        disabled: month >= monthOf(today()),
        run: () => turnMonth(1),
      },
      { ...backItem(shell), keys: ["q"] },
    ],
  }), { name: "calendar", first: today() });
  menu.reveal = () => diary = openDiary(shell);
}
