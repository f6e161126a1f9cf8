/**
 * A game's rules can't change unless its `rules.version` does. Two players online, or a replay and
 * the program that opens it, have only that number to tell whether they play the same game.
 */
import assert from "node:assert/strict";
import { hashOf } from "../src/core/canonical.ts";
import { makeInputs } from "../src/core/input.ts";
import { pick, roll } from "../src/core/random.ts";
import { hashState } from "../src/core/save.ts";
import * as battleCity from "../src/games/battle_city/mod.ts";
import { MODE_LIST as BATTLE_CITY_MODES } from "../src/games/battle_city/mode_list.ts";
import * as castle from "../src/games/castle/mod.ts";
import { MODE_LIST as CASTLE_MODES } from "../src/games/castle/mode_list.ts";
import * as invaders from "../src/games/invaders/mod.ts";
import { MODE_LIST as INVADERS_MODES } from "../src/games/invaders/mode_list.ts";
import ARENAS from "./fixtures/rules/arenas.json" with { type: "json" };
import STAGES from "./fixtures/rules/stages.json" with { type: "json" };

/**
 * For each version of a game's rules: a checksum of the names that it knows, and one of seeded play
 * in each mode that it added. A released row never changes. A new rule takes a new row.
 */
const VERSIONS = {
  "battle-city": {
    2: { names: "6547b3ba", play: { solo: "2ce8d907", coop: "477bcb09" } },
    3: { names: "7b531a29", play: { "versus": "c9ffe496", "versus-computer": "c92139c8" } },
  },
  "invaders": {
    1: { names: "ca0d7876", play: { classic: "f36cb7e5", arcade: "72d23d5b" } },
    // It added `lastWave`, whose play `generator_test.ts` pins.
    2: { names: "ca0d7876", play: {} },
  },
  "castle": {
    2: {
      names: "fb8a0ed5",
      play: { "two-players": "50843cd4", "vs-computer": "b49fca42", "watch": "e4906a00" },
    },
  },
};

function mashKeys(_, dice) {
  const buttons = ["up", "right", "down", "left", "fire", "respawn"];
  const some = (odds) => buttons.filter(() => roll(dice, odds) === 0);
  return makeInputs([0, 1].map(() => ({ held: some(5), pressed: some(12) })));
}

const GAMES = [
  {
    rules: battleCity.rules,
    modes: BATTLE_CITY_MODES,
    names: [
      battleCity.ENEMY_KINDS,
      battleCity.PICKUP_KINDS,
      battleCity.DIFFICULTIES,
      battleCity.CELL,
      Object.keys(battleCity.STAGE_SHAPE.entries),
    ],
    games: (mode) => mode.startsWith("versus") ? 8 : 72,
    start(mode, seed) {
      const files = mode.startsWith("versus") ? ARENAS : STAGES;
      const stage = battleCity.parseStage(JSON.stringify(files[seed % files.length])).value;
      const difficulty = ["easy", "normal", "hard"][Math.floor(seed / STAGES.length)];
      return battleCity.newGame(stage, {
        mode,
        seed,
        difficulty,
        lives: seed % 2 ? 30 : undefined,
      });
    },
    turn: mashKeys,
  },
  {
    rules: invaders.rules,
    modes: INVADERS_MODES,
    games: () => 6,
    start: (mode, seed) => invaders.newGame({ mode, seed }),
    turn: mashKeys,
  },
  {
    rules: castle.rules,
    modes: CASTLE_MODES,
    games: () => 2,
    start: (mode) => castle.newGame({ mode }),
    turn: ({ position }, dice) =>
      pick(dice, castle.legalMoves(position).map(castle.makeMove).sort()),
  },
];

const MOST_TURNS = 3000;
/** A round of versus takes this long to reach its last rules. */
const MOST_VERSUS_TURNS = 9000;

function checksumOfPlay({ rules, games, start, turn }, mode) {
  return hashOf(Array.from({ length: games(mode) }, (_, seed) => {
    const dice = { random: seed };
    const most = mode.startsWith("versus") ? MOST_VERSUS_TURNS : MOST_TURNS;
    let state = start(mode, seed);
    for (let i = 0; i < most && rules.standing(state).outcome === "unfinished"; i++) {
      state = rules.advance(state, turn(state, dice)).state;
    }
    return hashState(rules, state);
  }));
}

for (const game of GAMES) {
  const { id, version } = game.rules;
  const modes = game.modes.map((mode) => mode.id);

  Deno.test(`${id} has no mode, kind or key that its version of the rules lacked`, () => {
    assert.equal(hashOf([modes, game.names]), VERSIONS[id][version]?.names);
  });

  Deno.test(`each mode of ${id} plays as it did in the version that added it`, () => {
    const recorded = Object.values(VERSIONS[id]).flatMap((it) => Object.entries(it.play));
    assert.deepEqual(modes.map((mode) => [mode, checksumOfPlay(game, mode)]), recorded);
  });
}
