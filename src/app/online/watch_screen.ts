/** Watching a room's game: a replay whose log is still growing, and that keeps up with its end. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { follower, hasFuture, playLogged, seek, type Timeline } from "../../core/timeline.ts";
import { muteItem } from "../menus/preferences.ts";
import { actionScreen } from "../play/action_screen.ts";
import type { Driver } from "../play/driver.ts";
import { presenterOptions } from "../play/presenter.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { closeToGameMenu } from "../stack.ts";
import type { PlayView } from "../view.ts";
import type { OnlineGame, VisitorsRoom } from "./room.ts";
import { visitorsMessage } from "./words.ts";

/** A watcher who is further behind than this, as after a hidden tab, jumps to the end. */
const MAX_BEHIND_TURNS = 2 * TICKS_PER_SECOND;
/** After this long with no tick, an action game is said to be held up. */
const STILL_MS = 1500;

export interface WatchScreen extends Screen {
  /** Goes on in a newer timeline of the same game. It gives false if that has other rules. */
  follow(timeline: Timeline<unknown>): boolean;
}

export function watchScreen(
  shell: Shell,
  room: VisitorsRoom,
  { game, sides }: OnlineGame<unknown>,
  live: Timeline<unknown>,
): WatchScreen {
  let shown = follower(live);
  let playedAt = shell.now;
  const presenter = game.presenter(presenterOptions(shell, { timeline: () => shown }));
  const outcome = () => game.rules.standing(shown.state).outcome;

  function tick(): boolean {
    if (shown.log.length - shown.position > MAX_BEHIND_TURNS) {
      seek(shown, shown.log.length);
      presenter.reset();
    } else if (hasFuture(shown)) {
      const events = playLogged(shown);
      presenter.watch(shown.state, events);
      playedAt = shell.now;
    }
    return hasFuture(shown);
  }

  function playerStats(): PlayView["stats"] {
    const { host } = room.people;
    if (!host?.room) return [];
    const { player, guestsName, wins } = host.room;
    const inOrder = <T>(pair: T[]) => player === 0 ? pair : pair.toReversed();
    const names = inOrder([host.name || "Host", guestsName || "Guest"]);
    const stats: PlayView["stats"] = [[sides[0], names[0]], [sides[1], names[1]]];
    return wins ? [...stats, ["Wins", inOrder(wins).join("-")]] : stats;
  }

  function status(): string | undefined {
    const isHeldUp = !game.rules.pastOf && outcome() === "unfinished" &&
      shell.now - playedAt > STILL_MS;
    return visitorsMessage(room) ?? (isHeldUp ? "Waiting for the players…" : undefined);
  }

  function watching(message?: string): string {
    const { host, guest } = room.people;
    const absence = !guest && `${host?.room?.guestsName || "The guest"} isn't here.`;
    return ["You are watching.", message, absence].filter(Boolean).join(" ");
  }

  const driver: Driver<unknown> = {
    presenter,
    tick,
    outcome,
    state: () => shown.state,
    isRunning: () => hasFuture(shown),
    needsPause: () => false,
    releaseKeys() {},
    decorateView: ({ stats, message }) => ({
      stats: [...stats, ...playerStats()],
      message: status() ?? watching(message),
    }),
  };
  const screen = actionScreen(shell, driver, {}, {
    pause() {},
    buttons: () => [
      ...room.items(),
      muteItem(shell),
      { label: "Leave", keys: ["q", "Escape"], run: () => closeToGameMenu(shell.stack) },
    ],
  });
  return Object.assign(screen, {
    name: () => "watch",
    follow(timeline: Timeline<unknown>) {
      if (timeline.rules !== game.rules) return false;
      const { position } = shown;
      seek(shown = follower(timeline), position);
      return true;
    },
  });
}
