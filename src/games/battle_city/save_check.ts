/** Checks an edited save for keys that are each in range but don't agree with one another. */
import { isSameCell, type Point } from "../../core/grid.ts";
import type { Path, Source } from "../../core/source.ts";
import { BUILDS } from "./kinds.ts";
import { type BattleCityState, isVersus, type VersusState } from "./state.ts";
import { CELL, cellAt, findCells, isGround, isOnMap } from "./terrain.ts";
import { basesOf } from "./versus/arena.ts";

const NOUNS: Record<number, string> = {
  [CELL.base]: "a base",
  [CELL.stone]: "stone",
  [CELL.brick]: "brick",
  [CELL.slash]: "a mirror",
  [CELL.backslash]: "a mirror",
  [CELL.water]: "water",
  [CELL.cracked]: "brick",
  [CELL.ruin]: "a base",
};

export function checkSense(source: Source, state: BattleCityState): void {
  const { map, stage, players } = state;
  const sizeOf = (rows: number[][]) => `${rows[0].length}×${rows.length}`;
  if (sizeOf(map) !== sizeOf(stage.map)) {
    source.error(["map"], `the map is ${sizeOf(map)}, but the stage's is ${sizeOf(stage.map)}`);
  }

  const place = (path: Path, noun: string, { x, y }: Point, taken?: Set<string>) => {
    const where = `x ${x}, y ${y}`;
    const fault = (what: string) => source.error(path, `the ${noun} at ${where} is ${what}`);
    if (!isOnMap(map, x, y)) fault(`outside the map, which is ${sizeOf(map)}`);
    else if (taken && !isGround(map[y][x])) fault(`inside ${NOUNS[map[y][x]]}`);
    else if (taken?.has(where)) fault(`on the same cell as another ${noun}`);
    taken?.add(where);
  };
  const tanks = new Set<string>();
  const arrivals = new Set<string>();
  const pickups = new Set<string>();

  for (const player of players) {
    const path = player.id === 0 ? [] : ["partner"];
    place([...path, "tank"], "tank", player, player.alive ? tanks : undefined);
    if (player.alive && player.lives === 0) {
      source.error([...path, "lives"], "lives must be at least 1 while the tank is alive");
    }
  }
  const ids = new Set<number>();
  state.enemies.forEach((enemy, index) => {
    const path = ["enemies", index];
    const { hits } = BUILDS[enemy.kind];
    place(path, "tank", enemy, tanks);
    if (ids.has(enemy.id)) source.error([...path, "id"], `two enemies have the id ${enemy.id}`);
    if (enemy.damage >= hits) {
      source.error([...path, "damage"], `damage must be under ${hits} for the kind ${enemy.kind}`);
    }
    ids.add(enemy.id);
  });
  state.bullets.forEach((bullet, index) => {
    const path = ["bullets", index];
    place(path, "bullet", bullet);
    if (bullet.from === "player" && bullet.owner >= players.length) {
      source.error([...path, "owner"], `no player has the id ${bullet.owner}`);
    }
    if (bullet.wait > bullet.pace) source.error([...path, "wait"], "wait must not exceed pace");
  });
  state.arrivals.forEach((it, index) => place(["arrivals", index], "arrival", it, arrivals));
  state.pickups.forEach((it, index) => place(["pickups", index], "pickup", it, pickups));
  state.versus?.announced.forEach((it, index) =>
    place(["versus", "announced", index], "pickup", it, new Set())
  );
  if (isVersus(state)) checkVersus(source, state);
}

/** A base's place and whether it stands are in the map too, and the two must agree. */
function checkVersus(
  source: Source,
  { map, stage, enemies, versus: { bases } }: VersusState,
): void {
  const isInPlace = (at: Point, id: number) => {
    const base = bases.at(id);
    return base && isSameCell(base, at) &&
      cellAt(map, at.x, at.y) === (base.armour > 0 ? CELL.base : CELL.ruin);
  };
  const count = findCells(map, CELL.base).length + findCells(map, CELL.ruin).length;
  if (bases.length !== 2 || count !== 2 || !basesOf(stage.map).every(isInPlace)) {
    source.error(
      ["versus", "bases"],
      "the bases must be the arena's two, and a ruin in the map if their armour is 0",
    );
  }
  if (enemies.length > 0) source.error(["enemies"], "an arena has no enemies");
}
