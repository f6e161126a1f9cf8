/** The game store in a test's folder, and the ports of a browser over it. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { makeBackup, parseBackup } from "../src/app/files/backup.ts";
import { listEntries } from "../src/app/files/entries.ts";
import { kindOf } from "../src/app/files/file_kind.ts";
import type { GameId } from "../src/app/games.ts";
import { StorageFull } from "../src/app/ports.ts";
import { restore } from "../src/app/restore/restore.ts";
import { loadGames } from "../src/app/routes/load_game.ts";
import { openFile } from "../src/app/routes/open_file.ts";
import { READERS } from "../src/cli/own_files.ts";
import { finishJob } from "../src/core/job.ts";
import { describeProblems, expectValue } from "../src/core/problem.ts";
import { folderStorage } from "../src/disk/data_folder.ts";
import { type AppOptions, startApp } from "./app.ts";
import type { Folder } from "./folder.ts";

/** A first move in each game. */
export const MOVES: Record<string, string> = {
  "battle-city": "ArrowUp",
  invaders: "ArrowLeft",
  castle: "Enter ArrowUp Enter",
};

/** An app in a new game at `route`, after some keys. */
export async function playing(
  folder: Folder,
  route: string,
  keys = MOVES[route.split("/")[0]],
  options?: AppOptions,
) {
  const player = startApp(folder, options);
  await player.go(`/${route}`);
  await player.press(keys);
  return player;
}

function storeIn(folder: Folder) {
  const { storage } = browserPorts(folder);
  return { ports: { storage, time: Date.now }, unstored: new Map() };
}

/** What Your games lists, the latest first. */
export function storedGames(folder: Folder, game: GameId) {
  return listEntries(storeIn(folder), game);
}

export function backUp(folder: Folder) {
  return finishJob(makeBackup(storeIn(folder))).text;
}

/** Gives what became of each part of the backup. */
export async function restoreInto(folder: Folder, text: string) {
  const parts = expectValue("the backup", parseBackup(text));
  const tools = { games: await loadGames(), runJob: finishJob };
  return await Array.fromAsync(restore(storeIn(folder), parts, tools));
}

/** The text of every file in a data folder, by its name. It uses none of the store's code. */
export function filesIn(folder: Folder): Record<string, string> {
  if (!folder.list().includes("home")) return {};
  const names = readdirSync(folder.at("home"), { recursive: true, encoding: "utf8" }).filter((it) =>
    it.endsWith(".json")
  );
  return Object.fromEntries(names.sort().map((name) => [name, folder.read(`home/${name}`)]));
}

/** Reads every file as `check` does. A stage is left out, since one being drawn may have errors. */
export async function assertAllOpens(folder: Folder) {
  for (const [name, text] of Object.entries(filesIn(folder))) {
    const kind = kindOf(text);
    if (kind === "stage" || name.startsWith("my_levels/")) continue;
    assert.ok(kind && kind !== "foreign", `${name} is no file of ours`);
    const isGame = kind === "save" || kind === "replay";
    const parsed = await (isGame ? openFile(kind, text) : READERS[kind](text));
    if (!parsed.ok) assert.fail(`${describeProblems(name, parsed.problems)}\n${text}`);
  }
}

/** A browser's ports. `isFull(name, text)` says whether storage refuses a write. */
export function browserPorts(folder: Folder, isFull = (_name: string, _text: string) => false) {
  const storage = folderStorage(folder.at("home"));
  const browser = {
    downloads: [] as string[],
    links: [] as string[],
    timesAskedToKeep: 0,
    download: (_: string, text: string): number => browser.downloads.push(text),
    keepStorage: (): number => browser.timesAskedToKeep++,
    copyLink: (link: string): Promise<{ link: string; copied: boolean }> =>
      Promise.resolve({ link, copied: browser.links.push(link) > 0 }),
    copyText: () => Promise.resolve(false),
    site: "",
    pickFile() {},
    cached: new Promise(() => {}),
    prefersReducedMotion: () => false,
  };
  function write(name: string, text: string) {
    if (isFull(name, text)) throw new StorageFull("storage is full");
    storage.write(name, text, { hurry: true });
  }
  return { browser, storage: { ...storage, write } };
}
