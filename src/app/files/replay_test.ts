import assert from "node:assert/strict";
import { hashState } from "../../core/save.ts";
import { rules } from "../../games/battle_city/mod.ts";
import { easyStage, fireUntil, startApp, tempFolder } from "../testing.ts";
import { parseReplay } from "./replay.ts";

/** Two stages, with a cheat in the second. */
async function recorded() {
  using folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/level02.json": easyStage({ level: 2 }),
  });
  let text;
  const player = startApp(folder, {
    ports: { terminal: { record: (_, replay) => text = replay } },
  });
  await player.go("/battle-city");
  await fireUntil(player, "Next stage");
  await player.press("Enter");
  for (let i = 0; i < 5; i++) await player.key("Enter", "down", { code: "NumpadEnter" });
  await player.press("ArrowDown p s");
  player.app.close();
  return { text, save: folder.json("home/saves/battle-city.json") };
}

const { text, save } = await recorded();

Deno.test("a replay starts a segment at each change that is no input, and ends where the game did", () => {
  const { value } = parseReplay(rules, text);
  assert.deepEqual(value.segments.map(({ start }) => [start.stage.level, start.players[0].lives]), [
    [1, 2],
    [2, 2],
    [2, 3],
  ]);
  assert.equal(value.end.ticks, save.ticks);
  assert.equal(hashState(rules, value.end), JSON.parse(text).segments.at(-1).hash);
});

Deno.test("a replay that can't be trusted is refused with the cause", () => {
  const cases = [
    ['"rules": 1', '"rules": 7', /recorded under version 7 of the rules/],
    ['"inputs": "', '"inputs": "d ', /don't lead to this hash/],
    ['"inputs": "', '"inputs": "zz ', /zz is not an input/],
    ['"inputs": "', '"inputs": "0*R ', /"0\*R" is not an input/],
    ['"inputs": "', '"inputs": "99999999999*- ', /at most 12 hours/],
    ['"format": 1', '"format": 2', /newer Tricade/],
  ];
  for (const [from, to, message] of cases) {
    const parsed = parseReplay(rules, text.replace(from, to));
    assert.equal(parsed.ok, false);
    assert.match(parsed.problems[0].message, message);
  }
});

Deno.test("a replay can be paused and sped up, ends, rests, and stores nothing", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("game.json", text);
  await player.press("Space");
  const still = player.text;
  await player.wait(1000);
  assert.deepEqual([player.text, player.wake], [still, undefined]);
  await player.press("Space + +");
  assert.match(player.view.play.message, /4×/);
  await player.until("End of the replay", 2);
  assert.deepEqual([player.stat("Level"), player.stat("Lives")], ["2", "3"]);
  await player.until(() => player.wake === undefined, 2);
  await player.press("q");
  assert.deepEqual(folder.list(), []);
});
