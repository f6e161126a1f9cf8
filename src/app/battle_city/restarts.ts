/** The ways to begin again: from the stage in play, or from the first. Each is a new game. */
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { endlessPack, type Origin, originOf, shortSeed } from "../files/generated_packs.ts";
import { ask } from "../menus/dialogs.ts";
import { keysFor } from "../menus/help.ts";
import { restart } from "../play/commands.ts";
import type { Launch } from "../play/game.ts";
import { againLabel, describeAgain } from "../play/generated_games.ts";
import type { RestartItem } from "../play/pause.ts";
import type { Stages } from "../ports.ts";
import type { Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { listStages } from "./campaign.ts";
import { usesDebugStages } from "./debug.ts";

export interface Restarts {
  afterLoss(): Items;
  afterWin(isLastStage: boolean): Items;
  /** For the pause menu. At the first stage it takes the place of New game. */
  stageItem(): RestartItem;
}

/** A run of Endless and a day's challenge count as a whole, so they begin again only at their start. */
function generatedRestarts(
  shell: Shell,
  launch: Launch<BattleCityState>,
  origin: Origin,
): Restarts {
  const again = () => restart(shell, launch);
  const newSeed = () => restart(shell, launch, { pack: endlessPack(shortSeed(shell.ports)) });
  const atEnd = () =>
    origin.date ? [{ label: againLabel(shell, launch), keys: ["r"], run: again }] : [
      { label: "New seed", keys: ["Enter"], run: newSeed },
      { label: "Same seed again", keys: ["r"], run: again },
    ];
  const warning = () =>
    origin.date ? describeAgain(shell, launch) : "It is a new game, with a score of 0.";
  return {
    afterLoss: atEnd,
    afterWin: (isLastStage) => isLastStage ? atEnd() : [],
    stageItem: () => ({
      label: "Start again",
      keys: ["r", "shift+n"],
      isNewGame: true,
      run: () => ask(shell, "Start again?", [warning()], "Start again", again),
    }),
  };
}

export function createRestarts(
  shell: Shell,
  launch: Launch<BattleCityState>,
  stages: Stages,
): Restarts {
  const origin = originOf(stages.pack);
  if (origin) return generatedRestarts(shell, launch, origin);
  const { timeline } = launch.playthrough;
  const asked = launch.playthrough.rival?.stage ?? launch.request?.stage;
  let first = asked ?? 1;
  if (asked === undefined) {
    // If the stages can't be listed, beginning again will say why.
    listStages(stages, usesDebugStages(shell.flags))
      .then(([entry]) => first = entry?.number ?? first, () => {});
  }
  const isAtFirst = () => timeline.state.number === first;
  const fromFirst = () => restart(shell, launch);
  const fromHere = () => restart(shell, launch, { retry: timeline.state.number });

  function askToRestart() {
    const title = `Restart stage ${timeline.state.stage.level}?`;
    ask(shell, title, ["It is a new game, with a score of 0."], "Restart", fromHere);
  }

  return {
    afterLoss() {
      const label = `Retry stage ${timeline.state.stage.level}, score 0`;
      if (isAtFirst()) return [{ label, keys: ["Enter", "r"], run: fromHere }];
      return [{
        label: `Restart at ${asked ? `stage ${asked}` : "the first stage"}, score 0`,
        hint: keysFor(shell, ["respawn"], 0),
        keys: ["r"],
        run: fromFirst,
      }, { label, keys: ["Enter"], run: fromHere }];
    },
    afterWin(isLastStage) {
      if (!isLastStage || isAtFirst()) return [{ label: "Play again", keys: ["r"], run: fromHere }];
      return [
        { label: "New game", keys: ["r"], run: fromFirst },
        { label: "This stage again", keys: ["g"], run: fromHere },
      ];
    },
    stageItem: () => ({
      label: "Restart stage",
      keys: isAtFirst() ? ["r", "shift+n"] : ["r"],
      isNewGame: isAtFirst(),
      run: askToRestart,
    }),
  };
}
