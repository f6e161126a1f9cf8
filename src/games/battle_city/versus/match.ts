/** A match of versus, a tick at a time: its rounds, the pauses between them, and who wins. */
import type { Input } from "../../../core/input.ts";
import type { Battle } from "../battle.ts";
import { moveBullets, settleBullets } from "../bullets.ts";
import { takePickups, wearOff } from "../pickups.ts";
import { nextStage } from "../setup.ts";
import { type BattleCityState, COUNTDOWN_TICKS, type VersusState } from "../state.ts";
import {
  MOST_ROUNDS,
  PAUSE_TICKS,
  REPLAY_DELAY_TICKS,
  REPLAY_SLOWNESS,
  REPLAYED_TICKS,
  ROUNDS_TO_WIN,
} from "./numbers.ts";
import { openArena } from "./opening.ts";
import { ARENA_EFFECTS, bringPickups } from "./pickups.ts";
import { fireTanks, moveTanks, returnTanks } from "./tanks.ts";

export function playMatch(battle: Battle<VersusState>, inputs: readonly Input[]): void {
  const { state } = battle;
  if (state.versus.ended) {
    if (++state.versus.ended.ticks >= PAUSE_TICKS) endPause(battle);
    return;
  }
  // The tanks wait for GO, or each would spend the countdown driving up to the other's base.
  if (state.tick >= COUNTDOWN_TICKS) playRound(battle, inputs);
  state.tick++;
}

function playRound(battle: Battle<VersusState>, inputs: readonly Input[]): void {
  wearOff(battle);
  for (const base of battle.state.versus.bases) base.shield = Math.max(0, base.shield - 1);
  moveTanks(battle, inputs);
  returnTanks(battle);
  bringPickups(battle);
  takePickups(battle, ARENA_EFFECTS);
  settleBullets(battle);
  fireTanks(battle, inputs);
  moveBullets(battle);
  openArena(battle);
  judgeRound(battle);
}

/** The id of the player whose figure is the higher, or null if they are equal. */
function leaderBy([one, two]: number[]): number | null {
  return one === two ? null : one > two ? 0 : 1;
}

/** If both lose in the same tick, the round goes to whoever has more lives and armour left. */
function judgeRound({ state: { players, versus }, events }: Battle<VersusState>): void {
  const { bases } = versus;
  const stands = players.map(({ id, lives }) => lives > 0 && bases[id].armour > 0);
  if (stands.every(Boolean)) return;
  const winner = leaderBy(stands.map(Number)) ??
    leaderBy(players.map(({ id, lives }) => lives + bases[id].armour));
  if (winner !== null) players[winner].score++;
  versus.ended = { winner, ticks: 0 };
  events.push({ type: "round-over", winner });
}

function endPause({ state, events }: Battle<VersusState>): void {
  state.outcome = matchOutcome(state);
  if (state.outcome !== "unfinished") {
    events.push({ type: "match-over", winner: winnerOf(state) });
    return;
  }
  const { players, versus: { round } } = state;
  Object.assign(state, nextStage(state, state.stage, state.number));
  state.versus.round = round + 1;
  for (const { id, score } of players) state.players[id].score = score;
}

/** How the match stands for player one. It lasts until the pause after its last round is over. */
export function matchOutcome({ players, versus }: VersusState): BattleCityState["outcome"] {
  const scores = players.map((it) => it.score);
  const isLastRound = Math.max(...scores) >= ROUNDS_TO_WIN || versus.round >= MOST_ROUNDS;
  if (!isLastRound || (versus.ended?.ticks ?? 0) < PAUSE_TICKS) return "unfinished";
  const leader = leaderBy(scores);
  return leader === null ? "draw" : leader === 0 ? "won" : "lost";
}

/** The id of the player who has won the match, or null if it is drawn or unfinished. */
export function winnerOf({ outcome }: BattleCityState): number | null {
  return outcome === "won" ? 0 : outcome === "lost" ? 1 : null;
}

/**
 * While the end of a round is being shown again, the round's `tick` that is on show. It has a
 * fraction, since the replay is slow. At any other time it is undefined.
 */
export function replayedTick({ versus, tick }: BattleCityState): number | undefined {
  const paused = versus?.ended?.ticks ?? 0;
  if (paused < REPLAY_DELAY_TICKS || paused >= PAUSE_TICKS) return undefined;
  return tick - REPLAYED_TICKS + (paused + 1 - REPLAY_DELAY_TICKS) / REPLAY_SLOWNESS;
}
