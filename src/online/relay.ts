/**
 * The relay's rooms: who gets in, what is forwarded, and who is dropped. It knows no game's
 * rules and has no socket or clock, so the server and a simulated network run the same code.
 */
import { utf8ToBytes } from "@noble/hashes/utils.js";
import {
  RELAY_LIMITS,
  type RelayLimits,
  subnetOf,
  type TokenBucket,
  tokenBucket,
} from "./relay_limits.ts";
import { digestOf } from "./seats.ts";
import {
  type Claim,
  HEARTBEAT,
  MAX_WATCHERS,
  parseClaim,
  PROBE,
  type Refusal,
  REFUSALS,
  type Report,
  TO_PARTNER,
  TO_WATCHERS,
} from "./wire.ts";

/** A person's socket, as the relay sees it. */
export interface Client {
  room: string;
  /** The person's IP address. */
  address: string;
  send(text: string): void;
  close(code: number): void;
  unsentBytes(): number;
}

/** Takes a client's events. Any that come after the relay has closed the client are ignored. */
export interface ClientEvents {
  message(text: string, now: number): void;
  closed(now: number): void;
}

/** Every `now` is in milliseconds, on one clock. */
export interface Relay {
  accept(client: Client, now: number): ClientEvents;
  /** Enforces the limits on time. Call it about once a second. */
  sweep(now: number): void;
}

/** What the relay keeps about a client. */
interface Peer {
  client: Client;
  subnet: string;
  takeMessages: TokenBucket;
  takeBytes: TokenBucket;
  /** No other socket of this relay has the same number. */
  socket: number;
  heardAt: number;
  probedAt: number;
  /** Absent until the client has been let in. */
  place?: { room: Room; digest: string; card: string };
}

interface Room {
  name: string;
  /** The subnet that opened the room, and that it counts against. */
  subnet: string;
  /** What the host last said about who may come in. It holds while the host is away. */
  door: Pick<Claim, "guest" | "admitted" | "isClosed">;
  /** Everyone here, by digest. The host's digest is the room's name. */
  present: Map<string, Peer>;
  /** When someone last left. */
  leftAt: number;
}

interface State {
  limits: RelayLimits;
  peers: Set<Peer>;
  rooms: Map<string, Room>;
  socketsSeen: number;
}

function isEmpty({ present }: Room): boolean {
  return present.size === 0;
}

function watchersIn({ name, door, present }: Room): Peer[] {
  return [...present].filter(([digest]) => digest !== name && digest !== door.guest)
    .map(([, peer]) => peer);
}

/** Takes a peer out and tells nobody else. With no `refusal`, the client has closed already. */
function remove(state: State, peer: Peer | undefined, now: number, refusal?: Refusal): void {
  if (!peer || !state.peers.delete(peer)) return;
  if (peer.place) {
    peer.place.room.present.delete(peer.place.digest);
    peer.place.room.leftAt = now;
  }
  if (refusal) peer.client.close(REFUSALS[refusal]);
}

/** Takes a peer out and tells its room. */
function drop(state: State, peer: Peer, now: number, refusal?: Refusal): void {
  if (!state.peers.has(peer)) return;
  remove(state, peer, now, refusal);
  if (peer.place) report(state, peer.place.room, now);
}

/**
 * Sends text to a peer. If too much is already waiting for that peer, the peer is dropped. The
 * sender is never dropped for a slow reader.
 */
function send(state: State, peer: Peer | undefined, text: string, now: number): void {
  if (!peer || !state.peers.has(peer)) return;
  if (peer.client.unsentBytes() > state.limits.unsentBytes) drop(state, peer, now, "limit");
  else peer.client.send(text);
}

function reportOn({ door, present }: Room): Report {
  const people = [...present].map(([digest, { socket, place }]) => (
    { digest, socket, card: place!.card }
  ));
  return { guest: door.guest, people };
}

/**
 * Tells everyone in the room who is there. The report is made again for each peer, since sending it
 * may drop a slow reader from the room.
 */
function report(state: State, room: Room, now: number): void {
  for (const peer of room.present.values()) send(state, peer, JSON.stringify(reportOn(room)), now);
}

/** Forgets whichever of these rooms has been empty for longest. False if none is empty. */
function forgetEmptyRoom(state: State, rooms: Room[]): boolean {
  const [oldest] = rooms.filter(isEmpty).sort((a, b) => a.leftAt - b.leftAt);
  return oldest !== undefined && state.rooms.delete(oldest.name);
}

/**
 * Opens a room. At a limit, the room that has been empty for longest is dropped first. If the limit
 * is the address's own, only its own rooms are dropped.
 */
function openRoom(state: State, { client, subnet }: Peer, now: number): Room | undefined {
  const { rooms, limits } = state;
  const own = [...rooms.values()].filter((room) => room.subnet === subnet);
  if (own.length >= limits.roomsPerAddress && !forgetEmptyRoom(state, own)) return undefined;
  if (rooms.size >= limits.rooms && !forgetEmptyRoom(state, [...rooms.values()])) return undefined;
  const room = { name: client.room, subnet, door: {}, present: new Map(), leftAt: now };
  rooms.set(room.name, room);
  return room;
}

