/** The modes. The menus show them before the game has loaded, so this imports none of its code. */
import { listModes, type ModeRow } from "../../core/mode.ts";

/** One player, two side by side, two against each other, or one against the computer. */
export type BattleCityMode = "solo" | "coop" | "versus" | "versus-computer";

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
  versus: {
    name: "versus",
    label: "Versus",
    detail: "Tank against tank: a friend, or the computer.",
    players: 2,
    people: 2,
    steersTwo: true,
    goal: "duel",
    online: true,
  },
  "versus-computer": {
    name: "versus the computer",
    label: "Versus the computer",
    detail: "Tank against tank, at three levels.",
    players: 2,
    people: 1,
    steersTwo: false,
    goal: "duel",
    online: false,
  },
};

export const MODE_LIST = listModes(MODE_ROWS);

/** The modes that go through a pack's stages. The others are played on an arena. */
export const STAGE_MODES = MODE_LIST.filter((mode) => mode.goal === "score");
