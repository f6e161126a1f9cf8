/** The modes. The menus show them before the game has loaded, so this imports none of its code. */
import { listModes, type ModeRow } from "../../core/mode.ts";

/** Who moves the stones: two people, a person and the computer, or the computer alone. */
export type CastleMode = "two-players" | "vs-computer" | "watch";

/** The default first. */
const MODE_ROWS: Record<CastleMode, ModeRow> = {
  "two-players": {
    name: "two players",
    label: "New game for two",
    detail: "Take turns at one board.",
    players: 2,
    people: 2,
    steersTwo: false,
    goal: "duel",
    online: true,
  },
  "vs-computer": {
    name: "vs computer",
    label: "Play the computer",
    detail: "At the level chosen below.",
    players: 2,
    people: 1,
    steersTwo: false,
    goal: "duel",
    online: false,
  },
  "watch": {
    name: "watch",
    label: "Watch the computer",
    detail: "It plays both sides.",
    players: 2,
    people: 0,
    steersTwo: false,
    goal: "duel",
    online: false,
  },
};

export const MODE_LIST = listModes(MODE_ROWS);
