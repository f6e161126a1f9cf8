/** One tank or pickup by itself, as the field draws it. */
import { CELL, type PickupKind } from "../../games/battle_city/mod.ts";
import { type BattleCityScene, stillScene, type TankView } from "./scene.ts";

const ORIGIN = { x: 0, y: 0 };

export function tankFigure(kind: TankView["kind"], marked = false): BattleCityScene {
  const tanks: TankView[] = [{ ...ORIGIN, at: ORIGIN, kind, marked, facing: "right" }];
  return stillScene([[CELL.empty]], { tanks });
}

export function pickupFigure(kind: PickupKind): BattleCityScene {
  return stillScene([[CELL.empty]], { pickups: [{ ...ORIGIN, kind }] });
}
