/** The rules and keys of versus. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import {
  BASE_ARMOUR,
  type BattleCityMode,
  CELL,
  COUNTDOWN_TICKS,
  MODE_ROWS,
  OPENING_TICK,
  PICKUP_KINDS,
  ROUNDS_TO_WIN,
} from "../../../games/battle_city/mod.ts";
import { ROUND_LIVES } from "../../../games/battle_city/versus/numbers.ts";
import { canSteerTwo } from "../../devices.ts";
import { actionKeyRows, keysFor } from "../../menus/help.ts";
import type { Shell } from "../../shell.ts";
import type { Page } from "../../view.ts";
import { capital } from "../../words.ts";
import { MOVES } from "../controls.ts";
import { type BattleCityScene, stillScene } from "../scene.ts";
import { ARENA_PICKUP_NOTES } from "./words.ts";

const ORIGIN = { x: 0, y: 0 };

export const VERSUS_RULES =
  `Win a round by destroying the other base, in ${BASE_ARMOUR} hits, or the other tank ` +
  `${ROUND_LIVES} times. The first to win ${ROUNDS_TO_WIN} rounds wins the match.`;

function figure(caption: string, cells: number[], extras: Partial<BattleCityScene>) {
  return { caption, scene: stillScene([cells], extras) };
}

function sideFigure(side: number) {
  const at = { x: 1, y: 0 };
  return figure(`Player ${side + 1}'s base and tank`, [CELL.base, CELL.empty], {
    bases: [{ ...ORIGIN, side, armour: BASE_ARMOUR, isShielded: false }],
    tanks: [{ ...at, at, side, kind: side === 0 ? "player1" : "player2", facing: "right" }],
  });
}

function keyRows(shell: Shell, mode: BattleCityMode): string[][] {
  const [rewind, ...others] = actionKeyRows(shell);
  const keys = (player?: number) =>
    [MOVES, ["fire"] as const].map((it) => keysFor(shell, it, player));
  if (MODE_ROWS[mode].people === 1 || !canSteerTwo(shell.devices)) {
    const rewinding = MODE_ROWS[mode].people === 1 ? [[rewind[0], "Hold to rewind"]] : [];
    return [[keys()[0], "Move"], [keys()[1], "Fire"], ...rewinding, ...others];
  }
  return [
    ...[0, 1].map((it) => [keys(it).join(" "), `Player ${it + 1}: move and fire`]),
    ...others,
  ];
}

export function versusPages(shell: Shell, mode: BattleCityMode = "versus"): Page[] {
  const seconds = (OPENING_TICK - COUNTDOWN_TICKS) / TICKS_PER_SECOND;
  return [{ title: "Battle City: versus", lines: [VERSUS_RULES], table: keyRows(shell, mode) }, {
    title: "Versus: the arena",
    lines: ["A tank comes back by itself, shielded. Your own bullets harm your tank and base too."],
    figures: [
      sideFigure(0),
      sideFigure(1),
      figure("After a hit a base is shielded for a while.", [CELL.base], {
        bases: [{ ...ORIGIN, side: 0, armour: 2, isShielded: true }],
      }),
      {
        caption: "A pickup lands here in 3 seconds.",
        scene: stillScene([[CELL.spawn], [CELL.empty]], {
          announced: [{ ...ORIGIN, kind: "gun", seconds: 3 }],
        }),
      },
      figure(`After ${seconds} s cover falls, then bases crumble.`, [CELL.stone], {
        warned: [ORIGIN],
      }),
    ],
  }, {
    title: "Versus: pickups",
    figures: PICKUP_KINDS.map((kind) =>
      figure(`${capital(kind)}: ${ARENA_PICKUP_NOTES[kind]}`, [CELL.empty], {
        pickups: [{ ...ORIGIN, kind }],
      })
    ),
  }];
}
