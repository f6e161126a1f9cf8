/** Watching a bot as it plays: a replay whose log grows a little ahead of what is shown. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { plain } from "../../core/problem.ts";
import { follower, hasFuture } from "../../core/timeline.ts";
import { say } from "../notices.ts";
import { type Screen, soonest } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import type { Game } from "./game.ts";
import { replayScreen, type Watched } from "./replay_screen.ts";

/** How far ahead of the screen a bot may play, which is as far as one jump forward goes. */
const LEAD_TICKS = 5 * TICKS_PER_SECOND;
/** The player is told that a bot is slow once its turn has taken this long. */
const SLOW_MS = 1000;

/** A game that a bot is playing elsewhere. Each of its turns is played onto `timeline`. */
export interface BotGame<State> extends Watched<State> {
  /** Who is playing, such as `["Black", "bot.ts"]`. */
  players: PlayView["stats"];
  /** The latest line that was printed at each position of the log. */
  printed: Map<number, string>;
  isPlaying: boolean;
  /** What stopped the game, if a bot did. */
  fault?: string;
  /** Lets the bots play so many more turns. */
  allow(turns: number): void;
  close(): void;
}

export function botScreen<State>(shell: Shell, game: Game<State>, bots: BotGame<State>): Screen {
  const shown = follower(bots.timeline);
  const replay = replayScreen(shell, game, { ...bots, timeline: shown }, {
    name: "Bot",
    isGrowing: () => bots.isPlaying,
  });
  const { update, play } = replay;
  const lead = Math.ceil(LEAD_TICKS / game.ticksPerTurn);
  // A loaded game of Castle has earlier moves, so the screen starts at the end of the log.
  replay.seek!(1, false);
  let allowed = shown.position;
  /** When the screen caught up with the bots, if it is still waiting for them. */
  let caughtUpAt: number | undefined;
  let isFaultTold = false;

  function latestPrinted(): string | undefined {
    for (let position = shown.position; position >= 0 && bots.printed.size > 0; position--) {
      if (bots.printed.has(position)) return bots.printed.get(position);
    }
  }

  /** The line to show. `usual` is the line that an ordinary replay would show. */
  function message(usual = ""): string {
    const isWaiting = shell.now >= (caughtUpAt ?? Infinity) + SLOW_MS;
    const status = isWaiting ? "Waiting for the next turn" : usual;
    const printed = bots.isPlaying || hasFuture(shown) ? latestPrinted() : undefined;
    return printed === undefined ? status : `${status}: ${printed}`;
  }

  // The replay closes itself by finding its own object on the stack, so that object is changed and
  // not copied.
  return Object.assign(replay, {
    update(onTop: boolean) {
      const wanted = shown.position + lead;
      if (wanted > allowed) bots.allow(wanted - allowed);
      allowed = Math.max(allowed, wanted);
      const next = update!(onTop);
      caughtUpAt = bots.isPlaying && !hasFuture(shown) ? caughtUpAt ?? shell.now : undefined;
      // The message line may cut a fault short, and not every game has a sidebar.
      if (bots.fault && !hasFuture(shown) && !isFaultTold) {
        isFaultTold = true;
        say(shell.notices, bots.fault);
      }
      const slowAt = (caughtUpAt ?? Infinity) + SLOW_MS;
      return soonest(next, slowAt > shell.now ? slowAt : undefined);
    },
    play() {
      const view = play!();
      const fault = hasFuture(shown) ? undefined : bots.fault;
      return {
        ...view,
        stats: [...bots.players, ...view.stats],
        message: plain(fault ?? message(view.message)),
        notes: fault ? [{ title: "Fault", text: plain(fault) }] : undefined,
      };
    },
    close: bots.close,
  });
}
