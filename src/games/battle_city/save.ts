/** A game as the keys of a save, and back. The outcome isn't kept: it follows from the rest. */
import { conform } from "../../core/shape.ts";
import type { Source } from "../../core/source.ts";
import { outcomeOf } from "./game.ts";
import { ENEMY_KINDS } from "./kinds.ts";
import { checkMap } from "./map_check.ts";
import { LETTERS, readRow, spellMap } from "./map_text.ts";
import { MODE_ROWS } from "./mode_list.ts";
import { checkSense } from "./save_check.ts";
import { SAVE_SHAPE, type SavedPlayer } from "./save_shape.ts";
import { mismatchOf } from "./setup.ts";
import { readStage } from "./stage.ts";
import { type BattleCityState, isVersus, type Player } from "./state.ts";
import { CELL, findCells } from "./terrain.ts";
import { matchOutcome } from "./versus/match.ts";

/** The kinds of enemy that version 1 of the rules had. A save always counts their kills. */
const FIRST_KINDS: string[] = ENEMY_KINDS.slice(0, 6);

export function makeSave(state: BattleCityState): Record<string, unknown> {
  const { mode, difficulty, players, map, stage, outcome: _, ...rest } = state;
  const [first, partner] = players.map(({ id: _, lives, score, ...tank }) => ({
    lives,
    score,
    tank: { ...tank, kills: savedKills(tank.kills) },
  }));
  return structuredClone({
    mode,
    difficulty,
    ...first,
    ...partner && { partner },
    map: spellMap(map),
    ...rest,
    stage: { ...stage, map: spellMap(stage.map) },
  });
}

/** Later kinds are left out until one is destroyed, so that earlier games keep their hashes. */
function savedKills(kills: Player["kills"]): Record<string, number> {
  return Object.fromEntries(
    Object.entries(kills).filter(([kind, count]) => count > 0 || FIRST_KINDS.includes(kind)),
  );
}

export function parseSave(source: Source): BattleCityState | undefined {
  const save = conform(source, SAVE_SHAPE);
  if (!save) return undefined;
  const { lives, score, tank, partner, ...rest } = save;
  const map = save.map.map((row, y) => readRow(source.within(["map", y]), row, LETTERS));
  const { players: count, goal } = MODE_ROWS[save.mode];
  checkMap(source.within(["map"]), map, goal === "duel");
  const stage = readStage(source.within(["stage"]));
  if (count === 2 && !partner) source.error(["mode"], `a ${save.mode} game needs a partner`);
  if (count === 1 && partner) source.error(["partner"], `a ${save.mode} game has no partner`);
  if (goal === "duel" && !save.versus) {
    source.error(["mode"], `a ${save.mode} game needs the key versus`);
  }
  if (goal !== "duel" && save.versus) source.error(["versus"], `a ${save.mode} game has no versus`);
  const mismatch = stage && mismatchOf(stage, save.mode);
  if (mismatch) source.error(["mode"], mismatch);
  if (!stage || source.failed()) return undefined;

  const players = [{ lives, score, tank }, ...partner ? [partner] : []].map(toPlayer);
  const state: BattleCityState = { ...rest, stage, map, players, outcome: "unfinished" };
  state.nextId = save.enemies.reduce((next, { id }) => Math.max(next, id + 1), save.nextId);
  state.outcome = isVersus(state)
    ? matchOutcome(state)
    : outcomeOf(state, findCells(map, CELL.ruin).length > 0);
  checkSense(source, state);
  return state;
}

function toPlayer({ lives, score, tank }: SavedPlayer, id: number): Player {
  return { id, lives, score, ...tank };
}
