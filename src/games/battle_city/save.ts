/** A game as the keys of a save, and back. The outcome isn't kept: it follows from the rest. */
import { conform, quote } from "../../core/shape.ts";
import { foldKey, type Source, valueAt } from "../../core/source.ts";
import { outcomeOf } from "./game.ts";
import { checkMap } from "./map_check.ts";
import { checkSense } from "./save_check.ts";
import { SAVE_SHAPE, type SavedPlayer } from "./save_shape.ts";
import { readStage, type Stage } from "./stage.ts";
import type { BattleCityState, Player } from "./state.ts";
import { CELL, findCells } from "./terrain.ts";

/** By `CELL` value: a stage's digits, then a cracked brick and a ruined base. */
const LETTERS = "0123456789cx";

export function makeSave(state: BattleCityState): Record<string, unknown> {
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

export function parseSave(source: Source): BattleCityState | undefined {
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
