/** An invitation's link: `SITE#/join/GAME/ROOM`, with `?relay=URL` if the site is not its own relay. */
import * as v from "valibot";
import { type Link, parseRoute, webAddress } from "../core/address.ts";
import { DIGEST } from "./shapes.ts";
import { ROOMS_PATH } from "./wire.ts";

export interface RoomLink {
  game: string;
  room: string;
  /** The address of the server whose relay has the room. It ends in a slash. */
  relay: string;
}

export function makeLink({ game, room, relay }: RoomLink, site = relay): string {
  return `${site}#/join/${game}/${room}${site === relay ? "" : `?relay=${relay}`}`;
}

/**
 * Whether a link is meant as an invitation. A `#/host/` link counts, since hosts sometimes share
 * their own page's address in place of the `#/join/` link.
 */
export function isInvitation({ route }: Link): boolean {
  return ["join", "host"].includes(parseRoute(route).steps[0]);
}

/** Undefined unless the link is a whole invitation. */
export function parseLink(link: Link): RoomLink | undefined {
  const { steps: [, game, room = ""], query } = parseRoute(link.route);
  const named = query.get("relay");
  const relay = named === null ? link.site : webAddress(named);
  if (!isInvitation(link) || !v.is(DIGEST, room) || !relay) return undefined;
  return { game, room, relay: new URL("./", relay).href };
}

export function socketAddress({ room, relay }: Omit<RoomLink, "game">): string {
  return `${relay.replace(/^http/, "ws")}${ROOMS_PATH}${room}`;
}

/** Whether an address leads nowhere but to the machine that opens it. */
export function isLocalUrl(address: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(address).hostname);
}
