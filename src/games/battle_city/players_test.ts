import assert from "node:assert/strict";
import { COUNTDOWN_TICKS, destroyPlayer, drawMap, newGame } from "./mod.ts";
import { play, rows, scene, stageOf, typesOf } from "./testing.ts";

const place = ({ x, y }) => [x, y];

Deno.test("a game starts with two lives, on the first start, facing right", () => {
  const state = newGame(stageOf("..P.. P...S"));
  assert.deepEqual(drawMap(state), rows("..>.. P...S"));
  assert.equal(state.players[0].lives, 2);
});

Deno.test("a tap is one cell, even if the key is up again before the tick", () => {
  const state = scene(">....");
  play(state, "r -*30");
  assert.deepEqual(drawMap(state), ["P>..."]);
});

Deno.test("a held key steps at once, 8 ticks later, and then every 4", () => {
  const state = scene(">.......");
  const columns = ["Rr", ...Array(16).fill("R")].map((turn) => {
    play(state, turn);
    return state.players[0].x;
  });
  assert.equal(columns.join(""), "11111111222233334");
});

Deno.test("a press that comes too early waits its turn", () => {
  const state = scene(">.. ...");
  play(state, "r d -*2");
  assert.deepEqual(drawMap(state), rows("P>. ..."));
  play(state, "-");
  assert.deepEqual(drawMap(state), rows("P.. .v."));
});

Deno.test("of two held directions the later wins", () => {
  const state = scene(">.. ...");
  play(state, "RD");
  assert.deepEqual(drawMap(state), rows("P.. v.."));
});

Deno.test("a tank turns to face what stops it", () => {
  for (const mark of "H#B/\\~r") {
    const state = scene(`^${mark}.`);
    play(state, "r");
    assert.deepEqual(drawMap(state), [`>${mark}.`]);
  }
  const state = scene(">..");
  play(state, "l");
  assert.deepEqual(drawMap(state), ["<.."]);
});

Deno.test("a tank drives over spawns, starts and forest", () => {
  const state = scene(">SP*.");
  play(state, "Rr R*16");
  assert.deepEqual(drawMap(state), ["PSP*>"]);
});

Deno.test("a tank can move in the countdown, and can fire from GO", () => {
  const state = newGame(stageOf("P....#S"));
  assert(!typesOf(play(state, `r Ff*${COUNTDOWN_TICKS - 1}`)).includes("fired"));
  assert.equal(state.players[0].x, 1);
  assert.deepEqual(typesOf(play(state, "F")), ["count", "fired"]);
});

Deno.test("a hit costs a life, and R brings the tank back, shielded for two seconds", () => {
  const state = scene(">...r");
  state.enemies[0].reload = 1;
  const events = play(state, "r -*20");
  assert.deepEqual(events.at(-1), {
    type: "player-destroyed",
    x: 1,
    y: 0,
    player: 0,
    by: "regular",
  });
  assert.deepEqual([state.players[0].lives, state.outcome], [1, "unfinished"]);
  assert.deepEqual(play(state, "Rrf*5"), []);

  assert.deepEqual(play(state, "s"), [{ type: "player-respawned", x: 0, y: 0, player: 0 }]);
  state.enemies[0].reload = 1;
  assert.deepEqual(typesOf(play(state, "-*20")), ["fired", "bullet-stopped"]);
  play(state, "-*99");
  assert.equal(state.players[0].shield, 1);
  assert.deepEqual(play(state, "-"), []);
  assert.equal(state.players[0].shield, 0);
});

Deno.test("R does nothing to a tank that is on the field", () => {
  const state = scene(">..");
  assert.deepEqual(play(state, "r s"), []);
  assert.deepEqual(drawMap(state), ["P>."]);
});

Deno.test("a respawn destroys an enemy on the start, however heavy", () => {
  const state = scene(">h.");
  destroyPlayer(state, 0);
  state.enemies[0].x = 0;
  assert.deepEqual(typesOf(play(state, "s")), ["enemy-destroyed", "player-respawned"]);
  assert.deepEqual(drawMap(state), [">.."]);
});

Deno.test("a bullet outlives its tank, and the respawned tank may fire at once", () => {
  const state = scene(">.........");
  play(state, "f -*2");
  destroyPlayer(state, 0);
  play(state, "sf");
  assert.deepEqual(drawMap(state), [">.o..o...."]);
});

Deno.test("player two has the second start, or else the nearest ground on the same side", () => {
  const starts = (picture) => newGame(stageOf(picture), { mode: "coop" }).players.map(place);
  assert.deepEqual(starts("S..P. P...P"), [[3, 0], [0, 1]]);
  assert.deepEqual(starts("S#P.. .####"), [[2, 0], [3, 0]]);
  assert.deepEqual(starts("S#PBB. .#####"), [[2, 0], [5, 0]]);
  assert.deepEqual(starts("S#P## #####"), [[2, 0], [0, 0]]);
});

Deno.test("a player whose partner is on their start comes back beside it", () => {
  const state = scene("..>< ####");
  destroyPlayer(state, 0);
  play(state, "-/l s");
  assert.deepEqual(state.players.map(place), [[1, 0], [2, 0]]);
});

Deno.test("a partner's bullet stuns for a second, and more bullets don't prolong it", () => {
  const state = scene(">.>. ....");
  assert.deepEqual(play(state, "f").at(-1), { type: "player-stunned", x: 2, y: 0, player: 1 });
  const events = play(state, "F/Ff*50 -/D*9");
  assert(events.every((event) => event.owner === 0));
  assert.deepEqual(place(state.players[1]), [2, 0]);
  play(state, "-/D*4");
  assert.deepEqual([...place(state.players[1]), state.players[1].lives], [2, 1, 2]);
});

Deno.test("partners keep separate lives and scores, and the game goes on while one has a life", () => {
  const state = scene(">.r >.a");
  play(state, "f/f -/f");
  assert.deepEqual(state.players.map((it) => it.score), [100, 200]);
  state.players[0].lives = state.players[1].lives = 1;
  assert.deepEqual(typesOf(destroyPlayer(state, 0)), ["player-destroyed"]);
  assert.deepEqual(play(state, "s"), []);
  assert.deepEqual(typesOf(destroyPlayer(state, 1)), ["player-destroyed", "game-lost"]);
});
