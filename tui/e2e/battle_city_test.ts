import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { CTRL_C, DOWN, ENTER, LEFT, play, RIGHT, UP } from "../../testing/pty.ts";
import { QUIET, stageText } from "../../testing/samples.ts";

/** The enemy has nowhere to be but in the line of fire. */
const CORRIDOR = ["10024", "44444", "00000", "00000", "00000"];
const OWN_BASE = ["13000", "44444", "42400", "44400", "00000"];
const [DELETE, F1] = ["\x1b[3~", "\x1bOP"];
const GAME = "tui battle-city --seed 1 --levels levels";

Deno.test("Battle City is played through a tally to victory, a signed score and its replay", async () => {
  using folder = tempFolder();
  folder.write("levels/level01.json", stageText(CORRIDOR));
  folder.write("levels/level02.json", stageText(CORRIDOR, { level: 2 }));
  await using game = play(folder, `${GAME} --record game.json`);
  await game.see("BATTLE CITY");
  await game.pressUntil(" ", "Stage 1 cleared");
  await game.see(/Score +[12]00/);
  await game.pressUntil(ENTER, /Stage +2/);
  await game.pressUntil(" ", "Victory!");
  await game.pressUntil("h", "Initials");
  await game.press("a", "b", "c", ENTER);
  await game.see(/1 +ABC/);
  await game.press(CTRL_C);
  await game.ending();

  assert.equal(
    JSON.parse((await tricade(folder.path, "replay game.json --json")).out).outcome,
    "won",
  );
  await using replay = play(folder, "replay game.json");
  await replay.see("Replay at 1×");
  await replay.press(" ");
  await replay.see("Replay paused");
  await replay.press("+", "+", "+", " ");
  await replay.see("End of the replay");
  await replay.see("Stage 2 cleared");
});

Deno.test("shooting one's own base ends the game, and R starts again", async () => {
  using folder = tempFolder();
  folder.write("levels/level01.json", stageText(OWN_BASE));
  await using game = play(folder, GAME);
  await game.see("BATTLE CITY");
  await game.pressUntil(" ", "Game over");
  await game.pressUntil("r", /Time +0:00/);
  assert.ok(!game.shows("Game over"));
});

Deno.test("both cheats give a life", async () => {
  using folder = tempFolder();
  folder.write("levels/level01.json", stageText(QUIET));
  await using game = play(folder, GAME);
  await game.see(/Lives (★▲ ){2} /);
  await game.press(UP, UP, DOWN, DOWN, LEFT, RIGHT, LEFT, RIGHT, "b", "a", ENTER);
  await game.see(/Lives (★▲ ){3} /);
  await game.pressUntil("\x1bOM", /Lives (★▲ ){4} /);
});

Deno.test("Delete five times starts debug mode, with its pane, its log and its keys", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui battle-city --seed 1", { size: [80, 40] });
  await game.see("BATTLE CITY");
  await game.pressUntil(DELETE, "Lives ★▲ 99");
  await game.press("t");
  await game.see("....BHB.....");
  await game.press(F1);
  await game.see("player-destroyed");
  assert.match(folder.read("home/debug.log"), /BHB[^]*player-destroyed/);
  await game.press("=");
  await game.see(/Stage +2/);
  await game.press("-");
  await game.see(/Stage +1/);
  await game.press("i");
  await game.see("First Watch");
});

Deno.test("a stage reloads when it is saved or renamed over, and a mistake keeps the last", async () => {
  using folder = tempFolder();
  folder.write("levels/level01.json", stageText(QUIET, { stage_name: "First" }));
  await using game = play(folder, GAME);
  await game.see(/Time +0:0[1-9]/);
  folder.write("levels/level01.json", stageText(QUIET, { stage_name: "Second" }));
  await game.see(/Stage 1 +Second/);
  folder.write("levels/new.tmp", stageText(QUIET, { stage_name: "Third" }));
  Deno.renameSync(folder.at("levels/new.tmp"), folder.at("levels/level01.json"));
  await game.see(/Stage 1 +Third/);
  folder.write("levels/level01.json", stageText([...QUIET, "00"], { stage_name: "Fourth" }));
  await game.see(/level01.json:1:\d+: .*row 6/);
  assert.ok(game.shows(/Stage 1 +Third/));
});

Deno.test("a name full of escape codes and markup shows as text", async () => {
  using folder = tempFolder();
  const stage_name = "%s^r\x1b]0;x\x07\x9b<b>";
  folder.write("levels/level01.json", stageText(QUIET, { stage_name }));
  await using game = play(folder, GAME);
  await game.see(/Stage 1 +%s\^r.*<b>/);
  for (const code of ["\x1b]", "\x07", "\x9b"]) assert.ok(!game.output().includes(code));
});

Deno.test("a stage larger than the window scrolls with the player", async () => {
  using folder = tempFolder();
  const rows = Array.from({ length: 40 }, (_, y) => (QUIET[y] ?? "").padEnd(60, "0"));
  folder.write("levels/level01.json", stageText(rows.with(1, "3".padStart(60, "0"))));
  folder.write("home/settings.json", { format: 1, cruise: true });
  await using game = play(folder, GAME);
  await game.see("★►");
  assert.ok(!game.shows("HQ"));
  await game.press(RIGHT);
  await game.see("HQ");
  assert.ok(game.shows("★►"));
});

Deno.test("in co-op each player cruises by their own keys", async () => {
  using folder = tempFolder();
  folder.write("levels/level01.json", stageText(QUIET.with(1, QUIET[0])));
  await using game = play(folder, `${GAME} --mode coop`);
  await game.see("│☆►");
  await game.press(RIGHT);
  await game.see("☆►│");
  assert.ok(game.shows("│★►"));
  await game.press("d");
  await game.see("★►│");
});
