/** The relay's limits, and what it measures a client by. docs/relay.md has them as a table. */
import { SEND_LIMITS } from "./wire.ts";

export const RELAY_LIMITS = {
  ...SEND_LIMITS,
  /** A client may send this many seconds' worth at once, as it does when a stalled link clears. */
  burstSeconds: 10,
  /** A changed claim is reported to the whole room, so it counts as this many messages. */
  messagesPerClaim: 20,
  /** What may wait to be written to one socket. */
  unsentBytes: 4 * 1024 * 1024,
  /** The same for all sockets together. Past it, those that are furthest behind are dropped. */
  unsentBytesInAll: 64 * 1024 * 1024,
  rooms: 1000,
  sockets: 2500,
  /** Enough for a class or an office behind one router. */
  roomsPerAddress: 32,
  socketsPerAddress: 64,
  claimMs: 10_000,
  /** A client that has been silent for this long is asked for a heartbeat. */
  probeMs: 40_000,
  idleMs: 150_000,
  /**
   * How long an empty room is kept. It is long because a host on a phone leaves the browser, and so
   * the room, to send the link.
   */
  emptyRoomMs: 3_600_000,
};

export type RelayLimits = typeof RELAY_LIMITS;

/** A token bucket that starts full. Calling it takes `amount`, and says whether there was that much. */
export type TokenBucket = (amount: number, now: number) => boolean;

export function tokenBucket(perSecond: number, burstSeconds: number, start: number): TokenBucket {
  const capacity = perSecond * burstSeconds;
  let tokens = capacity;
  let filledAt = start;
  return (amount, now) => {
    tokens = Math.min(capacity, tokens + Math.max(0, now - filledAt) * perSecond / 1000);
    filledAt = now;
    if (amount > tokens) return false;
    tokens -= amount;
    return true;
  };
}

/** What an address is counted under. One subscriber has a whole IPv6 /64, so that counts as one. */
export function subnetOf(address: string): string {
  const ipv4 = address.match(/^(?:::ffff:)?([\d.]+)$/i)?.[1];
  if (ipv4 || !address.includes(":")) return ipv4 ?? address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  const prefix = [...head, ...zeros, ...tail].slice(0, 4);
  return `${prefix.map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}
