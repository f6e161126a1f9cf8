/** Watching a replay. */
import { type Clock, takeTicks, TICK_MS, tickFraction } from "../../core/clock.ts";
import { clamp } from "../../core/grid.ts";
import type { Replay } from "../files/replay.ts";
import type { Game } from "../game.ts";
import { type Item, type Screen, showItem } from "../screen.ts";
import { muteItem } from "../preferences.ts";
import { audienceOf, type Shell } from "../shell.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Any faster, and the sounds would only be noise. */
const FASTEST_HEARD = 2;

export function replayScreen<State>(
  shell: Shell,
  game: Game<State>,
  replay: Replay<State>,
  leave = () => shell.go(`/menu/${game.id}`),
): Screen {
  const { hear, calm } = audienceOf(shell);
  const viewer = game.viewer({ calm, hear: (name) => speed <= FASTEST_HEARD && hear(name) });
  const clock: Clock = {};
  let speed = 1;
  let paused = false;
  let state: State;
  let played: number;
  /** Ticks owed to the replay: under one, except while they are being played. */
  let owed = 0;
  let fraction = 0;
  let ticks: Generator<void>;
  let ended: boolean;
  /** Whether it has ended, and its last explosion too. */
  let still: boolean;

  function* playThrough(): Generator<void> {
    for (const { start, runs } of replay.segments) {
      state = structuredClone(start);
      for (const { turn, count } of runs) {
        for (let i = 0; i < count; i++) {
          for (let wait = 0; wait < game.turnTicks; wait++) yield;
          state = viewer.advance(state, turn);
          played++;
        }
      }
    }
    ended = true;
  }

  function rewind() {
    ended = still = paused = false;
    played = 0;
    ticks = playThrough();
    ticks.next();
  }

  function items(): Item[] {
    const shift = (by: number) => () =>
      speed = SPEEDS[clamp(SPEEDS.indexOf(speed) + by, 0, SPEEDS.length - 1)];
    const label = paused ? "Play" : "Pause";
    return [
      { id: "pause", label, keys: [" ", "p", "Enter", "Pause"], run: () => paused = !paused },
      { label: "Slower", keys: ["-", "ArrowLeft", "ArrowDown"], run: shift(-1) },
      { label: "Faster", keys: ["+", "=", "ArrowRight", "ArrowUp"], run: shift(1) },
      { label: "Again", keys: ["r"], run: rewind },
      muteItem(shell),
      { label: "Leave", keys: ["q", "Escape"], run: leave },
    ];
  }

  rewind();
  return {
    items,
    play() {
      const display = viewer.show(state, fraction);
      const percent = Math.floor(100 * played / Math.max(1, replay.turns));
      const progress = `Replay ${paused ? "paused" : `at ${speed}×`}, ${percent}%`;
      const message = ended ? `End of the replay. ${display.message ?? ""}`.trim() : progress;
      return { ...display, message, offers: [], commands: items().map(showItem) };
    },
    update(onTop) {
      const running = () => onTop && !paused && !still;
      if (running()) {
        for (owed += takeTicks(clock, shell.now) * speed; owed >= 1; owed--) {
          ticks.next();
          still = !viewer.animate(state) && ended;
        }
        fraction = ended ? 0 : Math.min(1, owed + tickFraction(clock, shell.now) * speed);
      }
      if (running()) return clock.last! + TICK_MS;
      clock.last = undefined;
    },
    hide: () => paused = true,
  };
}
