/** The modes. The menus show them before the game has loaded, so this imports none of its code. */
import { listModes, type ModeRow } from "../../core/mode.ts";

/** One player, or two side by side. */
export type BattleCityMode = "solo" | "coop";

/** The default first. */
export const MODE_ROWS: Record<BattleCityMode, ModeRow> = {
  solo: {
    name: "solo",
    label: "New game",
    detail: "One tank against them all.",
    players: 1,
    people: 1,
    steersTwo: false,
    goal: "score",
    online: false,
  },
  coop: {
    name: "co-op",
    label: "Two players",
    detail: "Co-op, on one keyboard or two gamepads.",
    players: 2,
    people: 2,
    steersTwo: true,
    goal: "score",
    online: true,
  },
};

export const MODE_LIST = listModes(MODE_ROWS);
