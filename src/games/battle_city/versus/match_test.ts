import assert from "node:assert/strict";
import { drawMap, fallingCells, newGame, nextStage, replayedTick, winnerOf } from "../mod.ts";
import { arenaOf, play, rows, scene, stageOf, typesOf } from "../testing.ts";

const duel = (picture, keys = {}) => scene(picture, { arena: true, ...keys });
const livesOf = (state) => state.players.map((it) => it.lives);
const scoresOf = (state) => state.players.map((it) => it.score);
const armourOf = (state) => state.versus.bases.map((it) => it.armour);

/** Gives the ticks that it took, and the event. */
function playUntil(state, type, turn = "-/-") {
  for (let ticks = 1; ticks < 99_999; ticks++) {
    const event = play(state, turn).find((it) => it.type === type);
    if (event) return { ticks, event };
  }
  assert.fail(`no ${type}`);
}

Deno.test("the tanks start facing each other, and wait for GO", () => {
  const state = newGame(arenaOf("H.... P.... ..... ....P ....H"));
  play(state, "RFr/UFu*200");
  assert.deepEqual(drawMap(state), rows("H.... >.... ..... ....< ....H"));
  assert.deepEqual([state.mode, livesOf(state), state.bullets], ["versus", [3, 3], []]);
});

Deno.test("each player has the base that is nearer, wherever it is in reading order", () => {
  const { versus } = newGame(arenaOf("......H P.....P H......"));
  assert.deepEqual(versus.bases.map(({ x }) => x), [0, 6]);
});

Deno.test("versus needs an arena, and no other mode takes one", () => {
  const [arena, stage] = [arenaOf("HP.PH"), stageOf("P.S")];
  assert.throws(() => newGame(stage, { mode: "versus" }), /Test is not an arena/);
  assert.throws(() => newGame(arena, { mode: "coop" }), /Test is an arena/);
  assert.throws(() => nextStage(newGame(stage), arena), /Test is an arena/);
});

Deno.test("a bullet destroys the other's tank, which comes back by itself with a shield", () => {
  const state = duel("H>...<H");
  assert.equal(playUntil(state, "player-destroyed", "F/-").event.by, "rival");
  assert.equal(playUntil(state, "player-respawned").ticks, 120);
  play(state, "F/-*115");
  assert.deepEqual(livesOf(state), [3, 2]);
  play(state, "F/-*20");
  assert.deepEqual(livesOf(state), [3, 1]);
});

Deno.test("a tank that is parked on the other's start is destroyed when that comes back", () => {
  const state = duel("H><.H");
  play(state, "f/- r/-");
  playUntil(state, "player-respawned");
  assert.deepEqual([drawMap(state), livesOf(state)], [["HP<.H"], [2, 2]]);
});

Deno.test("a tank can't drive into the bullet that it has just fired", () => {
  const state = duel("H>............H ..............<");
  play(state, "r/- R/-*6 Rf/- R/-*30");
  assert.deepEqual(livesOf(state), [3, 3]);
});

Deno.test("a held key drives ten cells a second", () => {
  const state = duel("H>..............H ................<");
  play(state, "r/- R/-*62");
  assert.equal(state.players[0].x, 12);
});

Deno.test("when both act in one tick, neither goes first", () => {
  const meeting = duel("H>.<H");
  play(meeting, "r/l");
  assert.deepEqual(drawMap(meeting), ["H>.<H"]);

  const pointBlank = duel("H><H");
  play(pointBlank, "f/f");
  assert.deepEqual(livesOf(pointBlank), [2, 2]);

  const oneBrick = duel("H>.b.<H");
  play(oneBrick, "f/f -/-*30");
  assert.deepEqual([drawMap(oneBrick), livesOf(oneBrick)], [["H>...<H"], [3, 3]]);
});

Deno.test("a base takes five hits, two seconds apart, and its loss ends the round", () => {
  const state = duel("H..>H ....^");
  play(state, "F/-*120");
  assert.deepEqual(armourOf(state), [5, 4]);
  const { ticks, event } = playUntil(state, "round-over", "F/-");
  assert.deepEqual([ticks, event.winner, armourOf(state)], [361, 0, [5, 0]]);
});

