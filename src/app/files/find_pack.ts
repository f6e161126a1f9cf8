/** Finding a game's stages, which need not be the ones that this run was started with. */
import { plain } from "../../core/problem.ts";
import { type GameId, GAMES } from "../games.ts";
import { CAMPAIGN, type Pack, type Stages, type Storage, type Terminal } from "../ports.ts";
import { generatedStages, isFromNewerGenerator } from "./generated_packs.ts";
import { jsonOf, peekStorage } from "./store.ts";

export const PACKS_FOLDER = "packs";

/** The ports through which packs are reached. */
export interface PackPorts {
  stages: Stages;
  storage: Storage;
  terminal?: Pick<Terminal, "openPack">;
}

/** A pack's id, without the hash that tells apart packs of the same name. */
export function packName(id: string): string {
  return id.replace(/-[\da-f]{8}$/, "");
}

/** Such as "Winter War, by Ada". */
export function creditOf({ id, title = packName(id), author }: Pack): string {
  return author ? `${title}, by ${author}` : title;
}

/**
 * The line that describes a game in the menus. If the game is using a pack with a title, the line
 * names the pack.
 */
export function blurbOf({ stages: { pack } }: Pick<PackPorts, "stages">, game: GameId): string {
  return GAMES[game].staged && pack.title ? `${creditOf(pack)}.` : GAMES[game].blurb;
}

export function storedPackFolder(id: string): string {
  return `${PACKS_FOLDER}/${id}`;
}

/**
 * Finds a pack in the player's list. Tricade wrote its `pack.json`, which always lists the stages
 * in order.
 */
export function findStoredPack(storage: Storage, id: string): Stages | undefined {
  const folder = storedPackFolder(id);
  const read = (name: string) => peekStorage(storage, name)?.text;
  const keys = () => new Map(Object.entries(jsonOf(read(`${folder}/pack.json`))));
  const file = /^[\p{L}\p{N}-]+$/u.test(id) ? keys() : undefined;
  if (!file?.size) return undefined;
  const [title, author, ending] = ["title", "author", "ending"].map((key) => file.get(key))
    .map((text) => typeof text === "string" ? plain(text) : undefined);
  const names = () => [keys().get("stages")].flat().filter((it) => typeof it === "string");
  return {
    pack: { id, title, author, ending },
    isOrdered: true,
    isStored: true,
    list: (debug) => Promise.resolve(debug ? [] : names().map((name) => `${folder}/${name}`)),
    read: (path) => Promise.resolve(read(path) ?? Promise.reject(new Error("the file is missing"))),
    live: false,
  };
}

/** Undefined if the pack can't be reached from here. */
export function findPack({ stages, storage, terminal }: PackPorts, pack: Pack): Stages | undefined {
  if (pack.id === stages.pack.id) return stages;
  return generatedStages(pack) ?? terminal?.openPack(pack) ?? findStoredPack(storage, pack.id);
}

/**
 * A pack's stages. If the pack can't be reached, listing them fails with a message that says what
 * to do.
 */
export function stagesOf(ports: PackPorts, pack: Pack): Stages {
  const whose = pack.id === CAMPAIGN ? "the campaign" : `another pack (${packName(pack.id)})`;
  const advice = ports.terminal ? "start with --levels and its folder" : "import it";
  const cause = isFromNewerGenerator(pack) ? "a newer Tricade; update" : `${whose}; ${advice}`;
  const refuse = () => Promise.reject(new Error(`This game's stages are from ${cause} to go on`));
  return findPack(ports, pack) ?? { pack, list: refuse, read: refuse, live: false };
}