/** Why someone may not come in, if they may not. */
function refusalAt(room: Room, digest: string): Refusal | undefined {
  const { guest, admitted, isClosed } = room.door;
  if (isClosed) return "closed";
  if (digest === room.name || digest === guest || room.present.has(digest)) return undefined;
  if (admitted && !admitted.includes(digest)) return "locked";
  return watchersIn(room).length < MAX_WATCHERS ? undefined : "full";
}

/**
 * Lets the peer in on its first claim, and applies any later claim. Returns the reason if the claim
 * is refused.
 */
function takeClaim(state: State, peer: Peer, text: string, now: number): Refusal | undefined {
  const claim = parseClaim(text);
  if (!claim) return "version";
  const { secret, card, guest, admitted, isClosed } = claim;
  const digest = digestOf(secret);
  if (peer.place && peer.place.digest !== digest) return "version";
  const isHost = digest === peer.client.room;
  const room = state.rooms.get(peer.client.room) ?? (isHost && openRoom(state, peer, now));
  if (!room) return isHost ? "busy" : "noRoom";

  if (isHost) room.door = { guest, admitted, isClosed };
  if (room.door.isClosed) room.present.forEach((it) => remove(state, it, now, "closed"));
  const refusal = refusalAt(room, digest);
  if (refusal) return refusal;

  if (!peer.place) remove(state, room.present.get(digest), now, "replaced");
  room.present.set(digest, peer);
  peer.place = { room, digest, card };
  report(state, room, now);
}

/** Only the host and the guest can reach anyone. */
function recipientsOf({ room, digest }: NonNullable<Peer["place"]>, mark: string) {
  const { name, door: { guest = "" }, present } = room;
  if (mark === TO_WATCHERS) return digest === name ? watchersIn(room) : [];
  if (digest === name) return [present.get(guest)];
  return digest === guest ? [present.get(name)] : [];
}

function receive(state: State, peer: Peer, text: string, now: number): void {
  if (!state.peers.has(peer)) return;
  peer.heardAt = now;
  const { limits } = state;
  const isMarked = text[0] === TO_PARTNER || text[0] === TO_WATCHERS;
  const messages = !peer.place || isMarked || text === HEARTBEAT ? 1 : limits.messagesPerClaim;
  const bytes = utf8ToBytes(text).length;
  const isAllowed = bytes <= limits.messageBytes &&
    peer.takeMessages(messages, now) && peer.takeBytes(bytes, now);

  if (!isAllowed) {
    drop(state, peer, now, "limit");
  } else if (peer.place && isMarked) {
    for (const other of recipientsOf(peer.place, text[0])) send(state, other, text, now);
  } else if (peer.place && text === HEARTBEAT) {
    send(state, peer, HEARTBEAT, now);
  } else {
    const refusal = takeClaim(state, peer, text, now);
    if (refusal) drop(state, peer, now, refusal);
  }
}

function accept(state: State, client: Client, now: number): ClientEvents {
  const { peers, limits } = state;
  const peer: Peer = {
    client,
    subnet: subnetOf(client.address),
    takeMessages: tokenBucket(limits.messagesPerSecond, limits.burstSeconds, now),
    takeBytes: tokenBucket(limits.bytesPerSecond, limits.burstSeconds, now),
    socket: ++state.socketsSeen,
    heardAt: now,
    probedAt: now,
  };
  const own = [...peers].filter(({ subnet }) => subnet === peer.subnet);
  if (peers.size < limits.sockets && own.length < limits.socketsPerAddress) peers.add(peer);
  else client.close(REFUSALS.busy);
  return {
    message: (text, now) => receive(state, peer, text, now),
    closed: (now) => drop(state, peer, now),
  };
}

/** Keeps many slow readers, each within its own limit, from using up the relay's memory. */
function dropFurthestBehind(state: State, now: number): void {
  const backlogs = [...state.peers]
    .map((peer) => ({ peer, bytes: peer.client.unsentBytes() }))
    .sort((a, b) => a.bytes - b.bytes);
  let total = 0;
  for (const { peer, bytes } of backlogs) {
    total += bytes;
    if (total > state.limits.unsentBytesInAll) drop(state, peer, now, "limit");
  }
}

function sweep(state: State, now: number): void {
  const { peers, rooms, limits } = state;
  for (const peer of peers) {
    const patienceMs = peer.place ? limits.idleMs : limits.claimMs;
    if (now - peer.heardAt > patienceMs) drop(state, peer, now, "limit");
    if (now - Math.max(peer.heardAt, peer.probedAt) > limits.probeMs) {
      peer.probedAt = now;
      send(state, peer, PROBE, now);
    }
  }
  dropFurthestBehind(state, now);
  for (const room of rooms.values()) {
    if (isEmpty(room) && now - room.leftAt > limits.emptyRoomMs) rooms.delete(room.name);
  }
}

export function createRelay(limits: RelayLimits = RELAY_LIMITS): Relay {
  const state: State = { limits, peers: new Set(), rooms: new Map(), socketsSeen: 0 };
  return {
    accept: (client, now) => accept(state, client, now),
    sweep: (now) => sweep(state, now),
  };
}
