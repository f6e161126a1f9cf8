import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";
import { finishJob } from "../../core/job.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import { rules } from "../../games/battle_city/mod.ts";

const LEVELS = {
  "levels/level01.json": easyStage(),
  "levels/level02.json": easyStage({ level: 2 }),
};

/** Two stages, with a cheat in the second. */
async function recorded() {
  using folder = tempFolder(LEVELS);
  let text;
  const player = startApp(folder, {
    ports: { terminal: { record: (_, replay) => text = replay } },
  });
  await player.go("/battle-city");
  await player.wait(3000);
  await fireUntil(player, "Next stage");
  await player.press("Enter");
  for (let i = 0; i < 5; i++) await player.key("Enter", "down", { code: "NumpadEnter" });
  await player.wait(3000);
  await player.press("ArrowDown p s");
  player.app.close();
  return { text, save: folder.json("home/saves/battle-city.json") };
}

const { text, save } = await recorded();

async function watching(folder, options) {
  const player = startApp(folder, options);
  await player.open("game.json", text);
  return player;
}

Deno.test("a replay's log has the commands among the inputs, and ends where the game did", () => {
  const { log, end } = JSON.parse(text);
  assert.deepEqual(log.map((it) => it.command ?? "inputs"), [
    "inputs",
    "stage",
    "inputs",
    "life",
    "inputs",
  ]);
  assert.deepEqual(end, save);
  const parsed = finishJob(parseReplay(rules, text));
  assert.deepEqual(parsed.problems, []);
  const { timeline, marks, id } = parsed.value;
  assert.deepEqual([timeline.state.ticks, marks, id], [save.ticks, ["cheat"], save.id]);
});

Deno.test("a replay that can't be trusted is refused with the cause, at its line", () => {
  const log = '"log": [';
  const cases = [
    [/"rules": \d+/, '"rules": 99', /recorded under version 99 of the rules/],
    [log, `${log}"d",`, /doesn't lead to this end/, '"end"'],
    [log, `${log}"zz",`, /zz is not an input/, log],
    [log, `${log}"0*R",`, /"0\*R" is not an input/, log],
    [log, `${log}"99999999999*-",`, /at most 12 hours/, log],
    [log, `${log}{"command": "win"},`, /command must be .*"life"/, log],
    [log, `${log}{"command": "stage", "number": 2},`, /is missing/, log],
    [log, `${log}7,`, /must be a set of keys/, log],
    ['"format": 3', '"format": 4', /newer Tricade/],
  ];
  for (const [from, to, message, place = to] of cases) {
    const changed = text.replace(from, to);
    const { ok, problems: [problem] } = finishJob(parseReplay(rules, changed));
    assert.equal(ok, false);
    assert.match(problem.message, message);
    assert.ok(changed.split("\n")[problem.line - 1].includes(place), problem.message);
  }
});

Deno.test("an imported replay can be paused and sped up, ends, rests, and is among the games", async () => {
  using folder = tempFolder();
  const player = await watching(folder);
  await player.press("Space");
  const still = player.text;
  await player.wait(1000);
  assert.deepEqual([player.text, player.wake], [still, undefined]);
  await player.press("Space + +");
  assert.match(player.view.play.message, /4×/);
  await player.until("End of the replay", 3);
  assert.deepEqual([player.stat("Stage"), player.stat("Lives")], ["2", "3"]);
  player.rest();
  await player.press("q");
  assert.equal(player.route, "/menu/battle-city");
  assert.deepEqual(folder.list("home/games/battle-city"), [
    `${save.id}.json`,
    `${save.id}.replay.json`,
  ]);
});

Deno.test("keys jump by a tick, five seconds and a stage, and the time bar goes anywhere", async () => {
  using folder = tempFolder();
  const player = await watching(folder);
  const bar = () => player.view.play.timeBar;
  const positionAfter = async (keys) => (await player.press(keys), bar().position);
  const [secondStage] = bar().stageStarts;
  assert.equal(await positionAfter("Space r"), 0);
  assert.equal(await positionAfter(". . . ,"), 2);
  assert.equal(await positionAfter("ArrowRight"), 302);
  assert.equal(await positionAfter("ArrowLeft ArrowLeft"), 0);
  assert.equal(await positionAfter("]"), secondStage);
  assert.deepEqual([player.stat("Stage"), player.stat("Time")], ["2", "0:00"]);
  assert.equal(await positionAfter("]"), bar().length);
  assert.equal(await positionAfter("["), secondStage);
  assert.equal(await positionAfter("["), 0);
  await player.send({ type: "seek", fraction: 0.5 });
  assert.equal(bar().position, Math.round(bar().length / 2));
  assert.deepEqual(player.view.play.scene.blasts, []);
});

Deno.test("Play from here is a new, assisted game with the past up to that moment", async () => {
  using folder = tempFolder(LEVELS);
  let replay;
  const record = (_, text) => replay = JSON.parse(text);
  const player = await watching(folder, { ports: { terminal: { record } } });
  await player.press("Space r . . g");
  assert.equal(player.view.play.message, "Move or fire to go on.");
  await fireUntil(player, "Stage 1 cleared");
  player.app.close();
  assert.notEqual(replay.end.id, save.id);
  assert.deepEqual([replay.start.tick, replay.end.marks], [0, ["assisted", "cheat"]]);
  assert.match(replay.log[0], /^2\*- Ff /);
});

Deno.test("a replay that is slow to open shows its progress, and can be stopped", async () => {
  using folder = tempFolder();
  let time = 0;
  const player = startApp(folder, { ports: { time: () => time += 100 } });
  await player.go("/");
  const long = text.replace('"log": [', '"log": ["2000000*-",');
  player.app.handle({ type: "file", name: "long.json", text: Promise.resolve(long) }, 0);
  for (let now = 0; player.view.menu.title !== "Opening"; now += 10) {
    assert.ok(now < 5000, player.text);
    player.app.update(now);
    await new Promise((resolve) => setTimeout(resolve));
  }
  assert.match(player.view.menu.lines[0], /: [\d.]+%$/);
  player.app.handle({ type: "key", key: { code: "Escape", name: "Escape" }, phase: "down" }, 0);
  await player.settle();
  assert.equal(player.view.menu.layout, "home");
});

Deno.test("End and Home go to a replay's end and start", async () => {
  using folder = tempFolder();
  const player = await watching(folder);
  await player.press("Space End");
  assert.match(player.view.play.message, /^End of the replay/);
  await player.press("Home");
  assert.equal(player.view.play.timeBar.position, 0);
});
