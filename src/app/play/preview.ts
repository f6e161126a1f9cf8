/** A game playing itself beside the home menu, for a short while. */
import {
  type Clock,
  takeTicks,
  TICK_MS,
  tickFraction,
  TICKS_PER_SECOND,
} from "../../core/clock.ts";
import { defaultOptions } from "../files/settings.ts";
import { type GameId, loadGame } from "../games.ts";
import { audienceOf, type Shell } from "../shell.ts";
import type { Scene } from "../view.ts";
import { setupFor } from "./launch.ts";

const PREVIEW_TICKS = 8 * TICKS_PER_SECOND;

export interface Preview {
  scene(): Scene;
  /** Says when it next needs to run; never, once it rests. */
  update(running: boolean): number | undefined;
}

export async function loadPreview(shell: Shell, id: GameId): Promise<Preview> {
  // A first visit pays only for the game that is chosen, and not for those passed on the way.
  await shell.ports.browser?.cached;
  const game = await loadGame(id);
  const setup = { ...setupFor(shell, id, {}), options: defaultOptions(id), warn() {} };
  const [{ choose }, start] = await Promise.all([
    game.previewer?.() ?? game.computer(),
    game.begin({ ...setup, debug: false, debugOn: undefined, room: undefined, field: undefined }),
  ]);
  const { calm } = audienceOf(shell);
  const viewer = game.viewer({ calm, hear() {} });
  const clock: Clock = {};
  let state = start;
  let left = PREVIEW_TICKS;

  const tick = () => {
    if (game.rules.standing(state).outcome !== "unfinished") return left = 0;
    if (--left % game.turnTicks === 0) state = viewer.advance(state, choose(state));
    viewer.animate(state);
  };
  for (let i = 0; i < (game.leadInTicks ?? 0); i++, left++) tick();
  if (calm) left = 0;

  return {
    scene: () => viewer.show(state, tickFraction(clock, shell.now)).scene,
    update(running) {
      for (let due = running ? takeTicks(clock, shell.now) : 0; due > 0 && left > 0; due--) tick();
      if (running && left > 0) return clock.last! + TICK_MS;
      clock.last = undefined;
    },
  };
}
