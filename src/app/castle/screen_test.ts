import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { parseSquare } from "../../games/castle/board.ts";

/** Black, on j15, is a step from White's throne. */
const ALMOST_WON = "position=19/19/19/19/9b9/19/19/9w9/19/19/19/19/19/19/19/19/19/19/19+b";

const place = (name) => [name.charCodeAt(0) - 97, 19 - Number(name.slice(1))];
const movesOf = (player) => player.view.play.moves.map((it) => it.label.replace(/^\d+\. /, ""));
const marked = (player, mark) =>
  player.view.play.scene.cells.filter((it) => it.mark === mark).map((it) => it.label.split(",")[0]);

async function playing(folder, route = "/castle") {
  const player = startApp(folder);
  await player.go(route);
  return player;
}

Deno.test("a chosen stone shows its destinations, and Esc drops it before it leaves", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  await player.click(...place("f1"));
  assert.deepEqual(marked(player, "target"), ["f6", "f5", "f4", "f3", "f2", "e1", "g1"]);
  await player.press("Escape");
  assert.deepEqual(marked(player, "target"), []);
  await player.press("Escape");
  assert.equal(player.route, "/menu/castle");
});

Deno.test("stones move by clicks, by dragging and by keys, each with its sound", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  await player.click(...place("c8"));
  await player.click(...place("c9"));
  for (const [phase, name] of [["down", "c12"], ["drag", "c11"], ["up", "c11"]]) {
    const [x, y] = place(name);
    await player.send({ type: "cell", phase, x, y });
  }
  await player.press("ArrowDown ArrowDown Enter ArrowUp ArrowUp Enter");
  assert.deepEqual(movesOf(player), ["c8-c9", "c12-c11", "c9xc11"]);
  assert.deepEqual(player.heard, ["select", "move", "select", "move", "select", "capture"]);
  assert.deepEqual([marked(player, "last"), player.stat("Black took")], [["c11", "c9"], "1 •"]);
});

Deno.test("a finger that just misses a stone still takes it", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  await player.click(...place("d9"), { x: -0.4, y: 0.3 });
  assert.deepEqual(marked(player, "chosen"), ["c8"]);
});

Deno.test("a tap in the middle of a square means that square, and never its neighbour", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle?moves=c8-c9,q12-q11");
  await player.click(...place("c9"), { x: 0, y: 0 });
  await player.click(...place("c12"), { x: 0.1, y: 0.25 });
  assert.deepEqual([movesOf(player).length, marked(player, "chosen")], [2, []]);
  await player.click(...place("c9"), { x: 0, y: 0 });
  await player.click(...place("c11"), { x: 0.25, y: -0.25 });
  assert.equal(movesOf(player).at(-1), "c9-c11");
});

Deno.test("a doubtful tap shows its move, which only a second tap on it plays", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle?moves=c8-c9,q12-q11");
  await player.click(...place("c9"), { x: 0, y: 0 });
  await player.click(...place("c12"), { x: 0, y: 0.4 });
  const [x, y] = place("c11");
  assert.deepEqual(player.view.play.scene.ghost, { side: "black", x, y });
  assert.match(player.view.play.message, /Tap again for c9-c11/);
  await player.click(...place("c10"), { x: 0.4, y: 0 });
  assert.match(player.view.play.message, /Tap again for c9-c10/);
  assert.equal(movesOf(player).length, 2);
  await player.click(...place("c10"), { x: -0.4, y: 0 });
  assert.deepEqual([movesOf(player).at(-1), player.view.play.scene.ghost], ["c9-c10", undefined]);
});

Deno.test("few buttons stand by the board, and the pause menu has the rest", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  const labels = player.view.play.commands.map((it) => it.label);
  assert.deepEqual(labels, ["Undo", "Redo", "Hint", "Pause", "Help"]);
  for (const label of ["Pause", "Flip"]) await player.choose(label);
  assert.deepEqual([player.view.menu, player.view.play.scene.files[0]], [undefined, "s"]);
  for (const label of ["Pause", "Resign", "Resign"]) await player.choose(label);
  assert.match(player.view.play.message, /Black resigned/);
});

