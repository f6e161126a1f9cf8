/** What format 3 stores opens whole. Like every fixture, these files are never edited. */
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { startApp } from "../testing/app.ts";
import { tricade } from "../testing/command.ts";
import { tempFolder } from "../testing/folder.ts";
import { simulatedNetwork } from "../testing/network.ts";

const FIXTURES = `${import.meta.dirname}/fixtures/format_3`;

/** The day after the bin's one game was deleted, since it is kept for only 30. */
const time = () => Date.parse("2027-01-01");

function copyOf(home) {
  const folder = tempFolder();
  cpSync(`${FIXTURES}/${home}`, folder.at("home"), { recursive: true });
  return folder;
}

async function assertShows(player, route, words) {
  await player.go(route);
  await player.until(() => words.test(player.text), 5);
}

async function assertAllIsThere(folder) {
  const listed = (await tricade(folder.path, "games --json")).json();
  assert.deepEqual(listed.map((it) => `${it.mode} ${it.pack} ${it.outcome} ${it.ticks}`), [
    "versus-computer campaign unfinished 353",
    "solo endless-1-42 unfinished 259",
    "solo daily-1-2026-01-31 unfinished 258",
    "arcade daily-1-2026-01-31 lost 544",
    "solo winter won 412",
  ]);
  const player = startApp(folder, { ports: { time } });
  for (const { game, id, ticks } of listed) {
    await player.go(`/menu/${game}/games/${id}/watch`);
    assert.ok(player.view.play.timeBar.length >= ticks, `${game} ${id} has lost its history`);
  }
  assert.deepEqual([player.app.settings.name, player.app.settings.speed], ["Ada", 90]);
  await assertShows(player, "/menu/battle-city/packs/winter/scores-solo", /"ADA","300"/);
  await assertShows(player, "/menu/battle-city/packs/winter/stages", /Thaw.*★★★.*Frost.*★★★/);
  await assertShows(player, "/today/2026-01-31", /"begun".*"lost, 10"/);
  return player;
}

Deno.test("every file of format 3 passes check, and each game has the hash that it had", async () => {
  const files = readdirSync(FIXTURES, { recursive: true }).filter((it) => it.endsWith(".json"));
  const checked = (await tricade(FIXTURES, "check --json", ...files.sort())).json();
  assert.deepEqual(checked.flatMap((it) => it.problems), []);
  assert.equal(
    checked.filter((it) => /^home.games.*\d/.test(it.file)).map((it) => it.hash).join(" "),
    "db5d345c eea26259 20ee637a 56a1b2e2 6b92a880 17227d34 ced63909 6c0ae655 5cba3b58 635ddf21",
  );
});

Deno.test("a data folder of format 3 has its games, results, first tries and bin", async () => {
  using folder = copyOf("home");
  const player = await assertAllIsThere(folder);
  await player.go("/menu/castle/games");
  await player.choose("Recently deleted");
  assert.match(player.text, /1 move, to c8-c9/);
});

Deno.test("a backup of format 3 restores all but the bin", async () => {
  using folder = tempFolder();
  assert.equal((await tricade(folder.path, "restore", `${FIXTURES}/backup.json`)).status, 0);
  await assertAllIsThere(folder);
});

Deno.test("two seats of format 3 lead from the home screen to their room and game", async () => {
  using hosts = copyOf("online/host");
  using guests = copyOf("online/guest");
  const network = simulatedNetwork();
  const players = [hosts, guests].map((folder) =>
    network.add(folder, { ports: { time: () => 0 } })
  );
  for (const player of players) {
    await player.go("/");
    await player.choose(player.view.menu.items.find((it) => /\broom\b/i.test(it.label)).label);
  }
  for (const player of players) await network.until(player, "White played c12-c11");
  assert.deepEqual(players.map((it) => it.stat("You play")), ["Black", "White"]);
});

Deno.test("the addresses that came with format 3 still open", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await assertShows(player, "/today/2026-01-30/invaders", /"Wave","1/);
  await assertShows(player, "/calendar", /"weekday"/);
  await assertShows(player, "/battle-city/versus-computer", /"Arena"/);
  await assertShows(player, "/battle-city/coop?pack=endless-1-42", /"Seed","42"/);
});
