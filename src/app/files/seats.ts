/** The player's seats in rooms. Each is a file, so that a reload or a restart returns to its room. */
import * as v from "valibot";
import { ID_SHAPE } from "../../core/save.ts";
import type { Role } from "../../online/seats.ts";
import { DIGEST, NAME, PLAYER, SECRET, WINS } from "../../online/shapes.ts";
import { GAME_IDS } from "../games.ts";
import type { Storage } from "../ports.ts";
import { readEntry } from "./entries.ts";
import { makeRecordText, parseRecord } from "./records.ts";
import { peekStorage, type Store } from "./store.ts";

const FOLDER = "online";
const SEATS_KEPT = 20;
/** A room with no unfinished game is listed for this long after it was last used. */
const RECENT_MS = 24 * 3_600_000;

export const SEAT_SHAPE = v.object({
  format: v.number(),
  role: v.picklist(["host", "guest"]),
  room: DIGEST,
  secret: SECRET,
  /** In a terminal: the relay that the link or `--relay` named. */
  relay: v.optional(v.string()),
  /** The game that the room's link names, if the room has gone on to another. */
  linkGame: v.optional(v.picklist(GAME_IDS)),
  isClosed: v.optional(v.boolean()),
  /** For a host who has closed the room: whether the relay has yet to confirm it. */
  isClosing: v.optional(v.boolean()),
  /** The other player's name, once there is another player. */
  friend: v.optional(NAME),
  wins: v.optional(WINS),

  /** The game in play, and which of its players sits here. Its entry may not be in the store yet. */
  game: v.picklist(GAME_IDS),
  player: PLAYER,
  entry: v.optional(ID_SHAPE),
  /** For a host: that game's mode and pack, if they aren't the usual, and its first stage. */
  mode: v.optional(v.string()),
  pack: v.optional(v.string()),
  stage: v.optional(v.number()),

  /** For a host: the link that was shown, and which of a terminal's own addresses it should have. */
  link: v.optional(v.string()),
  address: v.optional(v.string()),
  /** For a host: the digest of whoever has the other seat. */
  guest: v.optional(DIGEST),
  /** For a host who keeps newcomers out: the watchers who were there before. */
  admitted: v.optional(v.array(DIGEST)),
  /** For a host: the id of the latest game that is counted in `wins`. */
  counted: v.optional(v.string()),

  /** For anyone else: whether they have the seat or have asked for it. Format 2 didn't say. */
  hasJoined: v.optional(v.boolean()),
  /** When it was last written. The oldest seats are removed. */
  time: v.number(),
});

export type Seat = Omit<v.InferOutput<typeof SEAT_SHAPE>, "format">;

function nameOf({ room, role }: Pick<Seat, "room" | "role">): string {
  return `${FOLDER}/${room}-${role}.json`;
}

/** Undefined if the seat's file is missing or can't be read. */
export function findSeat(storage: Storage, room: string, role: Role): Seat | undefined {
  return parseRecord(peekStorage(storage, nameOf({ room, role })), SEAT_SHAPE);
}

/** The latest first. */
export function listSeats(storage: Storage): Seat[] {
  return storage.list(FOLDER)
    .flatMap((name) => parseRecord(peekStorage(storage, name), SEAT_SHAPE) ?? [])
    .sort((a, b) => b.time - a.time);
}

/** Throws if storage fails. */
export function writeSeat(storage: Storage, seat: Seat): void {
  const others = listSeats(storage).filter((it) => nameOf(it) !== nameOf(seat));
  storage.write(nameOf(seat), makeRecordText(seat));
  for (const old of others.slice(SEATS_KEPT - 1)) storage.remove(nameOf(old));
}

/** Whether the player has a place in the room, and is more than a watcher of it. */
export function isPlayersRoom({ role, isClosed, hasJoined, entry }: Seat): boolean {
  return !isClosed && (role === "host" || (hasJoined ?? entry !== undefined));
}

/** The rooms to go back to, the latest first. */
export function waitingRooms(store: Store): Seat[] {
  const isUnfinished = ({ game, entry = "" }: Seat) =>
    readEntry(store, game, entry)?.finished === false;
  return listSeats(store.ports.storage).filter((seat) =>
    isPlayersRoom(seat) && (store.ports.time() - seat.time < RECENT_MS || isUnfinished(seat))
  );
}
