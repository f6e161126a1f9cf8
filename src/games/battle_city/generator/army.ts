/** The enemies of a generated stage: which come, from where, and how hard they press. */
import { type Dice, pick } from "../../../core/random.ts";
import type { EnemyKind, PickupKind } from "../kinds.ts";
import type { Stage } from "../stage.ts";
import { tanksInWaves, type Wave } from "../waves.ts";
import { shuffled } from "./chance.ts";
import type { Layout } from "./layout.ts";
import type { Spawns } from "./survey.ts";

export type Boss = "ram" | "warden" | "commander";

interface Strength {
  waves: number;
  /** Tanks in a full wave. */
  size: number;
  /** The most tanks out at once. */
  out: number;
  pace: number;
  /** Ticks from one wave to the next. */
  every: number;
  /** The kinds of tank that fill each wave after the layout's own kinds, which lead it. */
  ranks: EnemyKind[];
}

const VETERANS: EnemyKind[] = ["armoured", "gunner", "dodger", "heavy", "flanker"];

/**
 * One row for each stage, from stage 1. `deno task balance --generated` measures how hard they are.
 */
const STRENGTHS: Strength[] = [
  { waves: 4, size: 3, out: 4, pace: 115, every: 300, ranks: ["regular"] },
  { waves: 4, size: 4, out: 5, pace: 150, every: 300, ranks: ["regular", "armoured"] },
  { waves: 5, size: 4, out: 6, pace: 175, every: 300, ranks: ["regular", "armoured", "fast"] },
  { waves: 6, size: 4, out: 6, pace: 180, every: 280, ranks: ["armoured", "fast", "gunner"] },
  { waves: 7, size: 4, out: 8, pace: 215, every: 260, ranks: ["armoured", "fast", "gunner"] },
  { waves: 6, size: 5, out: 8, pace: 205, every: 240, ranks: ["armoured", "gunner", "heavy"] },
  { waves: 7, size: 5, out: 8, pace: 205, every: 220, ranks: ["gunner", "dodger", "heavy"] },
  { waves: 7, size: 5, out: 9, pace: 205, every: 200, ranks: VETERANS },
  { waves: 7, size: 5, out: 10, pace: 225, every: 180, ranks: VETERANS },
  { waves: 10, size: 5, out: 11, pace: 270, every: 180, ranks: VETERANS },
];
/**
 * A stage past the end of the table uses the table's last boss row or its last ordinary row. Its
 * pace rises by this much for each stage beyond that row, up to the highest pace allowed.
 */
const PACE_A_STAGE = 8;
const TOP_PACE = 400;

/** For each kind of tank, the first stage in which a layout may use it. */
const FIRST_STAGES: Partial<Record<EnemyKind, number>> = {
  fast: 2,
  gunner: 3,
  hunter: 3,
  heavy: 4,
  marksman: 4,
  dodger: 6,
  flanker: 7,
};

/** A boss takes the place of this many waves. The waves after it come more slowly. */
const BOSS_WAVES: Record<Boss, number> = { ram: 2, warden: 2, commander: 1 };
const BOSS_DELAY_TICKS = 600;
const ESCORT_DELAY_TICKS: Record<Boss, number> = { ram: 480, warden: 420, commander: 900 };

const PICKUPS: PickupKind[] = ["shield", "freeze", "grenade"];
/** The time that par allows for each tank, and for a boss. */
const PAR_TICKS = { start: 600, tank: 135, boss: 1200 };
/** Par and the extra life's time are whole multiples of five seconds. */
const ROUND_TICKS = 300;

export interface Orders {
  /** The stage's number in its run, from 1. */
  depth: number;
  layout: Layout;
  spawns: Spawns;
  hasBase: boolean;
  boss?: Boss;
}

function makeWaves(dice: Dice, strength: Strength, orders: Orders): Wave[] {
  const { depth, layout, spawns, hasBase, boss } = orders;
  const leaders = layout.enemies.filter((kind) => depth >= (FIRST_STAGES[kind] ?? 1));
  const gifts = [
    "gun" as const,
    ...shuffled(dice, hasBase ? [...PICKUPS, "walls" as const] : PICKUPS),
  ];
  const length = strength.waves - (boss ? BOSS_WAVES[boss] : 0);
  return Array.from({ length }, (_, index): Wave => {
    // The first wave is small and is led by the weakest kind of tank, so that the player has time
    // to look round.
    const leader = index > 0 && leaders.length > 0 ? pick(dice, leaders) : strength.ranks[0];
    const follower = pick(dice, strength.ranks);
    const size = strength.size - (index === 0 ? 1 : 0);
    const from = shuffled(dice, leader === "hunter" ? spawns.open : spawns.all).slice(0, size);
    return {
      kinds: Array.from({ length: size }, (_, turn) => turn % 2 === 1 ? leader : follower),
      spawns: from,
      ...index % 2 === 1 && { pickups: [gifts[(index >> 1) % gifts.length]] },
    };
  });
}

/** The boss comes with the third wave from the end, from a spawn that is not walled in. */
function addBoss(dice: Dice, waves: Wave[], boss: Boss, { open }: Spawns): void {
  const at = Math.max(1, waves.length - 3);
  const { kinds, pickups } = waves[at];
  waves[at] = {
    kinds: [...kinds.slice(0, 2), boss],
    spawns: shuffled(dice, open),
    ...pickups && { pickups },
    delay: BOSS_DELAY_TICKS,
  };
  for (const wave of waves.slice(at + 1)) wave.delay = ESCORT_DELAY_TICKS[boss];
}

function roundUp(ticks: number): number {
  return Math.ceil(ticks / ROUND_TICKS) * ROUND_TICKS;
}

type ArmyKeys = Omit<Stage, "level" | "stage_name" | "tutorial" | "map">;

export function raiseArmy(dice: Dice, orders: Orders): ArmyKeys {
  const { depth, layout, spawns, boss } = orders;
  const row = Math.min(depth, STRENGTHS.length - (boss ? 0 : 1));
  const strength = STRENGTHS[row - 1];
  const waves = makeWaves(dice, strength, orders);
  if (boss) addBoss(dice, waves, boss, spawns);
  const count = tanksInWaves(waves);
  const par = PAR_TICKS.start + count * PAR_TICKS.tank + (boss ? PAR_TICKS.boss : 0);
  const extraPace = (depth - row) * PACE_A_STAGE;
  return {
    enemy_count: count,
    powerup_req: roundUp(par / 2),
    spawn_every: strength.every,
    max_enemies: strength.out,
    pace: Math.min(TOP_PACE, strength.pace + layout.pace + extraPace),
    forest_warning: true,
    par: roundUp(par),
    waves,
  };
}
