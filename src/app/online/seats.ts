/** The player's seats in rooms. Each is a file, so that a reload or a restart returns to its room. */
import * as v from "valibot";
import { ID_SHAPE } from "../../core/save.ts";
import { DIGEST, digestOf, newSecret, type Role, SECRET } from "../../online/seats.ts";
import { readEntry } from "../files/entries.ts";
import { makeRecordText, parseRecord } from "../files/records.ts";
import { SEATS_FOLDER } from "../files/seats_folder.ts";
import { peekStorage } from "../files/store.ts";
import { GAME_IDS, type GameId } from "../games.ts";
import { tryStoring } from "../notices.ts";
import type { Ports } from "../ports.ts";
import type { Shell } from "../shell.ts";

const SEATS_KEPT = 20;
const RECENT_MS = 6 * 3_600_000;

export const SEAT_SHAPE = v.object({
  format: v.number(),
  game: v.picklist(GAME_IDS),
  role: v.picklist(["host", "guest"]),
  room: v.pipe(v.string(), v.regex(DIGEST)),
  secret: v.pipe(v.string(), v.regex(SECRET)),
  player: v.picklist([0, 1]),
  /** In a terminal: the relay that the link or `--relay` named. */
  relay: v.optional(v.string()),
  /** For a host: the link that was shown. */
  link: v.optional(v.string()),
  /** For a host: the digest of the guest, once one has come. */
  guest: v.optional(v.pipe(v.string(), v.regex(DIGEST))),
  /** The id of the game in play. It may not be in the store yet. */
  entry: v.optional(ID_SHAPE),
  /** For a host: that game's mode and pack, if they aren't the usual, and its first stage. */
  mode: v.optional(v.string()),
  pack: v.optional(v.string()),
  stage: v.optional(v.number()),
  /** When it was last written. The oldest seats are removed. */
  time: v.number(),
});

export type Seat = Omit<v.InferOutput<typeof SEAT_SHAPE>, "format" | "time">;

/** What a host decides before inviting anyone. */
export type Plan = Pick<Seat, "game" | "player" | "entry" | "mode" | "pack" | "stage" | "relay">;

function nameOf({ room, role }: Pick<Seat, "room" | "role">): string {
  return `${SEATS_FOLDER}/${room}-${role}.json`;
}

/** A file that can't be read is no seat. */
function readSeat({ storage }: Ports, name: string): { seat: Seat; time: number } | undefined {
  const record = parseRecord(peekStorage(storage, name), SEAT_SHAPE);
  if (!record) return undefined;
  const { format: _format, time, ...seat } = record;
  return { seat, time };
}

/** The latest first. */
function readSeats(ports: Ports): { seat: Seat; time: number }[] {
  return ports.storage.list(SEATS_FOLDER).flatMap((name) => readSeat(ports, name) ?? [])
    .sort((a, b) => b.time - a.time);
}

export function listSeats(ports: Ports): Seat[] {
  return readSeats(ports).map(({ seat }) => seat);
}

/** The latest room of a game that a friend may be waiting in, or whose game is unfinished. */
export function latestSeat(shell: Shell, game: GameId, besides?: Seat): Seat | undefined {
  const isUnfinished = ({ entry }: Seat) =>
    entry && readEntry(shell, game, entry)?.finished === false;
  return readSeats(shell.ports).find(({ seat, time }) =>
    seat.game === game && seat.room !== besides?.room && haveMet(seat) &&
    (shell.ports.time() - time < RECENT_MS || isUnfinished(seat))
  )?.seat;
}

export function haveMet({ role, guest, entry }: Seat): boolean {
  return Boolean(role === "host" ? guest : entry);
}

export function findSeat(ports: Ports, room: string, role: Role): Seat | undefined {
  return readSeat(ports, nameOf({ room, role }))?.seat;
}

export function storeSeat(shell: Shell, seat: Seat): void {
  const { storage, time } = shell.ports;
  tryStoring(shell, "your seat, so a restart would lose it", () => {
    const others = listSeats(shell.ports).filter((it) => nameOf(it) !== nameOf(seat));
    storage.write(nameOf(seat), makeRecordText({ ...seat, time: time() }));
    for (const old of others.slice(SEATS_KEPT - 1)) storage.remove(nameOf(old));
  });
}

/** A seat in a new room. */
export function newHostSeat({ seed }: Ports, plan: Plan): Seat {
  const { game, player, entry, mode, pack, stage, relay } = plan;
  const secret = newSecret(seed);
  return {
    game,
    role: "host",
    room: digestOf(secret),
    secret,
    player,
    entry,
    mode,
    pack,
    stage,
    relay,
  };
}

/** The player's earlier seat in that room, or else a new one. */
export function guestSeat(ports: Ports, game: GameId, room: string, relay?: string): Seat {
  const fresh: Seat = { game, role: "guest", room, secret: newSecret(ports.seed), player: 1 };
  return { ...fresh, ...findSeat(ports, room, "guest"), game, relay };
}
