/** How a game of Invaders looks and sounds. */
import { formatTicks } from "../../core/clock.ts";
import type { Point, Size } from "../../core/grid.ts";
import {
  type Alien,
  type BunkerCell,
  climbProgress,
  fallProgress,
  type InvadersEvent,
  type InvadersState,
  livingAliens,
  lossCause,
  MODES,
  pose,
  type Shot,
} from "../../games/invaders/mod.ts";
import {
  type Blast,
  blastsOf,
  type Glide,
  glideTo,
  type Moving,
  moving,
  startBlast,
  type StartedBlast,
  stillShowing,
} from "../play/effects.ts";
import type { Presenter, PresenterOptions } from "../play/presenter.ts";
import { livesStat, scoreStat } from "../play/stats.ts";
import type { SoundName } from "../sound.ts";
import type { Scene, Stat } from "../view.ts";

/** Aliens, ship and saucer are placed by their top left cells, and blasts by their middles. */
export interface InvadersScene extends Scene {
  field: Size;
  border: "plain" | "hit" | "won";
  ship: Moving;
  /** The ship of a friend's challenge. */
  ghost?: Moving;
  aliens: Alien[];
  /** Rows from the top of one alien to the top of the next. */
  rowPitch: number;
  /** Which of an alien's two frames is up. */
  pose: number;
  laser: Moving | null;
  shots: (Moving & Pick<Shot, "kind">)[];
  bunkers: readonly BunkerCell[];
  saucer: Moving | null;
  blasts: Blast[];
  /** A word over the field, for a front end whose messages are somewhere else. */
  sign?: string;
  /**
   * `across` and `down` place the banner, from 0 at the left or top to 1 at the right or bottom.
   */
  banner?: { lines: string[]; across: number; down: number };
}

const SHIP_GLIDE_TICKS = 2;
const POSE_TICKS = 30;
const SAUCER_GLIDE_TICKS = 5;
/** Ticks for the banner to cross the field, each way. They share no factor, so its path wanders. */
const BANNER_TICKS = { across: 230, down: 151 };

const SOUND_OF: Record<Exclude<InvadersEvent["type"], "marched">, SoundName> = {
  "started": "start",
  "fired": "laser",
  "alien-fired": "alienLaser",
  "alien-hit": "alienHit",
  "ship-hit": "shipHit",
  "bunker-hit": "bunker",
  "shots-met": "clink",
  "saucer-appeared": "saucer",
  "saucer-hit": "saucerHit",
  "life-won": "life",
  "wave-cleared": "wave",
  "won": "win",
  "lost": "loss",
};

const LOSSES = {
  lives: "You lost: no lives left",
  landed: "You lost: they landed",
  rammed: "You lost: they hit the ship",
};

function resultOf(state: InvadersState): string {
  return state.outcome === "won"
    ? `You won in ${formatTicks(state.tick)}`
    : LOSSES[lossCause(state)];
}

export function invadersPresenter(
  options: PresenterOptions,
): Presenter<InvadersState> {
  let now = 0;
  let endedAt: number | undefined;
  let blasts: StartedBlast[] = [];
  let ship: Glide | undefined;
  let saucer: Glide | undefined;

  function showEvent(event: InvadersEvent) {
    options.playSound(event.type === "marched" ? `beat${event.note}` : SOUND_OF[event.type]);
    if (!("x" in event)) return;
    if (event.type === "bunker-hit" || event.type === "shots-met") {
      return blasts.push(startBlast(event, "spark", now));
    }
    const middle = { x: event.x + (event.type === "saucer-hit" ? 2 : 1), y: event.y + 0.5 };
    blasts.push(startBlast(middle, "explosion", now));
    if (event.type !== "saucer-hit" || options.reducedMotion) return;
    blasts.push(startBlast(middle, "points", now, event.points));
  }

  function banner(state: InvadersState, time: number): InvadersScene["banner"] {
    if (state.outcome === "unfinished") return undefined;
    const age = options.reducedMotion ? 0 : time - (endedAt ?? time);
    const bounce = (ticks: number) => Math.abs((age / ticks + 1.5) % 2 - 1);
    return {
      lines: ["GAME OVER", resultOf(state), `Score ${state.score}`],
      across: bounce(BANNER_TICKS.across),
      down: bounce(BANNER_TICKS.down),
    };
  }

  return {
    reset() {
      blasts = [];
      ship = saucer = endedAt = undefined;
    },

    watch(state, events: InvadersEvent[]) {
      events.forEach(showEvent);
      ship = glideTo(ship, state.ship, now + 1, SHIP_GLIDE_TICKS);
      saucer = state.saucer
        ? glideTo(saucer, state.saucer, now + 1, SAUCER_GLIDE_TICKS)
        : undefined;
    },

    animate(state) {
      const over = state.outcome !== "unfinished";
      endedAt = over ? endedAt ?? now : undefined;
      blasts = stillShowing(blasts, ++now);
      return blasts.length > 0 || over && !options.reducedMotion;
    },

    show(state, fraction) {
      const time = now + fraction;
      const { outcome } = state;
      // Once the game is over, a laser would only hang in the air.
      const { laser, shots } = outcome === "unfinished" ? state : { laser: null, shots: [] };
      const between = ({ x, y }: Point, rows: number) => ({ x, y, at: { x, y: y + rows } });
      const scene: InvadersScene = {
        game: "invaders",
        field: state.field,
        border: outcome === "won" ? "won" : outcome === "lost" || state.ship.hurt ? "hit" : "plain",
        ship: moving(state.ship, ship, time),
        aliens: livingAliens(state),
        rowPitch: MODES[state.mode].rowPitch,
        // Classic aliens step ten times a second, which as a change of pose would be a flicker.
        pose: state.mode === "arcade" ? pose(state) : Math.floor(state.tick / POSE_TICKS) % 2,
        laser: laser && between(laser, 0.5 - climbProgress(state)),
        shots: shots.map((it) => ({
          ...between(it, fallProgress(state) - 0.5),
          kind: it.kind,
        })),
        bunkers: state.bunkers,
        saucer: state.saucer && moving(state.saucer, saucer, time),
        blasts: blastsOf(blasts, time),
        banner: banner(state, time),
      };
      const lives = livesStat("ship", state.lives);
      const score = scoreStat("Score", state.score);
      const stats: Stat[] = state.mode === "arcade"
        ? [
          lives,
          ["Wave", state.lastWave ? `${state.wave}/${state.lastWave}` : `${state.wave}`],
          score,
        ]
        : [lives, score, ["Time", formatTicks(state.tick)]];
      const message = outcome !== "unfinished"
        ? `${resultOf(state)}. Score ${state.score}.`
        : state.timers.breather > 0
        ? `Cleared! Here comes wave ${state.wave}.`
        : undefined;
      return { scene, title: "Space Invaders", stats, message };
    },
  };
}
