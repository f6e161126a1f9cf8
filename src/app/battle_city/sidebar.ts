/** The figures beside Battle City's field, and the tally after a stage. */
import { formatTicks, TICKS_PER_SECOND } from "../../core/clock.ts";
import {
  type BattleCityState,
  BUILDS,
  enemiesLeft,
  ENEMY_KINDS,
  isBoss,
  kindsIn,
} from "../../games/battle_city/mod.ts";
import type { Display } from "../view.ts";
import { capital } from "../words.ts";
import { TANK_SIGNS } from "./words.ts";

/** Time left is rounded up, so that it reads 0:00 only when it is gone. */
const remaining = (ticks: number) => formatTicks(ticks + TICKS_PER_SECOND - 1);

export function statsOf(state: BattleCityState): Display["stats"] {
  const { stage, players, extraLife, tick } = state;
  const each = (key: "lives" | "score") =>
    players.length === 1
      ? `${players[0][key]}`
      : players.map((player) => `${TANK_SIGNS[player.id]}${player[key]}`).join(" ");
  return [
    ["Level", `${stage.level}`],
    ["Name", stage.stage_name],
    ["Time", formatTicks(tick)],
    ["Lives", each("lives")],
    ["Enemies", `${enemiesLeft(state)}`],
    ["Extra life", extraLife === "open" ? remaining(stage.powerup_req - tick) : extraLife],
    ["Score", each("score")],
    ["Difficulty", capital(state.difficulty)],
    ...bossStat(state),
  ];
}

/** A stage with a boss has this row from start to end, so that nothing moves when the boss comes. */
function bossStat({ stage, enemies, players }: BattleCityState): Display["stats"] {
  const boss = enemies.find((it) => isBoss(it.kind));
  if (boss) {
    const { kind, damage } = boss;
    return [[capital(kind), "█".repeat(BUILDS[kind].hits - damage) + "░".repeat(damage)]];
  }
  const kind = kindsIn(stage).find(isBoss);
  if (!kind) return [];
  return [[capital(kind), players.some((it) => it.kills[kind] > 0) ? "beaten" : "to come"]];
}

/** The pickups in force, with their time left. */
export function powersOf({ players, frozen, walls }: BattleCityState): string | undefined {
  const shield = players.reduce((most, it) => it.alive ? Math.max(most, it.shield) : most, 0);
  if (shield + frozen + walls === 0) return undefined;
  return Object.entries({ Shield: shield, Freeze: frozen, Walls: walls })
    .filter(([, ticks]) => ticks > 0)
    .map(([name, ticks]) => `${name} ${remaining(ticks)}`).join("   ");
}

export function tallyOf({ players, tick }: BattleCityState): string[][] {
  const rows = ENEMY_KINDS.filter((kind) => players.some((it) => it.kills[kind] > 0)).map((
    kind,
  ) => [
    capital(kind),
    ...players.map(({ kills }) => `${kills[kind]} × ${BUILDS[kind].points}`),
  ]);
  return [
    ...players.length > 1 ? [["", "Player 1", "Player 2"]] : [],
    ...rows,
    ["Time", formatTicks(tick)],
    ["Score", ...players.map((player) => `${player.score}`)],
  ];
}
