import assert from "node:assert/strict";
import { startApp } from "../../../../testing/app.ts";
import { tempFolder } from "../../../../testing/folder.ts";
import { storedGames } from "../../../../testing/store.ts";
import { makePosition, place } from "../../../games/castle/position.ts";
import { typeMove } from "../testing.ts";

const MOVES = "moves=c8-c9,c12-c11,c9-c11";
const GAME = `/castle?${MOVES}&resigned=white`;

const messageOf = (player) => player.view.play.message;
const listOf = (player) => player.view.play.moves.map((it) => it.label).join(" ");

async function studying(folder, route = `/study/castle?${MOVES}&at=0`, ports = {}) {
  const player = startApp(folder, { ports });
  await player.go(route);
  return player;
}

/** Steps to the end of the line that is on the board, once the computer has given all of it. */
async function messageAtEnd(player) {
  await player.until(() => player.view.play.notes[0].text !== "…");
  await player.press("End");
  return messageOf(player);
}

Deno.test("an arrow is one move, and a mistake is drawn with a better move", async () => {
  using folder = tempFolder();
  const player = await studying(folder, GAME);
  await player.choose("Study");
  await player.until("1 mistake in this game.");
  assert.equal(player.stat("Mistakes"), "Black 0, White 1");
  assert.match(listOf(player), /^1\. c8-c9 c12-c11\?+ 2\. c9xc11$/);
  await player.press("ArrowRight ArrowRight");
  assert.match(messageOf(player), /^Move 1: White played c12-c11, .* loses a stone\. Better was /);
  const { scene, timeBar } = player.view.play;
  const [better, played] = scene.arrows.toSorted((a, b) => a.kind.localeCompare(b.kind));
  assert.deepEqual(played, { kind: "mistake", from: { x: 2, y: 7 }, to: { x: 2, y: 8 } });
  assert.equal(better.kind, "hint");
  assert.ok(timeBar.graph.chances[2] > timeBar.graph.chances[1]);
  await player.press("ArrowRight");
  assert.match(messageOf(player), /^Move 2: .* taking a stone\. Black wins: White resigned\.$/);
  await player.send({ type: "seek", fraction: 0.7 });
  assert.match(messageOf(player), /loses a stone/);
});

Deno.test("a punishment and a better line each run to their point, and Esc returns", async () => {
  using folder = tempFolder();
  const position = makePosition(place("i3 c8 c2 q8 q2", "g1 q12 q18")).replace(" ", "+");
  const player = await studying(folder, `/study/castle?position=${position}&moves=c8-c9`);
  await player.until("lets White take the throne in three moves");
  const atMistake = messageOf(player);
  await player.choose("Show why");
  assert.match(messageOf(player), /^Why it is bad, 1 of 5: White plays g1-j1/);
  assert.match(await messageAtEnd(player), /White wins: the throne is taken\.$/);
  await player.press("Escape");
  assert.equal(messageOf(player), atMistake);
  await player.choose("Show better");
  await player.until(() => /^The better line, 1 of \d: Black plays i3-j3/.test(messageOf(player)));
  await player.press("Escape");
  assert.equal(messageOf(player), atMistake);

  await player.go(`/study/castle?${MOVES}&at=2`);
  await player.until("loses a stone");
  await player.press("w");
  assert.match(await messageAtEnd(player), /taking a stone\. Black has won a stone\. Black /);
});

Deno.test("either side can be moved, by keys too, and the line can be sent as a link", async () => {
  using folder = tempFolder();
  const player = await studying(folder);
  await typeMove(player, "c8-c9");
  await typeMove(player, "q12-q11");
  await player.press("Escape Enter Enter ArrowUp Enter");
  assert.equal(listOf(player), "1. c8-c9 (q12-q11) 2. (c9-c10)");
  await player.until(() => /^best \w+[-x]\w+/.test(player.view.play.notes[0].text));
  await player.press("[");
  for (const label of ["More", "Copy a link"]) await player.choose(label);
  assert.equal(player.copied, "#/study/castle?moves=c8-c9,q12-q11,c9-c10&at=2");
  await player.press("Enter Escape");
  assert.match(messageOf(player), /^Move 1: Black played c8-c9/);

  await player.press("Escape");
  await player.send({ type: "paste", text: player.copied });
  assert.match(messageOf(player), /^Move 1: White played q12-q11/);
  assert.deepEqual(storedGames(folder, "castle"), []);
  await player.go(`/study/castle?${MOVES}&at=4`);
  assert.match(player.view.notices.at(-1), /"at=4" was left out/);
  await player.go("/study/castle?moves=c8-c11");
  assert.match(player.view.menu.lines[0], /^The link is damaged/);
});

Deno.test("a position is played on as an assisted game, and Esc returns to the study", async () => {
  using folder = tempFolder();
  const player = await studying(folder, `/study/castle?${MOVES}&at=1`);
  await player.choose("Play on");
  assert.equal(player.stat("You play"), "White");
  await typeMove(player, "q12-q11");
  assert.match(messageOf(player), /^Black played .* White to move/);
  await player.press("Escape Escape");
  assert.match(messageOf(player), /^Move 1: Black played c8-c9/);
  const [{ json }] = storedGames(folder, "castle");
  assert.deepEqual([json.moves.length, json.marks], [3, ["assisted"]]);
});

