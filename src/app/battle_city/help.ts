/** Battle City's rules and keys, with a legend drawn by the field's own view. */
import {
  type BattleCityMode,
  BUILDS,
  CELL,
  ENEMY_KINDS,
  type EnemyKind,
  isBoss,
  MODE_ROWS,
  PICKUP_KINDS,
} from "../../games/battle_city/mod.ts";
import { actionKeyRows, keyboardLines, keysFor } from "../menus/help.ts";
import type { Shell } from "../shell.ts";
import type { Page } from "../view.ts";
import { capital } from "../words.ts";
import { MOVES } from "./controls.ts";
import { pickupFigure, tankFigure } from "./figures.ts";
import { stillScene, type TankView } from "./scene.ts";
import { versusPages } from "./versus/help.ts";
import { ENEMY_NOTES, PICKUP_NOTES } from "./words.ts";

function ground(caption: string, ...cells: number[]) {
  return { scene: stillScene([cells]), caption };
}

const TERRAIN = [
  ground("Stone stops tanks and bullets.", CELL.stone),
  ground("Brick cracks, and then falls.", CELL.brick, CELL.cracked),
  ground("Mirrors turn bullets.", CELL.slash, CELL.backslash),
  ground("Water stops only tanks.", CELL.water),
  ground("Forest hides tanks.", CELL.forest),
  ground("On ice a tank slides one cell further.", CELL.ice),
];

function tank(caption: string, kind: TankView["kind"], marked = false) {
  return { scene: tankFigure(kind, marked), caption };
}

function enemy(kind: EnemyKind) {
  return tank(`${capital(kind)}, ${BUILDS[kind].points}: ${ENEMY_NOTES[kind]}`, kind);
}

/** In a game, only its own mode's pages. From the menu, all of them. */
export function helpPages(shell: Shell, mode?: BattleCityMode): Page[] {
  if (!mode) return [...stagePages(shell), ...versusPages(shell)];
  if (MODE_ROWS[mode].goal === "score") return stagePages(shell);
  return [...versusPages(shell, mode), { title: "Versus: the ground", figures: TERRAIN }];
}

function stagePages(shell: Shell): Page[] {
  const player = (index: number) =>
    [MOVES, ["fire"] as const, ["respawn"] as const].map((it) => keysFor(shell, it, index)).join(
      " ",
    );
  const { inHand } = shell.devices;
  const withKeys = (...rows: string[][]) => inHand === "keyboard" ? rows : [];
  return [{
    title: "Battle City",
    lines: ["Destroy every enemy tank, and don't let the base be hit.", ...keyboardLines(shell)],
    table: [
      [keysFor(shell, MOVES), "Move"],
      [keysFor(shell, ["fire"]), "Fire"],
      [
        keysFor(shell, ["respawn"]),
        inHand === "touch"
          ? "Bring your tank back"
          : "Respawn (as Fire does), or restart after a loss",
      ],
      ...withKeys(["Enter", "Next stage"]),
      ...actionKeyRows(shell),
      ...withKeys([player(0), "Player one, in co-op"], [player(1), "Player two"]),
    ],
  }, {
    title: "Battle City: the ground",
    figures: [
      ground("Your base. Any bullet destroys it.", CELL.base),
      ...TERRAIN,
      ground("Enemies appear here.", CELL.spawn),
    ],
  }, {
    title: "Battle City: the tanks",
    figures: [
      tank("You", "player1"),
      ...ENEMY_KINDS.filter((it) => !isBoss(it)).map(enemy),
      tank("A marked enemy drops a pickup", "regular", true),
    ],
  }, {
    title: "Battle City: the bosses",
    lines: ["Red marks show where an attack is about to come. Get off them."],
    figures: ENEMY_KINDS.filter(isBoss).map(enemy),
  }, {
    title: "Battle City: pickups",
    lines: [
      "Destroy half of a stage's enemies before the Extra life clock runs out to win a life.",
    ],
    figures: PICKUP_KINDS.map((kind) => ({
      scene: pickupFigure(kind),
      caption: `${capital(kind)}: ${PICKUP_NOTES[kind]}`,
    })),
  }];
}
