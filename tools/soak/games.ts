/** Seeded random play of each game, with its invariants checked after every turn. */
import assert from "node:assert/strict";
import { GAME_IDS, type GameId } from "../../src/app/games.ts";
import { makeInputs } from "../../src/core/input.ts";
import { expectValue } from "../../src/core/problem.ts";
import { type Dice, pick, roll } from "../../src/core/random.ts";
import type { Rules } from "../../src/core/rules.ts";
import { hashState, makeSaveText, parseSaveText } from "../../src/core/save.ts";
import { stageFiles } from "../../src/disk/stage_folder.ts";
import { generateStage } from "../../src/games/battle_city/generator/mod.ts";
import * as battleCity from "../../src/games/battle_city/mod.ts";
import * as tanks from "../../src/games/battle_city/testing.ts";
import { ourArenas } from "../../src/games/battle_city/versus/our_arenas.ts";
import * as castle from "../../src/games/castle/mod.ts";
import * as invaders from "../../src/games/invaders/mod.ts";
import * as aliens from "../../src/games/invaders/testing.ts";

/** A game that no input ends is left after this many turns. */
const LONGEST_GAME = 6000;

/** How the soak plays one game. */
export interface Subject<State> {
  rules: Rules<State>;
  /**
   * Makes the first state of the `index`th game. The index cycles through the game's stages or
   * modes, so that all of them are played.
   */
  start(index: number, dice: Dice): State;
  turn(state: State, dice: Dice): string;
  check(state: State): void;
}

const STAGES = [false, true].flatMap((debug) => stageFiles(undefined, debug)).map(tanks.loadStage)
  .concat(ourArenas());
/** How many other stages are played after each pass through `STAGES`: generated, or pure noise. */
const RANDOM_STAGES = 18;
const mash = (_: unknown, dice: Dice) =>
  makeInputs([tanks.randomInput(dice), tanks.randomInput(dice)]);

export const SUBJECTS: Record<GameId, Subject<unknown>> = {
  "battle-city": {
    rules: battleCity.rules,
    start(index, dice) {
      const ours = STAGES.at(index % (STAGES.length + RANDOM_STAGES)) ??
        (roll(dice, 2) ? generateStage(dice.random, 1 + roll(dice, 30)) : undefined);
      const mode = pick(
        dice,
        battleCity.MODES.filter((it) => !ours || !battleCity.mismatchOf(ours, it)),
      );
      return battleCity.newGame(ours ?? tanks.randomStageFor(mode, dice), {
        seed: dice.random,
        mode,
        difficulty: pick(dice, battleCity.DIFFICULTIES),
        lives: 9,
      });
    },
    turn: mash,
    check: tanks.checkInvariants,
  } satisfies Subject<battleCity.BattleCityState>,
  invaders: {
    rules: invaders.rules,
    start: (index, dice) =>
      invaders.newGame({
        seed: dice.random,
        mode: index % 2 ? "arcade" : "classic",
        field: invaders.fieldFor({ width: roll(dice, 220), height: roll(dice, 70) }),
      }),
    turn: mash,
    check: aliens.checkInvariants,
  } satisfies Subject<invaders.InvadersState>,
  castle: {
    rules: castle.rules,
    start: (index) => castle.newGame({ mode: castle.MODES[index % castle.MODES.length] }),
    turn: ({ position }, dice) => castle.makeMove(pick(dice, castle.legalMoves(position))),
    check: ({ position }) =>
      assert.deepEqual(castle.parsePosition(castle.makePosition(position)), position),
  } satisfies Subject<castle.CastleState>,
};

/** Gives the turns played. The game must then survive being saved and loaded. */
export function playOn(
  { rules, turn, check }: Subject<unknown>,
  state: unknown,
  dice: Dice,
  most: number,
): number {
  let turns = 0;
  for (; turns < most && rules.standing(state).outcome === "unfinished"; turns++) {
    state = rules.advance(state, turn(state, dice)).state;
    check(state);
  }
  const loaded = expectValue(
    rules.id,
    parseSaveText(rules, makeSaveText(rules, { state, marks: [] })),
  );
  assert.deepEqual([hashState(rules, loaded.state), loaded.marks], [hashState(rules, state), []]);
  return turns;
}

/** The `index`th game to play. The games take turns. */
export function gameAt(index: number, dice: Dice): { subject: Subject<unknown>; start: unknown } {
  const subject = SUBJECTS[GAME_IDS[index % GAME_IDS.length]];
  return { subject, start: subject.start(Math.floor(index / GAME_IDS.length), dice) };
}

/** Gives the turns played. */
export function playGame(index: number, dice: Dice): number {
  const { subject, start } = gameAt(index, dice);
  return playOn(subject, start, dice, LONGEST_GAME);
}
