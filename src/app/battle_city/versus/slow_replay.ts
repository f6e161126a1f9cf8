/**
 * The end of a round, shown again slowly in the pause that follows it. It is played from the game's
 * own log, so it is true online, after Continue and after a seek.
 */
import { branch, playLogged, seek, type Timeline } from "../../../core/timeline.ts";
import {
  type BattleCityEvent,
  type BattleCityState,
  replayedTick,
} from "../../../games/battle_city/mod.ts";
import { REPLAY_SLOWNESS } from "../../../games/battle_city/versus/numbers.ts";
import type { PresenterOptions } from "../../play/presenter.ts";
import { createField, type Field } from "../field.ts";
import type { BattleCityScene } from "../scene.ts";

/** It runs on this long past the last hit, so that the hit's explosion is seen. */
const AFTERMATH_TICKS = 18;

export interface SlowReplay {
  watch(state: BattleCityState): void;
  reset(): void;
  /** Undefined unless the replay is on. */
  sceneOf(state: BattleCityState, fraction: number): BattleCityScene | undefined;
}

export function createSlowReplay(options: PresenterOptions<BattleCityState>): SlowReplay {
  let past: { timeline: Timeline<BattleCityState>; field: Field } | undefined;

  /** The position in the log that is on show, with its fraction. */
  function positionFor(state: BattleCityState): number | undefined {
    const tick = replayedTick(state);
    const timeline = options.timeline?.();
    const ended = timeline?.state.versus?.ended;
    if (tick === undefined || !ended) return undefined;
    const position = timeline.position - ended.ticks - (state.tick - tick) + AFTERMATH_TICKS;
    // A save that came with no history has nothing to show again.
    return position >= 0 ? position : undefined;
  }

  /** Only a step forward makes a sound. Any other move starts the replay afresh from there. */
  function goTo(position: number) {
    const steps = past ? position - past.timeline.position : -1;
    if (!past || steps < 0 || steps > AFTERMATH_TICKS) {
      past = { timeline: branch(options.timeline!()), field: createField(options) };
      seek(past.timeline, position);
    }
    const { timeline, field } = past;
    while (timeline.position < Math.min(position, timeline.log.length)) {
      const events = playLogged(timeline) as BattleCityEvent[];
      field.watch(timeline.state, events);
      field.animate(timeline.state);
    }
    return past;
  }

  return {
    reset: () => past = undefined,
    watch(state) {
      const position = positionFor(state);
      if (position === undefined) past = undefined;
      else goTo(Math.floor(position));
    },
    sceneOf(state, fraction) {
      const position = positionFor(state);
      if (position === undefined) return undefined;
      const { timeline, field } = goTo(Math.floor(position));
      const scene = field.sceneOf(timeline.state, position % 1 + fraction / REPLAY_SLOWNESS);
      return { ...scene, count: undefined, isReplay: true };
    },
  };
}
