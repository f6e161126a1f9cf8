/** A game from its start to its outcome, a tick at a time. */
import { IDLE, type Input } from "../../core/input.ts";
import { bringEnemies } from "./arrivals.ts";
import { moveBullets, settleBullets } from "./bullets.ts";
import { wreckPlayer } from "./damage.ts";
import { coolDown, fireEnemies, moveEnemies } from "./enemies.ts";
import type { BattleCityEvent } from "./events.ts";
import { type Battle, openBattle } from "./battle.ts";
import { takePickups, wearOff } from "./pickups.ts";
import { addLife, firePlayer, movePlayer } from "./players.ts";
import { type BattleCityState, countAt, enemiesLeft, isVersus } from "./state.ts";
import { playMatch } from "./versus/match.ts";

/** Plays one tick in place, with an input for each player. A finished stage stays as it is. */
export function step(state: BattleCityState, inputs: readonly Input[]): BattleCityEvent[] {
  if (state.outcome !== "unfinished") return [];
  const battle = openBattle(state);
  if (state.tick === 0 || countAt(state.tick) !== countAt(state.tick - 1)) {
    battle.events.push({ type: "count", number: countAt(state.tick) });
  }
  if (isVersus(state)) playMatch({ ...battle, state }, inputs);
  else playStage(battle, inputs);
  state.ticks++;
  return battle.events;
}

function playStage(battle: Battle, inputs: readonly Input[]): void {
  const { state } = battle;
  wearOff(battle);
  coolDown(battle);

  for (const player of state.players) movePlayer(battle, player, inputs[player.id] ?? IDLE);
  takePickups(battle);
  if (state.frozen === 0) moveEnemies(battle);
  bringEnemies(battle);
  settleBullets(battle);

  for (const player of state.players) firePlayer(battle, player, inputs[player.id] ?? IDLE);
  if (state.frozen === 0) fireEnemies(battle);
  moveBullets(battle);

  judge(battle);
  state.tick++;
  if (state.extraLife === "open" && state.tick >= state.stage.powerup_req) {
    state.extraLife = "missed";
  }
}

/** Gives each player a life, unless the game is lost. This is the cheat. */
export function grantLife(state: BattleCityState): BattleCityEvent[] {
  const battle = openBattle(state);
  if (state.outcome !== "lost") state.players.forEach((player) => addLife(battle, player));
  return battle.events;
}

/** Destroys a player's tank, shield or no shield. This is a debug key. */
export function destroyPlayer(state: BattleCityState, index: number): BattleCityEvent[] {
  if (state.outcome !== "unfinished" || !state.players[index]?.alive) return [];
  const battle = openBattle(state);
  wreckPlayer(battle, state.players[index], "debug");
  // A round of versus is judged at its next tick.
  if (!isVersus(state)) judge(battle);
  return battle.events;
}

/** If the stage is both won and lost in the same tick, it is lost. */
export function outcomeOf(state: BattleCityState, isBaseLost: boolean): BattleCityState["outcome"] {
  if (isBaseLost || state.players.every((player) => player.lives === 0)) return "lost";
  return enemiesLeft(state) === 0 ? "won" : "unfinished";
}

function judge(battle: Battle): void {
  const { state, events } = battle;
  state.outcome = outcomeOf(state, events.some((event) => event.type === "base-destroyed"));
  const { enemy_count, powerup_req } = state.stage;
  const isEarned = state.tick < powerup_req && 2 * enemiesLeft(state) <= enemy_count;
  if (state.extraLife === "open" && isEarned && state.outcome !== "lost") {
    state.extraLife = "won";
    state.players.forEach((player) => addLife(battle, player));
  }
  if (state.outcome === "won") events.push({ type: "stage-won" });
  if (state.outcome === "lost") events.push({ type: "game-lost" });
}
