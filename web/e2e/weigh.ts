/** What a first visit costs until a game is in play. */
import { gzipSync } from "node:zlib";
import { GAME_IDS, type GameId, GAMES } from "../../src/app/games.ts";
import type { Mode } from "../../src/core/mode.ts";
import type { Setting } from "./site.ts";

export const BUDGET = { bytes: 130_000, requests: 12 };

/** A browser asks for these by itself when it likes, so they are counted whether it has or not. */
const UNPROMPTED = ["icon-32.png", "manifest.json"];

/** Runs in the page. The offline cache is not part of the budget, and here it never finishes. */
function stallOfflineCache() {
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
}

export interface Way {
  game: GameId;
  mode: Mode;
  by: "address" | "menu";
}

export const WAYS: Way[] = GAME_IDS.flatMap((game) =>
  GAMES[game].modes.flatMap((mode) =>
    (["address", "menu"] as const).map((by) => ({ game, mode, by }))
  )
);

/** Counts until the field is drawn, or with `thinking` until Castle's computer has moved. */
export async function weigh({ host, open }: Setting, { game, mode, by }: Way, thinking = false) {
  host.asked.length = 0;
  const address = by === "menu" ? "" : `#/${game}/${mode.id}`;
  const player = await open(address, { prepare: stallOfflineCache });
  const isVersus = GAMES[game].staged && mode.goal === "duel";
  if (by === "menu") await player.choose(GAMES[game].title, isVersus ? "Versus" : mode.label);
  if (by === "menu" && isVersus) {
    await player.choose(mode.people === 1 ? "Play the computer" : "Play a friend here");
  }
  await player.page.locator(".stage .pixels, .stage .board").waitFor();
  if (thinking) await player.sees("played");
  await player.page.context().close();

  const worker = host.asked.findIndex((name) => name.startsWith("assets/worker"));
  const asked = thinking || worker < 0 ? host.asked : host.asked.slice(0, worker);
  const names = [...asked, ...UNPROMPTED.filter((name) => !asked.includes(name))];
  const bytes = names.reduce((sum, name) => sum + gzipSync(host.files.get(name)!).length, 0);
  return { bytes, requests: names.length, names };
}
