import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { roll } from "../core/random.ts";
import { strokesOf } from "../core/strokes.ts";
import { makeCode } from "../app/play/challenge/code.ts";

/** A code as `challenge/code.ts` describes it, with no keys pressed. */
function codeOf(start, head = "tricade1") {
  const parts = [JSON.stringify(start), "", "", ""];
  return [head, ...parts.map((it) => deflateRawSync(it).toString("base64url")), "0000"].join(".");
}

Deno.test("a replay's link gives the replay's own end, on a machine without its stages", async () => {
  using here = tempFolder({
    "levels/level01.json": JSON.stringify({ map: ["44444", "10002", "44444", "44443", "44444"] }),
  });
  using there = tempFolder();
  for (
    const game of [
      "battle-city --stage 3 --seed 9",
      "invaders --mode arcade",
      "battle-city --levels levels",
    ]
  ) {
    const end = (await tricade(here.path, `autoplay ${game} --record r.json --json`)).json();
    const { link, text } = (await tricade(here.path, "share r.json --site example.org/t/ --json"))
      .json();
    assert.ok(link.startsWith("http://example.org/t/#/challenge?code=") && text.endsWith(link));
    assert.match(text, RegExp(`: ${end.score} points`));
    const { out, error } = await tricade(there.path, "replay --json", `${link}.`);
    assert.equal(out.trim(), JSON.stringify(end), error);
  }
});

Deno.test("a link that is cut short, newer or costly is refused in a sentence", async () => {
  using folder = tempFolder();
  const start = (
    ticks,
    more = {},
    rules = 1,
  ) => ["battle-city", rules, "solo", ["normal"], 1, 1, ticks, more];
  const row = "2".repeat(60);
  const crowd = {
    map: ["1" + "4".repeat(59), "4".repeat(60), ...Array(38).fill(row)],
    enemy_count: 999,
    pace: 400,
    max_enemies: 99,
  };
  const cases = [
    [codeOf(start(60)).slice(0, 40), /only a part of it was copied/],
    [codeOf(start(60)), /its keys don't lead to the end/],
    [codeOf(start(60), "tricade2"), /from a newer Tricade/],
    [codeOf(start(60, {}, 999)), /from a newer Tricade/],
    [codeOf(start(60, { pack: "daily-2-2030-01-01" })), /from a newer Tricade/],
    [codeOf(start(1e12)), /more play than a link may/],
    [codeOf(start(60, { title: "x".repeat(1e6) })), /more play than a link may/],
    [codeOf(start(216_000, { stages: [[1, crowd]] })), /more play than a link may/],
  ];
  for (const [code, message] of cases) {
    const { status, error } = await tricade(folder.path, "replay --json", code);
    assert.deepEqual([status, error.trim().split("\n").length], [1, 1], error);
    assert.match(error, message);
  }
});

Deno.test("five minutes at five uneven presses a second cost under 700 characters a minute", async () => {
  const dice = { random: 1 };
  const ticks = Array.from({ length: 5 * 3600 }, () => [{ held: [], pressed: [] }]);
  for (let tick = 0; tick < ticks.length; tick += 3 + roll(dice, 19)) {
    const button = ["fire", "fire", "fire", "up", "left", "down", "right"][roll(dice, 7)];
    const length = button === "fire" ? 3 + roll(dice, 5) : 4 + roll(dice, 20);
    ticks[tick][0].pressed.push(button);
    for (const [input] of ticks.slice(tick, tick + length)) input.held.push(button);
  }
  const start = {
    game: "battle-city",
    rules: 3,
    mode: "solo",
    options: { difficulty: "normal" },
    seed: 4e9,
    stage: 1,
  };
  const code = await makeCode({
    ...start,
    players: 1,
    ticks: ticks.length,
    strokes: strokesOf(ticks),
    check: "0000",
  });
  assert.ok(code.length / 5 < 700, `${code.length / 5}`);
});
