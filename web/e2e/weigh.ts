/** What a first visit costs until a game is in play. */
import { gzipSync } from "node:zlib";
import { GAME_IDS, type GameId, GAMES } from "../../src/app/games.ts";
import { CHALLENGES, DAILY_GAMES } from "../../src/app/today/words.ts";
import type { Mode } from "../../src/core/mode.ts";
import type { Setting } from "./site.ts";

export const BUDGET = { bytes: 130_000, requests: 12 };

/** A browser asks for these by itself when it likes, so they are counted whether it has or not. */
const UNPROMPTED = ["icon-32.png", "manifest.json"];

/** Runs in the page. The offline cache is not part of the budget, and here it never finishes. */
function stallOfflineCache() {
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
}

/** A way to a game: an address, or home and then some buttons. */
export interface Way {
  game: GameId;
  address: string;
  buttons: string[];
}

function buttonsFor(game: GameId, mode: Mode): string[] {
  const { title, staged } = GAMES[game];
  if (!staged || mode.goal !== "duel") return [title, mode.label];
  return [title, "Versus", mode.people === 1 ? "Play the computer" : "Play a friend here"];
}

export const WAYS: Way[] = [
  ...GAME_IDS.flatMap((game) => [
    ...GAMES[game].modes.flatMap((mode) => [
      { game, address: `#/${game}/${mode.id}`, buttons: [] },
      { game, address: "", buttons: buttonsFor(game, mode) },
    ]),
  ]),
  ...DAILY_GAMES.map((game) => ({ game, address: "", buttons: [CHALLENGES[game].label] })),
  { game: "battle-city", address: "", buttons: ["Battle City", "Endless", "Start"] },
];

/** Counts until the field is drawn, or with `thinking` until Castle's computer has moved. */
export async function weigh({ host, open }: Setting, { address, buttons }: Way, thinking = false) {
  const player = await open(address, { prepare: stallOfflineCache });
  await player.choose(...buttons);
  await player.page.locator(".stage .pixels, .stage .board").waitFor();
  if (thinking) await player.sees("played");
  await player.page.context().close();

  const worker = host.asked.findIndex((name) => name.startsWith("assets/worker"));
  const asked = thinking || worker < 0 ? host.asked : host.asked.slice(0, worker);
  const names = [...asked, ...UNPROMPTED.filter((name) => !asked.includes(name))];
  const bytes = names.reduce((sum, name) => sum + gzipSync(host.files.get(name)!).length, 0);
  return { bytes, requests: names.length, names };
}
