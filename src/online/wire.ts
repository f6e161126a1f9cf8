/**
 * What a person and the relay say to each other, as text on a WebSocket at `rooms/ROOM`.
 *
 * A person's first message is a claim, and they send it again whenever it changes. The relay answers
 * with a report of who is in the room. Any other message is a heartbeat, or begins with a mark that
 * says whom the relay should pass it to.
 */
import * as v from "valibot";
import { DIGEST, SECRET } from "./shapes.ts";

/** Goes up when a player and a relay of different versions could no longer follow each other. */
export const WIRE_VERSION = 2;

export const ROOMS_PATH = "rooms/";
/** The relay echoes it. */
export const HEARTBEAT = "";
/** The relay asks for a heartbeat. A hidden tab may get no timers, but it can still answer. */
export const PROBE = "?";
/** Marks a message from the host to the guest, or from the guest to the host. */
export const TO_PARTNER = ">";
/** Marks a message from the host to everyone else but the guest. */
export const TO_WATCHERS = "*";

/** How many may watch in one room. */
export const MAX_WATCHERS = 8;

/** The most that a player may send. The relay drops one who sends more. */
export const SEND_LIMITS = {
  messageBytes: 64 * 1024,
  messagesPerSecond: 120,
  bytesPerSecond: 512 * 1024,
};

/** What a person tells the room about themselves. The relay passes it on unread. */
const CARD = v.pipe(v.string(), v.maxLength(1000));

const CLAIM = v.object({
  version: v.literal(WIRE_VERSION),
  secret: SECRET,
  card: v.optional(CARD, ""),
  /** Whoever has the guest's seat. This key and those after it count only in the host's claim. */
  guest: v.optional(DIGEST),
  /** Present only if the room is locked. It lists who may still come back, besides the guest. */
  admitted: v.optional(v.pipe(v.array(DIGEST), v.maxLength(2 * MAX_WATCHERS))),
  /** Sends everyone away for good. */
  isClosed: v.optional(v.boolean()),
});

export type Claim = v.InferOutput<typeof CLAIM>;

const REPORT = v.object({
  /** Whoever has the seat, whether or not they are here. */
  guest: v.optional(DIGEST),
  /** In order of arrival. `socket` is a number that changes when that person connects again. */
  people: v.array(v.object({ digest: DIGEST, socket: v.number(), card: CARD })),
});

/** Sent to everyone in a room whenever someone comes, goes or changes their claim. */
export type Report = v.InferOutput<typeof REPORT>;

/** Why the relay closes a socket, as the close frame's code. */
export const REFUSALS = {
  /** The claim is of another version, or is no claim. */
  version: 4000,
  /** No host has opened the room, or it has been empty for too long. */
  noRoom: 4001,
  /** The room has all the watchers that it may. */
  full: 4002,
  /** The same secret has come on a newer socket. */
  replaced: 4003,
  /** The relay is at its limit of rooms or sockets, in all or for this address. */
  busy: 4004,
  /** The socket went past a limit on size, rate, unsent bytes or idle time. */
  limit: 4005,
  /** The host keeps newcomers out. */
  locked: 4006,
  /** The host has closed the room for good. */
  closed: 4007,
} as const;

export type Refusal = keyof typeof REFUSALS;

/** Undefined unless the text is JSON of that shape. */
export function parseAs<T>(shape: v.GenericSchema<unknown, T>, text: string): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), text);
  return result.success ? result.output : undefined;
}

export function parseClaim(text: string): Claim | undefined {
  return parseAs(CLAIM, text);
}

export function parseReport(text: string): Report | undefined {
  return parseAs(REPORT, text);
}
