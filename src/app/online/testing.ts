/** What the tests of online play share: two players, each with a folder, on a simulated network. */
import assert from "node:assert/strict";
import type { TestApp } from "../../../testing/app.ts";
import { type Folder, tempFolder } from "../../../testing/folder.ts";
import {
  meet,
  type OnlineApp,
  type SimulatedNetwork,
  simulatedNetwork,
  tap,
} from "../../../testing/network.ts";
import { storedGames } from "../../../testing/store.ts";
import { TO_PARTNER } from "../../online/wire.ts";
import type { BattleCityScene } from "../battle_city/scene.ts";
import type { Flags } from "../shell.ts";

type PairOptions = Parameters<typeof simulatedNetwork>[0] & {
  /** The host's. */
  files?: Record<string, unknown>;
  /** What the host does before getting the link. */
  choose?(host: TestApp): unknown;
  flags?: Flags;
};

/** The two have met, and see the game. */
export async function pair(
  game: string,
  { files = {}, choose, flags, ...conditions }: PairOptions = {},
) {
  const network = simulatedNetwork({ delayMs: 100, jitterMs: 20, ...conditions });
  const folders = [tempFolder(files), tempFolder()];
  const [host, guest] = folders.map((folder) =>
    Object.assign(network.add(folder, { flags }), { folder })
  );
  const route = await meet(network, host, guest, game, () => choose?.(host));
  return {
    network,
    host,
    guest,
    route,
    /** Another app, on a player's own folder or on an empty one. */
    add(folder = folders[folders.push(tempFolder()) - 1]) {
      return Object.assign(network.add(folder), { folder });
    },
    [Symbol.dispose]: () => folders.forEach((folder) => folder[Symbol.dispose]()),
  };
}

/** Both say that they are ready, and the count before the stage runs out. */
export async function start(network: SimulatedNetwork, ...players: TestApp[]) {
  for (const player of players) {
    await network.until(player, "I'm ready");
    await player.choose("I'm ready");
  }
  await network.wait(3500);
}

export function tanksOf(player: TestApp) {
  return (player.view.play!.scene as BattleCityScene).tanks.filter(({ kind }) =>
    kind.startsWith("player")
  )
    .map(({ x, y }) => [x, y]);
}

/** The player's only stored game of Battle City, as a replay. */
export function replayOf({ folder }: { folder: Folder }) {
  const [entry, ...others] = storedGames(folder, "battle-city");
  assert.equal(others.length, 0);
  return folder.json(`home/games/battle-city/${entry.id}.replay.json`);
}

export async function typeMove(player: TestApp, move: string) {
  for (const key of ["t", ...move, "Enter", "Escape"]) {
    // Once the game is over, Esc would open the menu.
    if (key !== "Escape" || player.text.includes("Type a move:")) await tap(player, key);
  }
}

/** Sends a message in the player's name, as a program of their own might. */
export function forge({ line }: OnlineApp, message: unknown) {
  const text = typeof message === "string" ? message : JSON.stringify(message);
  line.socket!.send(TO_PARTNER + text);
}

/** All that the player's app has sent to its partner. */
export function sentBy({ line }: OnlineApp) {
  return line.sent.filter((text) => text.startsWith(TO_PARTNER)).map((text) => text.slice(1));
}

export const labelsOf = ({ view: { menu, play } }: TestApp) =>
  (menu?.items ?? [...play!.offers, ...play!.commands]).filter((it) => !it.disabled)
    .map((it) => it.label);

/** Chooses each item in turn. */
export async function walk(player: TestApp, ...labels: string[]) {
  for (const label of labels) await player.choose(label);
}
