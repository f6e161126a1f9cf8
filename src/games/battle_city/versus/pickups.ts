/** When pickups come in an arena, and what they do there. */
import { TICKS_PER_SECOND as SECOND } from "../../../core/clock.ts";
import { pick } from "../../../core/random.ts";
import type { Battle } from "../battle.ts";
import { damageBase } from "../damage.ts";
import type { PickupKind } from "../kinds.ts";
import { EFFECTS, type Effects } from "../pickups.ts";
import { COUNTDOWN_TICKS, type VersusState } from "../state.ts";
import { CELL, findCells } from "../terrain.ts";
import { BASE_ARMOUR } from "./numbers.ts";
import { CRUMBLING_TICK } from "./opening.ts";

/** What comes in an arena that has no `pickups`. */
export const ARENA_PICKUPS: readonly PickupKind[] = ["gun", "shield", "walls", "grenade"];

const FIRST_NOTICE_TICK = COUNTDOWN_TICKS + 4 * SECOND;
const NOTICE_EVERY_TICKS = 15 * SECOND;
/** From a pickup's announcement to its landing. */
const NOTICE_TICKS = 3 * SECOND;
/** How long a pickup lies on the field. It is gone before the next is announced. */
const LIES_TICKS = 10 * SECOND;

const SHIELD_TICKS = 5 * SECOND;
const FREEZE_TICKS = 1.5 * SECOND;
const WALLS_TICKS = 10 * SECOND;

export const ARENA_EFFECTS: Effects = {
  ...EFFECTS,
  shield: (_, player) => player.shield = SHIELD_TICKS,
  freeze({ state }, { id }) {
    const rival = state.players[1 - id];
    if (rival.alive) rival.stun = FREEZE_TICKS;
  },
  grenade: (battle, { id }) => damageBase(battle, battle.state.versus!.bases[1 - id]),
  walls({ state }, { id }) {
    const base = state.versus!.bases[id];
    base.armour = Math.min(BASE_ARMOUR, base.armour + 1);
    base.shield = WALLS_TICKS;
  },
};

/**
 * Announces and lands an arena's pickups. The same kind comes on every spawn at once, so that
 * chance can't favour a side.
 */
export function bringPickups({ state, events }: Battle<VersusState>): void {
  const { versus, tick } = state;
  for (const pickup of versus.announced) {
    if (--pickup.ticks > 0) continue;
    const { x, y, kind } = pickup;
    state.pickups.push({ x, y, kind, ticks: LIES_TICKS });
    events.push({ type: "pickup-dropped", x, y, kind });
  }
  versus.announced = versus.announced.filter((it) => it.ticks > 0);

  const isDue = tick >= FIRST_NOTICE_TICK && (tick - FIRST_NOTICE_TICK) % NOTICE_EVERY_TICKS === 0;
  // Once the bases crumble, mending them would only draw the round out.
  if (!isDue || tick >= CRUMBLING_TICK) return;
  const places = findCells(state.map, CELL.spawn);
  if (places.length === 0) return;
  const kind = pick(state, state.stage.pickups ?? ARENA_PICKUPS);
  versus.announced = places.map((at) => ({ ...at, kind, ticks: NOTICE_TICKS }));
  events.push({ type: "pickup-announced", kind });
}
