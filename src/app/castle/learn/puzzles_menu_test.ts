import assert from "node:assert/strict";
import { startApp } from "../../../../testing/app.ts";
import { tempFolder } from "../../../../testing/folder.ts";
import {
  legalMoves,
  makeMove,
  newGame,
  parsePosition,
  playAll,
} from "../../../games/castle/mod.ts";
import { lengthOf, puzzleOfTheDay, PUZZLES } from "../../../games/castle/puzzles/mod.ts";
import { winningMoves, winsWithin } from "../../../games/castle/solver.ts";
import { typeMove } from "../testing.ts";

const [FIRST] = PUZZLES;
const after = (puzzle, moves) =>
  playAll(newGame({ position: parsePosition(puzzle.position) }), moves.join()).position;

async function at(folder, route, ports) {
  const player = startApp(folder, { ports });
  await player.go(`/menu/castle/puzzles${route}`, true);
  return player;
}

async function solve(player, { solution }) {
  for (const move of solution.filter((_, index) => index % 2 === 0)) await typeMove(player, move);
}

Deno.test("a solved puzzle is kept, and the next visit goes on from it", async () => {
  using folder = tempFolder();
  const player = await at(folder, "");
  await player.choose("Next puzzle");
  await solve(player, FIRST);
  assert.equal(player.view.play.message, "Solved, at the first try!");
  const later = await at(folder, "");
  assert.match(later.view.menu.lines[0], /^Solved: 1 of \d+, 1 with no help/);
  await later.press("Enter");
  assert.equal(later.route, `/menu/castle/puzzles/${PUZZLES[1].id}`);
  await later.choose("Back");
  await later.choose("Puzzle of the day");
  assert.equal(later.route, `/menu/castle/puzzles/${puzzleOfTheDay("2026-01-31").id}`);
});

Deno.test("a wrong move is shown a reply that refutes it, and a hint names the stone first", async () => {
  using folder = tempFolder();
  const player = await at(folder, `/${FIRST.id}`);
  const [right] = FIRST.solution;
  const wrong = legalMoves(after(FIRST, [])).map(makeMove).find((it) => it !== right);
  await typeMove(player, wrong);
  const [, reply] = player.view.play.message.match(/^No: .*\w+ answers ([\w-]+)/);
  assert.ok(!winsWithin(after(FIRST, [wrong, reply]), 1));
  await player.choose("Hint");
  assert.ok(player.text.includes(`Hint: move the stone on ${right.split("-")[0]}.`));
  await player.choose("Show move");
  assert.ok(player.text.includes(`Hint: ${right}.`));
  await solve(player, FIRST);
  assert.equal(player.view.play.message, "Solved, with some help.");
});

Deno.test("a later move that wins as quickly is accepted", async () => {
  using folder = tempFolder();
  const seconds = (it) => winningMoves(after(it, it.solution.slice(0, 2)), 2).map(makeMove);
  const puzzle = PUZZLES.find((it) => lengthOf(it) === 3 && seconds(it).length > 1);
  const player = await at(folder, `/${puzzle.id}`);
  await typeMove(player, puzzle.solution[0]);
  await typeMove(player, seconds(puzzle).find((it) => it !== puzzle.solution[2]));
  assert.match(player.view.play.message, /^Right\. .* Take the throne/);
});

Deno.test("a record of progress that can't be read is moved aside, not written over", async () => {
  using folder = tempFolder({ "home/progress/castle.json": "{ torn" });
  await solve(await at(folder, `/${FIRST.id}`), FIRST);
  assert.deepEqual(folder.json("home/progress/castle.json").puzzles, { [FIRST.id]: true });
  assert.equal(folder.list("home/progress").length, 2);
});

Deno.test("a hint or a wrong move still counts after a reload, and so does a solution", async () => {
  const wrong = legalMoves(after(FIRST, [])).map(makeMove).find((it) => it !== FIRST.solution[0]);
  for (const getHelp of [(player) => player.press("h"), (player) => typeMove(player, wrong)]) {
    using folder = tempFolder();
    await getHelp(await at(folder, `/${FIRST.id}`));
    for (const ending of ["Solved, with some help.", "Solved again."]) {
      const player = await at(folder, `/${FIRST.id}`);
      await solve(player, FIRST);
      assert.equal(player.view.play.message, ending);
      assert.deepEqual(folder.json("home/progress/castle.json").puzzles, { [FIRST.id]: false });
    }
  }
});
