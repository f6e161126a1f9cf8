/** The modes. The menus show them before the game has loaded, so this imports none of its code. */
import { listModes, type ModeRow } from "../../core/mode.ts";

/** Classic is one wave in the open; arcade has endless waves, bunkers and a saucer. */
export type InvadersMode = "classic" | "arcade";

/** The default first. */
const MODE_ROWS: Record<InvadersMode, ModeRow> = {
  classic: {
    name: "classic",
    label: "Classic",
    detail: "One wave, against the clock.",
    players: 1,
    people: 1,
    steersTwo: false,
    goal: "score",
    online: false,
  },
  arcade: {
    name: "arcade",
    label: "Arcade",
    detail: "Endless waves, bunkers and a saucer.",
    players: 1,
    people: 1,
    steersTwo: false,
    goal: "score",
    online: false,
  },
};

export const MODE_LIST = listModes(MODE_ROWS);
