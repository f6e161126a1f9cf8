import assert from "node:assert/strict";
import { startApp } from "../../../../testing/app.ts";
import { tricade } from "../../../../testing/command.ts";
import { tempFolder } from "../../../../testing/folder.ts";
import { legalMoves, makeMove } from "../../../games/castle/mod.ts";
import { place } from "../../../games/castle/position.ts";
import { typeMove } from "../testing.ts";
import { LESSONS } from "./lessons.ts";

async function inLesson(folder, id) {
  const player = startApp(folder);
  await player.go(`/menu/castle/lessons/${id}`, true);
  return player;
}

Deno.test("a first visit offers the lessons, which can be played through and are kept", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/castle");
  assert.equal(player.view.play.offers[0].label, "Learn to play");
  await player.press("Escape Enter Enter");
  for (const lesson of LESSONS) {
    assert.equal(player.route, `/menu/castle/lessons/${lesson.id}`);
    const moves = lesson.steps?.map((it) => it.move) ??
      ["j13-j14", "g19-j19", "j14-j15", "j15-j16"];
    for (const move of moves) await typeMove(player, move);
    assert.equal(player.view.play.message, lesson.ending);
    await player.press("Enter");
  }
  assert.equal(player.route, "/menu/castle");
  assert.doesNotMatch(player.text, /Learn to play/);
  await player.choose("Lessons");
  assert.equal(player.view.menu.items.filter((it) => it.value === "done").length, LESSONS.length);
  const [checked] = (await tricade(folder.path, "check home/progress/castle.json --json")).json();
  assert.deepEqual([checked.kind, checked.problems], ["learning", []]);
});

Deno.test("a try against the rules is told the rule", async () => {
  using folder = tempFolder();
  const player = await inLesson(folder, "stepping");
  await player.click(4, 10);
  await player.click(4, 7);
  assert.match(player.view.play.message, /^Not there: .* only by a single step/);
});

Deno.test("a wrong try is punished on the board, and can be made again", async () => {
  using folder = tempFolder();
  const player = await inLesson(folder, "capturing");
  for (const move of ["e10-n10", "j10-e10"]) await typeMove(player, move);
  assert.equal(
    player.view.play.message,
    "White takes your stone with e11-e10. That one was guarded.",
  );
  await player.choose("Try again");
  await typeMove(player, "j10-p10");
  assert.deepEqual(folder.json("home/progress/castle.json").lessons, { capturing: false });
});

Deno.test("a stone that is dragged past the board's edge breaks no rule", async () => {
  using folder = tempFolder();
  const player = await inLesson(folder, "sliding");
  for (const [phase, x] of [["down", 3], ["drag", 0], ["drag", -2], ["up", -2]]) {
    await player.send({ type: "cell", phase, x, y: 9 });
  }
  assert.equal(player.view.play.message, LESSONS[0].steps[0].text);
});

Deno.test("the last lesson's guard can reach the cell that it is said to watch", () => {
  const { stones, texts } = LESSONS.at(-1).win;
  const moves = legalMoves({ ...place(...stones), turn: "white" }).map(makeMove);
  assert.ok(moves.includes(`j17-${texts[0].match(/watches (\w+)/)[1]}`));
});

Deno.test("after a wrong try, the next can be typed at once", async () => {
  using folder = tempFolder();
  const player = await inLesson(folder, "sliding");
  await typeMove(player, "d10-d11");
  await player.press("d 1 0 j 1 0 Enter");
  await player.until(LESSONS[0].steps[1].text);
});
