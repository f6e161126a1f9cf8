import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage } from "../../testing/samples.ts";
import { COMMANDS } from "./commands.ts";

async function assertRefused(folder, status, cases) {
  for (const [line, message] of cases) {
    const result = await tricade(folder.path, line);
    assert.deepEqual([line, result.status, result.out], [line, status, ""]);
    assert.match(result.error, /^tricade: [^\n]+\n$/);
    assert.match(result.error, message);
  }
}

Deno.test("a wrong call gets one line and status 2", async () => {
  using folder = tempFolder();
  await assertRefused(folder, 2, [
    ["chek x", /unknown command chek; did you mean check\?/],
    ["tui --level x", /unknown flag --level; did you mean --levels\?/],
    ["tui pong", /unknown game pong; try battle-city, invaders, castle/],
    ["tui castle --mode arcade", /unknown mode arcade/],
    ["tui castle --stage 2", /castle has no stages/],
    ["tui --seed", /--seed needs a value/],
    ["tui --seed -1", /--seed must be a whole number from 0 to 4294967295, not -1/],
    ["tui --field 10x10", /--field must be from 60x30 to 132x44/],
    ["tui --mute=yes", /--mute takes no value/],
    ["invaders", /did you mean tui invaders\?/],
    ["autoplay castle --save a --record a", /need a file each/],
    ["autoplay", /autoplay needs GAME/],
    ["autoplay castle --all", /castle has no stages/],
    ["autoplay --all --stage 2", /can't go with --stage/],
    ["autoplay castle --against 2", /--against needs --bot/],
    ["autoplay castle --bot b --against 6", /--against must be 1, 2, 3, 4, 5 or a file/],
    [
      "autoplay --mode versus --bot b --against 2",
      /--against must be easy, normal, hard or a file/,
    ],
    ["autoplay castle --bot b --against hard", /--against must be 1, 2, 3, 4, 5 or a file/],
    ["autoplay battle-city --bot b --against hard", /--against is for castle and versus/],
    ["tui invaders --bot b --colour white", /--colour is for castle/],
    ["match castle --bot 1", /--bot WHO for each of two or more players/],
    ["match invaders --bot hard", /--bot must be computer or a file, not hard/],
    ["check", /check needs PATH/],
    ["build site", /build has no use for site/],
    ["serve --port 70000", /--port must be/],
    ["castle moves --position 19/19", /--position: /],
    ["castle best --moves c8-c9,c9-c10", /--moves: White's move 1: c9-c10/],
  ]);
});

Deno.test("a bad file gets one line that names it, status 1, and is left alone", async () => {
  using folder = tempFolder({ "broken.json": "{\n  oops", "stage.json": easyStage() });
  await assertRefused(folder, 1, [
    ["autoplay battle-city --levels broken.json", /broken\.json:2:3: /],
    ["autoplay battle-city --levels nowhere", /nowhere: no such file or directory/],
    ["autoplay battle-city --levels .", /no stages are there; .*level01\.json/],
    ["autoplay battle-city --stage 99", /there is no stage 99/],
    ["autoplay invaders --load broken.json", /broken\.json:2:3: /],
    [
      "autoplay invaders --save stage.json",
      /stage\.json: this is not a save, so it won't be overwritten/,
    ],
    ["replay stage.json --json", /stage\.json is a stage, not a replay/],
    ["autoplay battle-city --load stage.json", /stage\.json is a stage, not a save/],
    ["tui", /needs a terminal/],
  ]);
  assert.equal(folder.read("stage.json"), easyStage());
});

Deno.test("--help and --version work everywhere", async () => {
  for (const [name, { flags }] of Object.entries(COMMANDS)) {
    const { status, out } = await tricade(".", `${name} --help`);
    assert.equal(status, 0);
    for (const flag of flags) assert.ok(out.includes(`--${flag}`));
  }
  assert.match((await tricade(".", "--help")).out, /castle moves\|perft\|best/);
  assert.match((await tricade(".", "check --version")).out, /^tricade \d+\.\d+\.\d+\n$/);
});

Deno.test("castle answers with moves, counts and a best move", async () => {
  const { moves } = (await tricade(".", "castle moves --json --moves", "c8-c9 c12-c11")).json();
  assert.ok(moves.includes("c9-c11"));
  assert.equal((await tricade(".", "castle perft --depth 3 --json")).json().nodes, 333886);
  const position = "19/19/19/19/9b9/19/19/9w9/19/19/19/19/19/19/19/19/19/19/19 b";
  assert.equal(
    (await tricade(".", "castle best --ms 50 --json --position", position)).json().move,
    "j15-j16",
  );
});
