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
import { GUN } from "../../games/battle_city/kinds.ts";
import { gaugeStat, livesStat, scoreStat } from "../play/stats.ts";
import type { Stat } from "../view.ts";
import { capital } from "../words.ts";
import { bossIn } from "./boss.ts";

/** Time left is rounded up, so that it reads 0:00 only when it is gone. */
const remaining = (ticks: number) => formatTicks(ticks + TICKS_PER_SECOND - 1);

/** With more enemies than this, the sidebar shows their number and no pictures. */
const MOST_ENEMIES_DRAWN = 39;

/** Each player's score, under that player's name if there are two. */
export function scoresOf({ players }: BattleCityState): Stat[] {
  return players.length === 1
    ? [scoreStat("Score", players[0].score)]
    : players.map(({ id, score }) => scoreStat(`Player ${id + 1}`, score, id));
}

export function statsOf(state: BattleCityState): Stat[] {
  const { stage, players, extraLife, tick } = state;
  const left = enemiesLeft(state);
  const count = Math.min(left, MOST_ENEMIES_DRAWN);
  const outOf = Math.min(stage.enemy_count, MOST_ENEMIES_DRAWN);
  const scores = scoresOf(state);
  return [
    ["Stage", `${stage.level}`, { kind: "title" }],
    ["Name", stage.stage_name, { kind: "name" }],
    ...players.flatMap(({ id, lives, gun }) => [
      scores[id],
      livesStat("tank", lives, id),
      gaugeStat("Gun", "gun", gun + 1, GUN.breaksStone + 1, id),
    ]),
    ["Enemies", `${left}`, {
      kind: "icons",
      icons: { icon: "enemy", count, outOf, showsValue: true },
    }],
    ["Time", formatTicks(tick)],
    ["Extra life", extraLife === "open" ? remaining(stage.powerup_req - tick) : extraLife],
    ["Difficulty", capital(state.difficulty)],
    ...bossStat(state),
  ];
}

/**
 * A stage with a boss has this row from start to end, so that nothing moves when the boss comes. The
 * field has its health bar.
 */
function bossStat(state: BattleCityState): Stat[] {
  const { stage, players } = state;
  const boss = bossIn(state);
  if (boss) {
    const { hits } = BUILDS[boss.kind];
    return [[capital(boss.kind), `${hits - boss.damage}/${hits}`]];
  }
  const kind = kindsIn(stage).find(isBoss);
  if (!kind) return [];
  return [["Boss", players.some((it) => it.kills[kind] > 0) ? "beaten" : "to come"]];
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
    ["Time", ...players.map(() => formatTicks(tick))],
  ];
}
