/** Battle City, as online play knows it. The host is player one. */
import { cycle } from "../../../core/grid.ts";
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import { listStages } from "../../battle_city/campaign.ts";
import { MOVES } from "../../battle_city/controls.ts";
import { game } from "../../battle_city/mod.ts";
import { lastOpenStage } from "../../battle_city/picker.ts";
import { keysFor } from "../../menus/help.ts";
import { keyboardLines } from "../../menus/help_pages.ts";
import { optionItem } from "../../menus/preferences.ts";
import type { OnlineGame } from "../room.ts";
import { battleCityTable } from "./table.ts";

export const online: OnlineGame<BattleCityState> = {
  game,
  mode: "coop",
  async choices(shell, plan) {
    const { stages } = shell.ports;
    const last = lastOpenStage(shell, stages);
    const numbers = (await listStages(stages, false)).map(({ number }) => number)
      .filter((number, index) => index === 0 || number <= last || number === plan.stage);
    const stageItem = () => ({
      label: "Stage",
      value: `${plan.stage ?? numbers[0]}`,
      detail: "Any that you have reached. Only you need the stages.",
      adjustable: true,
      run: (by: number) => plan.stage = cycle(numbers, plan.stage ?? numbers[0], by),
    });
    return () =>
      plan.entry
        ? []
        : [numbers.length > 1 && stageItem(), optionItem(shell, game.id, "difficulty")];
  },
  help: (shell) => ({
    title: "Battle City online",
    lines: [
      "Together, destroy every enemy tank, and don't let the base be hit. Pause is for both. " +
      "There is no rewind.",
      ...keyboardLines(shell),
    ],
    table: [
      [keysFor(shell, MOVES), "Move"],
      [keysFor(shell, ["fire"]), "Fire"],
      [keysFor(shell, ["respawn"]), "Bring your tank back"],
    ],
  }),
  table: battleCityTable,
};