Deno.test("a round's last two seconds are shown at half speed, and then the next begins", () => {
  const state = duel("H..>H ..B.^");
  state.map[1][2] = 0;
  playUntil(state, "round-over", "F/-");
  const end = state.tick;
  const shown = [];
  while (state.versus.round === 1) {
    shown.push(replayedTick(state));
    assert.deepEqual(play(state, "Ll/Ll"), []);
  }
  const replayed = shown.filter((it) => it !== undefined);
  assert.deepEqual([shown.length, replayed.length], [285, 240]);
  assert.deepEqual([replayed[0], replayed.at(-1)], [end - 119.5, end]);
  assert.deepEqual(drawMap(state), rows("H..>H ..B.<"));
  assert.deepEqual([state.tick, scoresOf(state), armourOf(state)], [0, [1, 0], [5, 5]]);
});

Deno.test("three rounds win the match, once the last has been shown again", () => {
  const state = duel("H>...<H");
  for (let round = 1; round <= 3; round++) playUntil(state, "round-over", "-/F");
  assert.deepEqual([scoresOf(state), state.outcome, winnerOf(state)], [[0, 3], "unfinished", null]);
  assert.deepEqual(playUntil(state, "match-over"), {
    ticks: 285,
    event: { type: "match-over", winner: 1 },
  });
  assert.equal(state.outcome, "lost");
});

Deno.test("if both lose in one tick, the round goes to whoever has more left", () => {
  const state = duel("H><H");
  for (const player of state.players) player.lives = 1;
  state.versus.bases[0].armour = 3;
  assert.equal(playUntil(state, "round-over", "f/f").event.winner, 1);
});

Deno.test("a pickup is announced three seconds before it lands, and both can take one at once", () => {
  const state = duel("H>S.S<H", { pickups: ["gun"] });
  playUntil(state, "pickup-announced");
  assert.deepEqual(state.versus.announced.map(({ x }) => x), [2, 4]);
  assert.equal(playUntil(state, "pickup-dropped").ticks, 180);
  play(state, "r/l");
  assert.deepEqual(state.players.map((it) => it.gun), [1, 1]);
});

Deno.test("in an arena, a pickup works on the taker's side or against the other", () => {
  const after = (kind) => {
    const state = duel("H>S..<H", { pickups: [kind] });
    state.versus.bases[0].armour = 2;
    playUntil(state, "pickup-dropped");
    play(state, "r/-");
    return state;
  };
  assert.deepEqual(armourOf(after("grenade")), [2, 4]);
  assert.deepEqual(armourOf(after("walls")), [3, 5]);
  assert.deepEqual(after("freeze").players.map((it) => it.stun), [0, 90]);
  assert.deepEqual(after("shield").players.map((it) => it.shield), [300, 0]);
  assert.deepEqual(livesOf(after("life")), [4, 3]);
});

Deno.test("after a minute the cover falls from the middle outward, and is marked first", () => {
  const state = duel("H>#B~*/*~B#<H");
  assert.equal(playUntil(state, "arena-opening").ticks, 3600);
  play(state, "-/-*120");
  assert.deepEqual(fallingCells(state), [{ x: 5, y: 0 }, { x: 7, y: 0 }]);
  play(state, "-/-*120");
  assert.deepEqual(drawMap(state), ["H>#B~./.~B#<H"]);
  play(state, "-/-*960");
  assert.deepEqual(drawMap(state), ["H>..../....<H"]);
});

Deno.test("if nobody does anything, the weaker base crumbles first", () => {
  const state = duel("H>#<H");
  state.versus.bases[1].armour = 3;
  const { ticks, event } = playUntil(state, "round-over");
  assert.deepEqual([ticks / 60, event.winner], [110, 0]);
});

Deno.test("a match of drawn rounds ends after nine, with no winner", () => {
  const state = duel("H>#<H");
  const types = typesOf(play(state, "-/-*76000"));
  assert.equal(types.filter((it) => it === "round-over").length, 9);
  assert.deepEqual([state.outcome, winnerOf(state)], ["draw", null]);
});