Deno.test("undo, redo and looking back keep the game whole", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle?moves=c8-c9,c12-c11,q8-q9");
  await player.press("u u y");
  assert.deepEqual(movesOf(player), ["c8-c9", "c12-c11"]);
  await player.choose("1. c8-c9");
  assert.deepEqual([marked(player, "last"), movesOf(player).length], [["c9", "c8"], 2]);
  await player.press("] y f");
  assert.deepEqual([movesOf(player).length, player.view.play.scene.files[0]], [3, "s"]);
});

Deno.test("a throne that can be taken is warned of, the hint finds it, and it wins", async () => {
  using folder = tempFolder();
  const player = await playing(folder, `/castle/vs-computer?${ALMOST_WON}`);
  assert.match(player.view.play.message, /White's throne can be taken!/);
  await player.press("h");
  await player.until("Hint: j15-j16");
  const arrow = { kind: "hint", from: { x: 9, y: 4 }, to: { x: 9, y: 3 } };
  assert.deepEqual(player.view.play.scene.arrows, [arrow]);
  await player.press("Enter ArrowUp Enter");
  assert.match(player.view.play.message, /Black wins: the throne is taken/);
  assert.deepEqual(player.view.play.card, { title: "You win!", lines: ["The throne is taken."] });
  await player.wait(500);
  await player.press("Escape");
  await player.choose("Your record");
  assert.deepEqual(player.view.menu.items[1].cells, [
    "2 Squire",
    "1 (1*)",
    "0",
    "0",
    "won, 2026-01-31",
  ]);
  assert.equal(player.view.menu.selected, 1);
});

Deno.test("the computer answers, and undo takes its reply back too", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle/vs-computer");
  await player.press("Enter ArrowUp Enter");
  await player.until(() => movesOf(player).length === 2);
  await player.press("u");
  await player.wait(2000);
  assert.deepEqual([movesOf(player), player.wake], [[], undefined]);
});

Deno.test("undo or leaving ends a search that is under way, and its answer is dropped", async () => {
  using folder = tempFolder();
  const answers = [];
  const thinker = {
    ended: 0,
    ask: () => new Promise((it) => answers.push(it)),
    end: () => thinker.ended++,
  };
  const player = startApp(folder, { ports: { startThinker: () => thinker } });
  await player.go("/castle/vs-computer");
  await player.press("Enter ArrowUp Enter u");
  answers[0]({ from: 135, to: 154 });
  await player.wait(2000);
  assert.deepEqual([thinker.ended, movesOf(player)], [1, []]);
  await player.press("y Escape");
  assert.equal(thinker.ended, 2);
});

Deno.test("playing White turns the board, and the computer opens", async () => {
  using folder = tempFolder({
    "home/settings.json": '{"options": {"castle": {"colour": "white"}}}',
  });
  const player = await playing(folder, "/castle/vs-computer");
  await player.until("White to move");
  assert.equal(player.view.play.scene.ranks[0], "1");
  await player.press("x y");
  assert.match(player.view.play.message, /Black wins: White resigned/);
});

Deno.test("a watched game plays itself, and can be held", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle/watch");
  await player.until(() => movesOf(player).length === 3);
  await player.press("Space");
  await player.wait(3000);
  assert.equal(movesOf(player).length, 3);
});

Deno.test("a link holds the whole game, and a damaged one names its fault", async () => {
  using folder = tempFolder();
  const browser = {
    keepStorage() {},
    prefersReducedMotion: () => false,
    copyLink: (link) => Promise.resolve({ link, copied: true }),
  };
  const player = startApp(folder, { ports: { browser } });
  await player.go("/castle?moves=c8-c9,c12-c11");
  await player.press("p");
  await player.choose("Copy a link");
  assert.match(player.view.menu.lines[0], /^\/castle\?id=\w+&moves=c8-c9,c12-c11$/);
  await player.go("/castle?moves=c8-c9,c9-c10");
  assert.match(player.view.menu.lines[0], /^The link is damaged: White's move 1: c9-c10/);
});

Deno.test("a move can be typed, a wrong one is told why, and the prompt stays for the next", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  await player.press("t c 8 - c 9 Enter q 1 2 q 1 0 Enter");
  assert.match(player.view.play.readout.text, /^q12-q10 can't be played: .*single step\.$/);
  assert.equal(player.view.play.prompt.text, "");
  await player.press("Q 1 2 - q 1 2 Backspace 1 Enter Escape t h 2 Space h 1 Enter");
  assert.deepEqual(movesOf(player), ["c8-c9", "q12-q11", "h2-h1"]);
  await player.press("Escape f");
  assert.equal(player.view.play.scene.files[0], "s");
});

Deno.test("two players can agree a draw, which is stored, and can be undone", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle?moves=c8-c9");
  await player.press("= y");
  const reloaded = await playing(folder, player.route);
  assert.deepEqual(reloaded.view.play.card, { title: "A draw", lines: ["Both sides agreed."] });
  await reloaded.press("u");
  assert.equal(reloaded.view.play.message, "Black played c8-c9. White to move.");
  const linked = await playing(folder, "/castle?moves=q8-q9&draw=agreed");
  assert.equal(linked.view.play.card.title, "A draw");
});

