/** An invitation's link: `SITE#/join/GAME/ROOM`, with `?relay=URL` if the site is not its own relay. */
import { DIGEST } from "./seats.ts";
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

function webAddress(text: string): URL | undefined {
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(text) ? text : `http://${text}`);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined unless it is a link. Chat programs wrap one in brackets, or end it with a full stop. */
export function parseLink(text: string): RoomLink | undefined {
  const url = webAddress(text.replace(/\s/g, "").replace(/^[<("']+|[>)"'.,!]+$/g, ""));
  const [, game, room = "", query] =
    url?.hash.match(/^#\/(?:join|host)\/([\w-]+)\/(\w+)[^?]*(\?.*)?$/i) ??
      [];
  const named = new URLSearchParams(query).get("relay");
  const relay = named === null ? url : webAddress(named);
  if (!relay || !DIGEST.test(room.toLowerCase())) return undefined;
  return { game: game.toLowerCase(), room: room.toLowerCase(), relay: new URL("./", relay).href };
}

export function socketAddress({ room, relay }: RoomLink): string {
  return `${relay.replace(/^http/, "ws")}${ROOMS_PATH}${room}`;
}

/** Whether an address leads nowhere but to the machine that opens it. */
export function isLocalUrl(address: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(address).hostname);
}
