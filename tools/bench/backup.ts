/** What a large store costs: restoring it, listing it and backing it up, by the real commands. */
import { writeBundle } from "../../src/app/files/bundle.ts";
import { gameName } from "../../src/app/files/entries.ts";
import { gameFiles } from "../../src/app/files/playthrough.ts";
import { loadGames } from "../../src/app/routes/load_game.ts";
import { playTurn, timelineAt } from "../../src/core/timeline.ts";
import { folderStorage } from "../../src/disk/data_folder.ts";
import { diskStages } from "../../src/disk/stage_folder.ts";
import { defaultMode, defaultOptions } from "../../src/app/games.ts";
import { tricade } from "../../testing/command.ts";
import { type Folder, tempFolder } from "../../testing/folder.ts";
import type { Row } from "./mod.ts";

/** A short game is five seconds of an action game, or six moves of Castle. */
const SHORT_TICKS = 300;

/** Grows a store from `from` short games to `count`, shared equally among the three games. */
async function fill(folder: Folder, from: number, count: number): Promise<void> {
  const store = {
    ports: { storage: folderStorage(folder.at("home")), time: Date.now },
    unstored: new Map(),
  };
  for (const [index, game] of (await loadGames()).entries()) {
    const stages = diskStages();
    const setup = {
      mode: defaultMode(game.id),
      seed: 1,
      options: defaultOptions(game.id),
      stages,
      warn() {},
    };
    const timeline = timelineAt(game.rules, await game.begin(setup));
    const chooseTurn = game.previewTurn ?? (await game.loadComputer()).chooseTurn;
    while (timeline.position < SHORT_TICKS / game.ticksPerTurn) {
      playTurn(timeline, chooseTurn(timeline.state));
    }
    for (let order = from + index; order < count; order += 3) {
      const id = `game${order}`;
      const pack = game.packOf && stages.pack;
      const playthrough = { id, pack, marks: [], timeline, finished: false };
      const files = gameFiles(playthrough, { order, time: order, finished: false });
      writeBundle(store, { name: gameName(game.id, id), files });
    }
  }
}

async function seconds(folder: Folder, command: string, status = 0): Promise<string> {
  const start = performance.now();
  const result = await tricade(folder.path, command);
  if (result.status !== status) throw new Error(`${command}: ${result.error}`);
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

export async function measure(): Promise<Row[]> {
  using from = tempFolder();
  using to = tempFolder({ "zeros.json": `{"format": 3, "backup": [${"0,".repeat(2_000_000)}0]}` });
  await fill(from, 0, 3000);
  await seconds(from, `backup ${to.at("all.json")}`);
  const restore = await seconds(to, "restore all.json");
  await fill(from, 3000, 5000);
  const list = await seconds(from, "games");
  await fill(from, 5000, 10_000);
  const backup = await seconds(from, "backup all.json");
  const megabytes = (Deno.statSync(from.at("all.json")).size / 2 ** 20).toFixed(0);
  return [
    { measure: "`restore` of 3,000 short games", figure: restore, target: "under 10 s" },
    { measure: "`games` with 5,000", figure: list, target: "1 s" },
    { measure: "`backup` of 10,000", figure: `${megabytes} MB, ${backup}`, target: "under 32 MB" },
    {
      measure: "Refusing a 4 MB backup of zeros",
      figure: await seconds(to, "restore zeros.json", 1),
      target: "under 1 s",
    },
  ];
}
