/** New seats, and keeping a seat in storage while its room is open. */
import { digestOf, newSecret } from "../../online/seats.ts";
import { findSeat, type Seat, writeSeat } from "../files/seats.ts";
import type { GameId } from "../games.ts";
import { tryStoring } from "../notices.ts";
import type { Ports } from "../ports.ts";
import type { Shell } from "../shell.ts";

/** The game that a host picks: a stored one, or how a new one begins. */
export type Plan = Pick<Seat, "game" | "player" | "entry" | "mode" | "pack" | "stage">;

/** Every key is there, so that it replaces the whole of another plan. */
export function planOf({ game, player, entry, mode, pack, stage }: Plan): Plan {
  return { game, player, entry, mode, pack, stage };
}

/** A seat in a new room. */
export function newHostSeat(
  { seed, time }: Ports,
  plan: Plan,
  { relay, address }: Pick<Seat, "relay" | "address"> = {},
): Seat {
  const secret = newSecret(seed);
  const room = digestOf(secret);
  return { role: "host", room, secret, relay, address, ...planOf(plan), time: time() };
}

/** The player's earlier seat in that room, or else a new one. */
export function guestSeat(ports: Ports, game: GameId, room: string, relay?: string): Seat {
  const earlier = findSeat(ports.storage, room, "guest");
  if (earlier) return { ...earlier, relay };
  const secret = newSecret(ports.seed);
  return { role: "guest", room, secret, relay, game, player: 1, time: ports.time() };
}

/** The game in a room's link and address. It stays the same when the room goes on to another. */
export function linkGameOf({ linkGame, game }: Seat): GameId {
  return linkGame ?? game;
}

export interface SeatKeeper {
  /** Changes the seat, and stores it if it differs from what this window last stored. */
  keep(changes?: Partial<Seat>): void;
  /** Whether another window has stored the seat since this one read or wrote it. */
  isReplaced(): boolean;
}

export function seatKeeper(shell: Shell, seat: Seat): SeatKeeper {
  const { storage, time } = shell.ports;
  const read = () => JSON.stringify(findSeat(storage, seat.room, seat.role));
  let stored = read();
  let kept: string | undefined;
  const isReplaced = () => ![stored, undefined].includes(read());
  return {
    isReplaced,
    keep(changes = {}) {
      if (changes.game && changes.game !== seat.game) seat.linkGame = linkGameOf(seat);
      if (JSON.stringify(Object.assign(seat, changes)) === kept || isReplaced()) return;
      seat.time = time();
      kept = JSON.stringify(seat);
      tryStoring(shell, "your seat, so a restart would lose it", () => writeSeat(storage, seat));
      stored = read();
    },
  };
}