Deno.test("one's own mistakes are set as puzzles, in which any sound move is right", async () => {
  using folder = tempFolder();
  const route = "/castle/vs-computer?colour=white&moves=c8-c9,c12-c11,q8-q7,q12-q13&resigned=white";
  const player = await studying(folder, route);
  await player.choose("Study");
  await player.until("mistakes in this game");
  assert.equal(player.stat("Mistakes"), "Black 1, White 2");
  await player.choose("Learn from your mistakes");
  assert.equal(player.stat("Mistake"), "1 of 2");
  await typeMove(player, "c12-c11");
  assert.equal(messageOf(player), "That is the game's move, and it loses a stone.");
  await player.choose("Try again");
  await typeMove(player, "h14-j14");
  assert.match(messageOf(player), /^Yes/);
  await player.choose("Next mistake");
  await typeMove(player, "c11-c9");
  await player.choose("Finish");
  assert.equal(player.view.play.title, "Study");
});

Deno.test("looking back in a game gives no help until the computer is asked", async () => {
  using folder = tempFolder();
  const marks = () => storedGames(folder, "castle")[0].json.marks;
  const player = await studying(folder, `/castle?${MOVES}`);
  await player.press("[");
  assert.match(messageOf(player), /^Looking back at move 1: White played c12-c11\. Black to move/);
  assert.deepEqual([player.thinkers, player.view.play.scene.arrows, marks()], [[], [], undefined]);
  await player.press("ArrowRight");
  assert.equal(player.view.play.title, "Castle");
  await player.press("[ c");
  await player.until("loses a stone");
  await player.press("Escape");
  assert.deepEqual([marks(), player.thinkers.map((it) => it.ended)], [["assisted"], [true]]);
});

Deno.test("an imported replay of an unfinished game gives no help unmarked", async () => {
  using own = tempFolder();
  using other = tempFolder();
  const exporter = await studying(own, `/castle?${MOVES}`);
  await exporter.go(`/menu/castle/games/${storedGames(own, "castle")[0].id}`);
  await exporter.choose("Export replay");
  const marks = () => storedGames(other, "castle")[0].json.marks;
  const player = startApp(other);
  await player.open("castle.replay.json", own.read("castle.replay.json"));
  assert.deepEqual([player.thinkers, marks()], [[], undefined]);
  await player.choose("Computer");
  await player.until("1 mistake in this game.");
  assert.deepEqual(marks(), ["assisted"]);
});

Deno.test("the addresses of a replay, a review and its trial all still open", async () => {
  using folder = tempFolder();
  await studying(folder, GAME);
  const [{ id }] = storedGames(folder, "castle");
  const entry = `/menu/castle/games/${id}`;
  for (const route of [`/watch/castle/${id}`, `${entry}/watch`, `${entry}/review`]) {
    const player = await studying(folder, route);
    assert.deepEqual([player.view.play.title, player.view.notices], ["Study", []]);
  }
  const player = await studying(folder, `/play/castle/${id}/review/try-2`);
  assert.deepEqual([player.stat("You play"), listOf(player)], ["White", "1. c8-c9"]);
});

Deno.test("a reload returns to the same move and side of the board, however the study was opened", async () => {
  using folder = tempFolder();
  await studying(folder, GAME);
  const [{ id }] = storedGames(folder, "castle");
  for (
    const route of [
      `/study/castle?${MOVES}&at=0`,
      `/watch/castle/${id}`,
      `/menu/castle/games/${id}/watch`,
      `/play/castle/${id}/review`,
    ]
  ) {
    const player = await studying(folder, route);
    await player.press("ArrowRight ArrowRight f p");
    const reloaded = startApp(folder);
    await reloaded.go(player.route, true);
    const { play, menu, notices, routes } = reloaded.view;
    assert.deepEqual([play.timeBar.position, menu.title, notices], [2, "More", []], route);
    assert.deepEqual(routes, player.view.routes);
    assert.match(player.route, /at=2&bottom=white$/);
    assert.deepEqual(play.scene.stones, player.view.play.scene.stones);
  }
  const player = startApp(folder);
  await player.go("/watch/castle/gone?at=2", true);
  assert.match(player.view.notices.join(), /^That game isn't stored here[^"]*$/);
});

Deno.test("the moves play through by themselves, and then the app rests", async () => {
  using folder = tempFolder();
  const player = await studying(folder);
  await player.press("Space");
  await player.until("Move 2: ");
  assert.deepEqual(player.heard, ["move", "move", "capture"]);
  player.rest();
});

Deno.test("a computer that fails can be tried again, and the moves stay in reach", async () => {
  using folder = tempFolder();
  const thinker = { asked: 0, end() {} };
  thinker.ask = () => thinker.asked++ ? new Promise(() => {}) : Promise.reject(new Error("gone"));
  const player = await studying(folder, undefined, { startThinker: () => thinker });
  assert.equal(messageOf(player), "The computer couldn't answer.");
  await player.press("ArrowRight");
  await player.choose("Try again");
  assert.deepEqual([thinker.asked, player.stat("Thinking")], [2, "0%"]);
});
