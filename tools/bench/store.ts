/** What the game store costs: menus over 500 games, and a write in the middle of a long game. */
import { makeEntryText } from "../../src/app/files/entries.ts";
import { loadGame } from "../../src/app/routes/load_game.ts";
import { storeGame } from "../../src/app/play/saver.ts";
import type { Shell } from "../../src/app/shell.ts";
import { saveToJson } from "../../src/core/save.ts";
import { loadCommand, playTurn } from "../../src/core/timeline.ts";
import { startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { median } from "./median.ts";
import type { Row } from "./mod.ts";
import { playAnHour } from "./replay.ts";

const GAMES = 500;
const RUNS = 9;
const WRITES = 50;

async function timed(act: () => unknown): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

export async function measure(): Promise<Row[]> {
  using folder = tempFolder();
  const game = await loadGame("battle-city");
  const timeline = await playAnHour("battle-city", "solo", 36);
  const save = saveToJson(game.rules, { state: timeline.state, marks: [] });
  for (let order = 1; order <= GAMES; order++) {
    const facts = { order, time: Date.now(), finished: false };
    folder.write(`home/games/battle-city/g${order}.json`, makeEntryText(save, `g${order}`, facts));
    folder.write(`home/games/battle-city/g${order}.replay.json`, "{}");
  }

  const times: Record<string, number[]> = { home: [], menu: [], list: [] };
  for (let run = 0; run < RUNS; run++) {
    const player = startApp(folder);
    times.home.push(await timed(() => player.go("/")));
    times.menu.push(await timed(() => player.choose("Battle City").then(() => player.view)));
    times.list.push(await timed(() => player.choose("Your games")));
  }

  let shell!: Shell;
  await startApp(folder).app.open((opened) => {
    shell = opened;
    return Promise.resolve([]);
  }, 0);
  const playthrough = { id: "long", marks: [], timeline, finished: false };
  const writes = [];
  storeGame(shell, game, playthrough);
  for (let write = 0; write < WRITES; write++) {
    // Each write must find a game that has changed, or it would do nothing.
    playTurn(timeline, loadCommand({ ...timeline.keyframes[0] as object, ticks: write }));
    for (let tick = 1; tick < 600; tick++) playTurn(timeline, "-");
    writes.push(await timed(() => storeGame(shell, game, playthrough, { hurry: true })));
  }

  const menus = Object.values(times).map((it) => `${median(it).toFixed(0)} ms`).join(", ");
  return [
    {
      measure: "With 500 games: home, the game's menu, Your games",
      figure: menus,
      target: "under 100 ms",
    },
    {
      measure: "A write in play, an hour into Battle City: median, slowest",
      figure: `${median(writes).toFixed(1)} ms, ${Math.max(...writes).toFixed(1)} ms`,
      target: "under a frame, 16 ms",
    },
  ];
}
