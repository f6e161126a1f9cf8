/** The games that a room can hold. */
import { FORMAT } from "../../core/format.ts";
import { PROTOCOL_VERSION } from "../../online/messages.ts";
import { readEntry } from "../files/entries.ts";
import type { Playthrough } from "../files/playthrough.ts";
import { type GameId, GAMES, modeName, onlineModes } from "../games.ts";
import { type JobRunner, notLoaded } from "../menus/loading.ts";
import type { Game, Request } from "../play/game.ts";
import { newPlaythrough, setupFor } from "../play/launch.ts";
import { readPlaythrough } from "../play/reopen.ts";
import type { Shell } from "../shell.ts";
import type { OnlineGame, OnlineGames } from "./room.ts";
import type { Plan } from "./seats.ts";

/** A room may go on to any game at any moment, so all of them load before it opens. */
export async function loadOnlineGames(): Promise<OnlineGames> {
  const modules = await Promise.all([import("./battle_city/mod.ts"), import("./castle/mod.ts")])
    .catch(notLoaded);
  const all = modules.map(({ online }): OnlineGame<unknown> => online);
  return {
    version: [PROTOCOL_VERSION, FORMAT, ...all.map(({ game }) => game.rules.version)].join("."),
    get(id) {
      const found = all.find(({ game }) => game.id === id);
      if (!found) throw new Error("that game can't be played online");
      return found;
    },
  };
}

/** Such as "Battle City versus". A game that has one mode online goes by its title. */
export function titleOf(game: GameId, mode: string): string {
  return GAMES[game].title + (onlineModes(game).length > 1 ? ` ${modeName(game, mode)}` : "");
}

export function newGame<State>(
  shell: Shell,
  game: Game<State>,
  { mode = onlineModes(game.id)[0].id, ...request }: Request,
): Promise<Playthrough<State>> {
  const setup = setupFor(shell, game.id, { ...request, mode });
  return newPlaythrough(shell, game, { ...setup, debug: false, debugOn: undefined });
}

/** The plan's stored game, or else a new one. One that nobody had moved in begins again under its id. */
export async function gameFor<State>(
  shell: Shell,
  game: Game<State>,
  { entry: id, mode, pack, stage }: Plan,
  runJob: JobRunner,
): Promise<Playthrough<State>> {
  const entry = id && readEntry(shell, game.id, id);
  if (entry) return readPlaythrough(shell, game, entry, runJob);
  const request = { mode, pack: pack ? { id: pack } : undefined, retry: stage };
  const playthrough = await newGame(shell, game, request);
  return { ...playthrough, id: id ?? playthrough.id };
}
