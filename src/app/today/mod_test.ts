import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tricade } from "../../../testing/command.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { puzzleOfTheDay } from "../../games/castle/puzzles/mod.ts";
import { typeMove } from "../castle/testing.ts";

/** The app at home, on a date that the test can change. */
async function atHome(folder, date, flags) {
  const clock = { date };
  const player = startApp(folder, { flags, ports: { today: () => clock.date } });
  await player.go("/");
  return Object.assign(player, { clock });
}

const valueOf = (player, label) => player.view.menu.items.find((it) => it.label === label).value;

async function solve(player, date) {
  const moves = puzzleOfTheDay(date).solution.filter((_, index) => index % 2 === 0);
  for (const move of moves) await typeMove(player, move);
  assert.match(player.view.play.message, /^Solved/);
}

/** Fires once and then stands still, until the aliens have won. */
async function loseWaves(player) {
  await player.press("Space");
  await player.until("You lost", 400);
  await player.wait(1600);
}

Deno.test("a day is the same game for everyone, whatever their seed and difficulty", async () => {
  const scenes = [];
  for (const [date, seed] of [["2026-03-01", 1], ["2026-03-01", 2], ["2026-03-02", 1]]) {
    using folder = tempFolder({
      "home/settings.json": {
        options: { "battle-city": { difficulty: seed > 1 ? "easy" : "hard" } },
      },
    });
    const player = await atHome(folder, date, { seed });
    await player.choose("3 stages");
    await player.wait(5000);
    assert.deepEqual([player.stat("Difficulty"), player.stat("Try")], ["Normal", "First"]);
    scenes.push(player.view.play.scene);
  }
  assert.deepEqual(scenes[0], scenes[1]);
  assert.notDeepEqual(scenes[0].map, scenes[2].map);
});

Deno.test("the first try counts, goes on past midnight, and later ones are practice", async () => {
  using folder = tempFolder();
  const player = await atHome(folder, "2026-02-28");
  await player.choose("3 waves");
  await player.press("p q");
  assert.equal(valueOf(player, "3 waves"), "new", "a look with no key played uses nothing up");
  await player.choose("3 waves");
  await player.press("Space");
  await player.wait(3000);
  const first = player.route;
  await player.press("ctrl+n Space");
  assert.equal(player.stat("Try"), "Practice");
  await player.press("p q Escape");
  assert.equal(valueOf(player, "3 waves"), "begun");

  player.clock.date = "2026-03-01";
  assert.deepEqual([valueOf(player, "3 waves"), player.view.menu.today], ["new", "Today"]);
  await player.choose("Calendar");
  await player.choose("Earlier");
  await player.choose("28");
  await player.choose("3 waves");
  assert.deepEqual([player.route, player.stat("Try")], [first, "First"]);
  await loseWaves(player);
  const score = player.stat("Score");
  await player.choose("Practise");
  await player.key(" ", "down");
  await player.until(() => Number(player.stat("Score")) > Number(score) + 50);
  await player.key(" ", "up");
  await player.press("p q");
  assert.equal(valueOf(player, "3 waves"), `lost, ${score}`);
  await player.go("/");
  assert.equal(player.view.menu.today, "Today, streak 1");
});

Deno.test("a score of 0 is shown, but a puzzle has no score", async () => {
  const ended = (won) => ({ id: "a", began: 0, isOnTime: true, result: { won, score: 0 } });
  const tries = { "2026-03-01 battle-city": ended(false), "2026-03-01 castle": ended(true) };
  using folder = tempFolder({ "home/progress/today-2026-03.json": { format: 3, tries } });
  const player = await atHome(folder, "2026-03-01");
  assert.match(player.text, /First try: lost, 0\./);
  await player.go("/today/2026-03-01");
  const values = ["3 stages", "3 waves", "1 puzzle"].map((label) => valueOf(player, label));
  assert.deepEqual(values, ["lost, 0", "new", "won"]);
});

Deno.test("a rewind marks the first try assisted, but only if that is played to an end", async () => {
  using folder = tempFolder();
  const player = await atHome(folder, "2026-03-01");
  const result = () => folder.json("home/progress/today-2026-03.json").tries["2026-03-01 invaders"];
  await player.choose("3 waves");
  await loseWaves(player);
  await player.key("Backspace", "down");
  await player.wait(4000);
  await player.key("Backspace", "up");
  assert.deepEqual(result().marks, []);
  await fireUntil(player, "You lost");
  assert.deepEqual(result().marks, ["assisted"]);
});

