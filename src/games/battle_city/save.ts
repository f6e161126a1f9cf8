/** A game as the keys of a save, and back. The outcome isn't kept: it follows from the rest. */
import type { Point } from "../../core/grid.ts";
import { parseInputs } from "../../core/input.ts";
import type { Rules } from "../../core/rules.ts";
import { conform, quote } from "../../core/shape.ts";
import { foldKey, type Path, type Source, valueAt } from "../../core/source.ts";
import { outcomeOf, step } from "./game.ts";
import { BUILDS } from "./kinds.ts";
import { checkMap } from "./map_check.ts";
import { SAVE_SHAPE, type SavedPlayer } from "./save_shape.ts";
import { readStage, type Stage } from "./stage.ts";
import type { BattleCityState, Player } from "./state.ts";
import { CELL, findCells, isGround, isOnMap } from "./terrain.ts";

/** By `CELL` value: a stage's digits, then a cracked brick and a ruined base. */
const LETTERS = "0123456789cx";

/** Battle City, for saves, replays and autoplay. A turn is one tick's inputs. */
export const rules: Rules<BattleCityState> = {
  id: "battle-city",
  version: 1,
  advance(state, turn) {
    step(state, parseInputs(turn));
    return state;
  },
  standing: ({ outcome, ticks, players }) => ({
    outcome,
    ticks,
    score: players.reduce((sum, player) => sum + player.score, 0),
  }),
  makeSave,
  parseSave,
};

function makeSave(state: BattleCityState): Record<string, unknown> {
  const { mode, difficulty, players, map, stage, outcome: _, ...rest } = state;
  const [first, partner] = players.map(({ id: _, lives, score, ...tank }) => ({
    lives,
    score,
    tank,
  }));
  const spell = (rows: number[][]) => rows.map((row) => row.map((it) => LETTERS[it]).join(""));
  return structuredClone({
    mode,
    difficulty,
    ...first,
    ...partner && { partner },
    map: spell(map),
    ...rest,
    stage: { ...stage, map: spell(stage.map) },
  });
}

function parseSave(source: Source): BattleCityState | undefined {
  const save = conform(source, SAVE_SHAPE);
  if (!save) return undefined;
  const { lives, score, tank, partner, ...rest } = save;
  const map = readRows(source.within(["map"]), save.map, LETTERS);
  checkMap(source.within(["map"]), map);
  const stage = readSavedStage(source.within(["stage"]));
  if (save.mode === "coop" && !partner) source.error(["mode"], "a coop game needs a partner");
  if (save.mode === "solo" && partner) source.error(["partner"], "a solo game has no partner");
  if (!stage || source.failed()) return undefined;

  const players = [{ lives, score, tank }, ...partner ? [partner] : []].map(toPlayer);
  const state: BattleCityState = { ...rest, stage, map, players, outcome: "unfinished" };
  state.nextId = save.enemies.reduce((next, { id }) => Math.max(next, id + 1), save.nextId);
  state.outcome = outcomeOf(state, findCells(map, CELL.ruin).length > 0);
  checkSense(source, state);
  return state;
}

function toPlayer({ lives, score, tank }: SavedPlayer, id: number): Player {
  return { id, lives, score, ...tank };
}

function readRows(source: Source, rows: string[], letters: string): number[][] {
  return rows.map((row, y) =>
    [...row.trim()].map((letter) => {
      const cell = letters.indexOf(letter.toLowerCase());
      if (cell < 0) source.error([y], `${quote(letter)} is not a cell; cells are ${letters}`);
      return Math.max(cell, CELL.empty);
    })
  );
}

/** The stage's map may also be lists of numbers, as when a stage file is pasted in. */
function readSavedStage(source: Source): Stage | undefined {
  const rows = valueAt(source.value, ["map"]);
  if (Array.isArray(rows) && rows.every((row) => typeof row === "string")) {
    const keys = Object.entries(source.value as object).filter(([key]) => foldKey(key) !== "map");
    const map = readRows(source.within(["map"]), rows, LETTERS.slice(0, CELL.cracked));
    source.value = { ...Object.fromEntries(keys), map };
  }
  return readStage(source);
}

/** Reports what is in range key by key, but can't be so all together. */
function checkSense(source: Source, state: BattleCityState): void {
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
  const [tanks, arrivals, pickups] = [new Set<string>(), new Set<string>(), new Set<string>()];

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
}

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
