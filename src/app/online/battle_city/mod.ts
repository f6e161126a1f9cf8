/** Battle City, as online play knows it. The host is player one. */
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import { MOVES } from "../../battle_city/controls.ts";
import { game } from "../../battle_city/mod.ts";
import { VERSUS_RULES } from "../../battle_city/versus/help.ts";
import { TANK_COLOURS } from "../../battle_city/words.ts";
import { keyboardLines, keysFor } from "../../menus/help.ts";
import { capital } from "../../words.ts";
import type { OnlineGame } from "../room.ts";
import { hostsChoices } from "./choices.ts";
import { onlineBattleCityScreen } from "./screen.ts";

const COOP_RULES = "Together, destroy every enemy tank, and don't let the base be hit.";

export const online: OnlineGame<BattleCityState> = {
  game,
  sides: [capital(TANK_COLOURS[0]), capital(TANK_COLOURS[1])],
  choices: hostsChoices,
  help: (shell, { versus }) => ({
    title: versus ? "Versus online" : "Battle City online",
    lines: [
      `${versus ? VERSUS_RULES : COOP_RULES} Pause is for both. There is no rewind.`,
      ...keyboardLines(shell),
    ],
    table: [
      [keysFor(shell, MOVES), "Move"],
      [keysFor(shell, ["fire"]), "Fire"],
      ...versus ? [] : [[keysFor(shell, ["respawn"]), "Bring your tank back"]],
    ],
  }),
  screen: onlineBattleCityScreen,
};