Deno.test("a day played late adds nothing to the streak, and a day to come can't be chosen", async () => {
  using folder = tempFolder();
  const player = await atHome(folder, "2026-03-10");
  await player.choose("Calendar");
  await player.press("ArrowRight Enter");
  assert.equal(player.route, "/calendar");
  await player.press("ArrowLeft ArrowLeft Enter");
  assert.equal(player.route, "/today/2026-03-09");
  await player.choose("1 puzzle");
  await player.press("h Escape");
  await player.choose("1 puzzle");
  await solve(player, "2026-03-09");
  await player.press("Escape");
  assert.equal(valueOf(player, "1 puzzle"), "won, assisted");
  await player.go("/");
  assert.equal(player.view.menu.today, "Today");
});

Deno.test("two devices' days merge through a backup, the same in either order", async () => {
  using phone = tempFolder();
  using desk = tempFolder();
  const played = [[phone, "2026-03-01"], [desk, "2026-02-28"], [desk, "2026-03-02"]];
  for (const [folder, date] of played) {
    const player = await atHome(folder, date);
    await player.choose("1 puzzle");
    await solve(player, date);
  }
  await (await atHome(desk, "2026-03-01")).choose("1 puzzle");

  const run = (folder, line) => tricade(folder.path, line);
  await Promise.all([phone, desk].map((it) => run(it, "backup all.json")));
  await Promise.all(
    [[phone, desk], [desk, phone]].map(([to, from]) => run(to, `restore ${from.at("all.json")}`)),
  );
  const month = "home/progress/today-2026-03.json";
  assert.deepEqual(phone.json(month), desk.json(month));
  assert.equal((await atHome(desk, "2026-03-03")).view.menu.today, "Today, streak 3");
  const [checked] = (await run(desk, `check ${month} --json`)).json();
  assert.deepEqual([checked.kind, checked.problems], ["tries", []]);
});

Deno.test("a day to come, played from its address, adds nothing to that day's streak", async () => {
  using folder = tempFolder();
  const player = await atHome(folder, "2026-03-10");
  await player.go("/today/2026-03-11");
  await player.choose("1 puzzle");
  await solve(player, "2026-03-11");
  assert.equal((await atHome(folder, "2026-03-11")).view.menu.today, "Today");
  await player.go("/today/2026-02-31");
  assert.match(player.text, /There is no page at/);
});

Deno.test("a first try that has ended isn't bettered by its copy in another window", async () => {
  using folder = tempFolder();
  const one = await atHome(folder, "2026-03-01");
  await one.choose("3 waves");
  await one.press("Space p");
  const other = await atHome(folder, "2026-03-01");
  await other.choose("3 waves");
  await loseWaves(other);
  await one.press("p");
  await fireUntil(one, "You lost");
  assert.ok(Number(one.stat("Score")) > Number(other.stat("Score")));
  assert.deepEqual([one.stat("Try"), other.stat("Try")], ["Practice", "First"]);
  await one.press("q");
  assert.equal(valueOf(one, "3 waves"), `lost, ${other.stat("Score")}`);
});

for (const label of ["3 stages", "3 waves"]) {
  Deno.test(`starting the ${label} again says whether that is practice`, async () => {
    using folder = tempFolder();
    const player = await atHome(folder, "2026-03-01");
    async function startAgain() {
      await player.press("p");
      await player.choose("Start again");
      const [line] = player.view.menu.lines;
      await player.choose("Start again");
      return `${player.stat("Try")}: ${line}`;
    }
    await player.choose(label);
    assert.match(await startAgain(), /^First: .* still your first try/);
    await player.wait(4000);
    await player.press("Space");
    assert.match(await startAgain(), /^Practice: It is practice. Your first try is kept/);
  });
}

Deno.test("a day's page shares the first try, and a shared practice says what it is", async () => {
  using folder = tempFolder();
  const player = await atHome(folder, "2026-03-01");
  await player.choose("3 waves");
  await player.until("You lost", 400);
  await player.wait(1600);
  await player.choose("Start again");
  await loseWaves(player);
  await player.choose("Share");
  const first = player.copied;
  assert.doesNotMatch(first, /practice/);
  await player.press("Escape");
  await player.choose("Practise");
  await loseWaves(player);
  await player.choose("Share");
  assert.match(player.copied, /This was practice\n/);

  await player.go("/");
  await player.choose("3 waves");
  await player.choose("Share the 3 waves");
  assert.equal(player.copied, first);
});

Deno.test("today's link goes on with a first try that is waiting", async () => {
  using own = tempFolder();
  using theirs = tempFolder();
  const [player, friend] = [await atHome(own, "2026-03-01"), await atHome(theirs, "2026-03-01")];
  await friend.choose("3 waves");
  await loseWaves(friend);
  await friend.choose("Share");
  await player.choose("3 waves");
  await player.press("Space");
  const first = player.route;
  await player.open("link.txt", friend.copied);
  await player.choose("Beat it");
  assert.deepEqual([player.route, player.stat("Try")], [first, "First"]);
});
