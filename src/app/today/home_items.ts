/** Today, at the top of the home screen. What its items open is loaded only when they are chosen. */
import { openDiary, streakOn } from "../files/first_tries.ts";
import { GAMES } from "../games.ts";
import { notLoaded, whileLoading, withModule } from "../menus/loading.ts";
import { pictureOf } from "../picture.ts";
import type { GameLoader } from "../play/game.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { CHALLENGES, DAILY_GAMES, detailOf, resultOf, standingOf } from "./words.ts";

export interface Today {
  date: string;
  heading: string;
  items: Item[];
}

export function loadDays() {
  return import("./mod.ts").catch(notLoaded);
}

/** Builds today's heading and items from the first tries that are stored now. */
export function readToday(shell: Shell, loadGame: GameLoader): Today {
  const date = shell.ports.today();
  const diary = openDiary(shell);
  const streak = streakOn(diary, date);

  const challenges = DAILY_GAMES.map((game) => {
    const first = diary(date)[game];
    // A finished challenge's item opens the day's page, where the score can be seen and shared.
    const day = first?.result ? { date, selected: game } : { date, game };
    return {
      id: `today-${game}`,
      label: CHALLENGES[game].label,
      value: standingOf(first),
      detail: first?.result
        ? `${CHALLENGES[game].detail} First try: ${resultOf(game, first)}.`
        : detailOf(game, first),
      picture: pictureOf(GAMES[game].emblem),
      run: () =>
        whileLoading(
          shell,
          async (runJob) => (await loadDays()).dayScreens(shell, loadGame, day, runJob),
          (screens) => shell.stack.push(...screens),
        ),
    };
  });
  const calendar = {
    label: "Calendar",
    detail: "Your streak, and past days to play.",
    opens: "calendar",
    run: () => withModule(shell, import("./mod.ts"), (it) => it.showCalendar(shell, loadGame)),
  };
  return {
    date,
    heading: streak > 0 ? `Today, streak ${streak}` : "Today",
    items: [...challenges, calendar].map((item) => ({ ...item, isToday: true })),
  };
}
