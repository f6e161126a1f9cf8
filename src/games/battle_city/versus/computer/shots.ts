/** Where bullets are going to be, and what a shot from the computer's own gun would do. */
import { type Direction, isSameCell, type Point } from "../../../../core/grid.ts";
import { paceOf } from "../../bullets.ts";
import type { Bullet, Player, VersusState } from "../../state.ts";
import { ahead, cellAt, isBrick, isGround, isSolid, traceBullet } from "../../terrain.ts";
import { TANK_PACE } from "../numbers.ts";
import { isDriving, type Observation } from "./eyes.ts";
import type { Level } from "./levels.ts";

/** All that one decision is made from. It reads the other player from `observed`, never from `state`. */
export interface View {
  state: VersusState;
  me: Player;
  observed: Observation;
  level: Level;
}

/** A cell, and the ticks from now at which something is in it. */
export interface Visit extends Point {
  ticks: number;
}

/** The cells that bullets have yet to cross. It allows for their flight since they were seen. */
export function bulletVisits({ state, me, observed }: View): Visit[] {
  const visitsOf = (bullet: Bullet, age: number) =>
    [bullet, ...traceBullet(state.map, bullet, bullet.heading)]
      .map(({ x, y }, index) => ({ x, y, ticks: bullet.wait + (index - 1) * bullet.pace - age }))
      .filter(({ ticks }) => ticks > -bullet.pace);
  return [
    ...observed.bullets.flatMap((it) => visitsOf(it, state.tick - observed.tick)),
    ...state.bullets.filter((it) => it.owner === me.id).flatMap((it) => visitsOf(it, 0)),
  ].filter(({ ticks }) => me.shield === 0 || ticks >= me.shield);
}

/** Where a driving rival will be, if it keeps straight on. */
export function rivalVisits({ state, observed }: View): Visit[] {
  const { rival } = observed;
  if (!rival || !isDriving(observed)) return [];
  const visits: Visit[] = [];
  let ticks = rival.cameAt - state.tick;
  for (
    let at = ahead(rival, rival.facing);
    isGround(cellAt(state.map, at.x, at.y));
    at = ahead(at, rival.facing)
  ) {
    ticks += TANK_PACE.gap;
    visits.push({ ...at, ticks });
  }
  return visits;
}

/** What a shot is good for. An `unsafe` one could hit the player's own base or tank. */
export type Verdict = "rival" | "base" | "brick" | "nothing" | "unsafe";

export function judgeShot(view: View, way: Direction): Verdict {
  const { state, me, observed: { rival, tick }, level } = view;
  const { map, versus: { bases } } = state;
  const pace = paceOf(state, me);
  const crossings = level.leadsShots ? rivalVisits(view) : [];
  let verdict: Verdict = "nothing";
  let isBlocked = false;
  for (const [index, at] of traceBullet(map, me, way, isSolid).entries()) {
    const ticks = index * pace;
    if (isSameCell(at, bases[me.id]) || isSameCell(at, me)) {
      // This shot would fly on to hit the computer's own base or tank if it missed. That risk is
      // taken only against a rival who is sure to be hit.
      return verdict === "rival" && (isBlocked || !isDriving(view.observed)) ? verdict : "unsafe";
    }
    if (isSameCell(at, bases[1 - me.id]) && verdict !== "rival") {
      return isBlocked || bases[1 - me.id].shield <= ticks ? "base" : "nothing";
    }
    if (isBrick(map[at.y][at.x])) {
      if (verdict === "nothing") verdict = "brick";
      isBlocked = true;
    }
    if (isBlocked || !rival || rival.shield > state.tick - tick + ticks) continue;
    const meets = (visit: Visit) =>
      isSameCell(visit, at) && Math.abs(visit.ticks - ticks) <= TANK_PACE.gap;
    if (isSameCell(rival, at) || crossings.some(meets)) verdict = "rival";
  }
  return verdict;
}
