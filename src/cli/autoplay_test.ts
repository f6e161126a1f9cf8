import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";

const CASES = [["battle-city", 300], ["battle-city --mode coop", 300], ["invaders", 300], [
  "invaders --mode arcade",
  300,
], ["castle", 3]];

for (const [game, ticks] of CASES) {
  Deno.test(`${game}: saved and loaded, or replayed, it ends as if it never stopped`, async () => {
    using folder = tempFolder();
    const run = async (line) => (await tricade(folder.path, `${line} --json`)).json();
    const whole = await run(`autoplay ${game} --seed 7 --ticks ${2 * ticks} --record replay.json`);
    const half = await run(`autoplay ${game} --seed 7 --ticks ${ticks} --save save.json`);
    assert.deepEqual([half.outcome, half.ticks], ["unfinished", ticks]);
    assert.deepEqual(await run(`autoplay ${game} --load save.json --ticks ${ticks}`), whole);
    assert.deepEqual(await run("replay replay.json"), whole);
    const checked = await run("check .");
    assert.deepEqual(checked.map((it) => [it.kind, it.ok]), [["replay", true], ["save", true]]);
    assert.equal(checked[1].hash, half.hash);
  });
}

Deno.test("autoplay stops at the end of one stage or wave", async () => {
  for (const [line, score] of [["invaders", 250], ["invaders --field 86x38", 810]]) {
    const report = (await tricade(".", `autoplay ${line} --json`)).json();
    assert.deepEqual([report.outcome, report.score], ["won", score]);
  }
  const arcade = (await tricade(".", "autoplay invaders --mode arcade --json")).json();
  assert.ok(arcade.outcome === "won" && arcade.score >= 990 && arcade.score < 1980);
  assert.match(
    (await tricade(".", "autoplay battle-city --stage 2")).out,
    /^battle-city: won, ticks \d+/,
  );
});

Deno.test("--whole goes on past the first wave", async () => {
  using folder = tempFolder();
  const run = async (flags) =>
    (await tricade(folder.path, `autoplay --mode arcade ${flags}`)).json();
  const { ticks } = await run("--json");
  assert.equal((await run(`--json --whole --ticks ${ticks + 500}`)).ticks, ticks + 500);
});

Deno.test("a match of versus is played to its winner, and its replay names the same", async () => {
  using folder = tempFolder();
  const run = async (line) => (await tricade(folder.path, `${line} --json`)).json();
  const match = await run("autoplay --mode versus --stage 3 --record r.json --save s.json");
  const { score, partner } = JSON.parse(Deno.readTextFileSync(`${folder.path}/s.json`));
  assert.equal([score, partner.score][match.winner - 1], 3);
  assert.deepEqual([match.outcome, match.score], [match.winner === 1 ? "won" : "lost", score]);
  assert.deepEqual(await run("replay r.json"), match);
  assert.equal((await run("autoplay --mode versus --ticks 9")).winner, null);
});

Deno.test("--all plays a pack's arenas in versus, and its other stages in solo", async () => {
  const map = ["30000", "10000", "00200", "00001", "00003"];
  const stage = { stage_name: "Test", map };
  using folder = tempFolder({
    "level01.json": JSON.stringify({ ...stage, level: 1, arena: true }),
    "level02.json": JSON.stringify({ ...stage, level: 2, enemy_count: 1, powerup_req: 0 }),
  });
  for (const [mode, stages] of [["versus", [1]], ["solo", [2]]]) {
    const line = `autoplay --all --mode ${mode} --levels . --ticks 1 --json`;
    const { status, json } = await tricade(folder.path, line);
    assert.deepEqual([status, json().map((it) => it.stage)], [0, stages]);
  }
});

Deno.test("--daily plays a whole challenge, and takes no flag that would change it", async () => {
  using folder = tempFolder();
  const run = (line) => tricade(folder.path, `autoplay ${line}`);
  assert.equal((await run("--daily 2026-01-31 --save end.json --json")).json().outcome, "won");
  const { pack, number, difficulty } = folder.json("end.json");
  assert.deepEqual([pack, number, difficulty], ["daily-1-2026-01-31", 3, "normal"]);
  assert.match((await run("--daily 2026-02-30")).error, /--daily must be today or a date/);
  assert.match((await run("--daily today --difficulty easy")).error, /the same for everyone/);
  await run("--difficulty HARD --ticks 1 --save hard.json");
  assert.equal(folder.json("hard.json").difficulty, "hard");
});