Deno.test("the computer takes a draw only at a standstill in which it isn't ahead", async () => {
  const shuffle = [..."cdefg"].flatMap((file, i) => {
    const [to, from] = ["defgh"[i], "qponm"[i]];
    return [[file, to], [from, "ponml"[i]]].flatMap(([a, b]) => [`${a}8-${b}8`, `${a}12-${b}12`]);
  }).join();
  const answerAfter = async (query) => {
    using folder = tempFolder();
    const player = await playing(folder, `/castle/vs-computer?${query}`);
    await player.press("=");
    await player.until(() => /declines|A draw/.test(player.text));
    return player.view.play.card?.title ?? player.view.notices.at(-1);
  };
  assert.equal(await answerAfter(`moves=${shuffle}`), "A draw");
  assert.match(await answerAfter("moves=c8-d8,c12-d12"), /not at a standstill/);
  const behind = "5w7w5/7w3w7/19/19/19/7w3w7/19/2w13w2/19/19/19/2b13b2/19/19/19/19/19/19/19+b";
  assert.match(await answerAfter(`position=${behind}&moves=${shuffle}`), /it is ahead/);
});

Deno.test("a move typed out of turn is refused only until the turn comes", async () => {
  using folder = tempFolder();
  const answers = [];
  const thinker = { ask: () => new Promise((it) => answers.push(it)), end() {} };
  const player = startApp(folder, { ports: { startThinker: () => thinker } });
  await player.go(`/castle/vs-computer?position=${"19/".repeat(11)}2b16/${"19/".repeat(6)}6w12+b`);
  await player.press("t c 8 c 9 Enter c 9 c 1 0 Enter");
  assert.equal(player.view.play.readout.text, "It isn't your turn.");
  answers[0]({ from: parseSquare("g1"), to: parseSquare("j1") });
  await player.until("White played g1-j1. Black to move. Black's throne can be taken!");
  assert.equal(player.view.play.readout, undefined);
});

Deno.test("a move and its reply share a number", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle?moves=c8-c9,c12-c11,c9-c11,q12-q11,q8-q9");
  assert.deepEqual(
    player.view.play.moves.map((it) => it.label),
    ["1. c8-c9", "c12-c11", "2. c9xc11", "q12-q11", "3. q8-q9"],
  );
});

Deno.test("keys read out the stones, a stone's moves, the terrain and the threats", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/castle?moves=c8-c9,c12-c11");
  const read = async (keys) => (await player.press(keys), player.view.play.readout.text);
  assert.equal(await read("1"), "Black has 8 stones: c9, q8, h6, l6, h2, l2, f1, n1.");
  assert.equal(await read("2"), "White has 8 stones: f19, n19, h18, l18, h14, l14, q12, c11.");
  assert.equal(
    await read("3"),
    "Black's c9 can go up as far as c11; right as far as s9; down to c8; left as far as a9. " +
      "It can capture on c11.",
  );
  assert.equal(
    await read("5"),
    "Move 1: White played c12-c11. Black to move. c9 and c11 can take each other.",
  );
  assert.equal(
    await read("k 4"),
    "n1 is wall. Up, wall as far as n6. Right, ground begins on o1. Down, the edge. " +
      "Left, ground begins on m1.",
  );
  assert.match(await read("f 4"), /^n1 is wall. Up, the edge. Right, ground begins on m1./);
  assert.match(await read("e 3"), /^White's f19 can go/);
  assert.match(await read("j Enter ArrowUp ArrowLeft Enter"), /^Not there: .* a row or a column/);
});
