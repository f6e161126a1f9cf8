/** The parts of the app that load on demand. Nobody loads a game that they don't play. */
import { GAME_IDS, type GameId } from "../games.ts";
import { notLoaded } from "../menus/loading.ts";
import type { Game } from "../play/game.ts";

const MODULES: Record<GameId, () => Promise<{ game: Game<unknown> }>> = {
  "battle-city": () => import("../battle_city/mod.ts"),
  invaders: () => import("../invaders/mod.ts"),
  castle: () => import("../castle/mod.ts"),
};

export async function loadGame(id: GameId): Promise<Game<unknown>> {
  return (await MODULES[id]().catch(notLoaded)).game;
}

export function loadGames(): Promise<Game<unknown>[]> {
  return Promise.all(GAME_IDS.map(loadGame));
}

export function loadEditor() {
  return import("../packs/draft_editor.ts").catch(notLoaded);
}

export function loadOnline() {
  return import("../online/mod.ts").catch(notLoaded);
}

export function loadResume() {
  return import("../play/resume.ts").catch(notLoaded);
}
