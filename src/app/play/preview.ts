/** A game playing itself beside the home menu, for a short while. */
import {
  type Clock,
  runClock,
  stopClock,
  tickFraction,
  TICKS_PER_SECOND,
} from "../../core/clock.ts";
import { newTimeline, playTurn } from "../../core/timeline.ts";
import { defaultMode, defaultOptions } from "../games.ts";
import type { Shell } from "../shell.ts";
import type { Scene } from "../view.ts";
import type { Game } from "./game.ts";
import { presenterOptions } from "./presenter.ts";

const PREVIEW_TICKS = 8 * TICKS_PER_SECOND;

export interface Preview {
  scene(): Scene;
  /** Returns when it next needs to run, or undefined once the preview has stopped. */
  update(running: boolean): number | undefined;
}

export async function loadPreview<State>(shell: Shell, game: Game<State>): Promise<Preview> {
  const { ports, flags } = shell;
  const chooseTurn = game.previewTurn ?? (await game.loadComputer()).chooseTurn;
  const start = await game.begin({
    mode: defaultMode(game.id),
    seed: flags.seed ?? ports.seed(),
    options: defaultOptions(game.id),
    stages: ports.stages,
    warn() {},
  });
  const timeline = newTimeline(game.rules, start);
  const options = { ...presenterOptions<State>(shell), playSound() {} };
  const presenter = game.presenter(options);
  const clock: Clock = {};
  const leadInTicks = game.leadInTicks ?? 0;
  const length = leadInTicks + (options.reducedMotion ? 0 : PREVIEW_TICKS);
  let ticks = 0;

  const isResting = () =>
    ticks >= length || game.rules.standing(timeline.state).outcome !== "unfinished";

  function tick(): boolean {
    if (++ticks % game.ticksPerTurn === 0) {
      const events = playTurn(timeline, chooseTurn(timeline.state));
      presenter.watch(timeline.state, events);
    }
    presenter.animate(timeline.state);
    return !isResting();
  }
  while (ticks < leadInTicks) tick();

  return {
    scene: () => presenter.show(timeline.state, tickFraction(clock, shell.now)).scene,
    update: (running) =>
      running && !isResting() ? runClock(clock, shell.now, tick) : stopClock(clock),
  };
}
