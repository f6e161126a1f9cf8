/** What a request's path and headers say, directly or through the proxy at `--url`. */
import { isIP } from "node:net";
import { isLoopback, isPrivate, splitAddress } from "./addresses.ts";

const HOST_HEADER = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

/**
 * Whether a Host header names this server. A page from elsewhere can point a name of its own at this
 * machine, and would then be let in. It can't do that with an IP address.
 */
export function isOwnHost(header: string, publicUrl?: string): boolean {
  if (!HOST_HEADER.test(header)) return false;
  const name = splitAddress(header).address.toLowerCase();
  return isIP(name) !== 0 || /^([\w-]+\.)*localhost$/.test(name) ||
    publicUrl !== undefined && name === new URL(publicUrl).hostname;
}

/** A request's path, with its dots resolved. Empty if it can't be read. */
export function pathOf(target = ""): string {
  return URL.parse(target.startsWith("/") ? `http://localhost${target}` : target)?.pathname ?? "";
}

/** What a path may name inside the site. Some proxies take the site's sub-path off, and some don't. */
export function namesOf(path: string, publicUrl?: string): string[] {
  const folders = new Set([publicUrl ? new URL(publicUrl).pathname : "/", "/"]);
  try {
    return [...folders].filter((folder) => path.startsWith(folder))
      .map((folder) => decodeURIComponent(path.slice(folder.length)));
  } catch {
    return [];
  }
}

/** Whether a peer is taken to be the proxy, whose word on a client's address is believed. */
export function isProxy(peer: string, publicUrl?: string): boolean {
  return publicUrl !== undefined && (isLoopback(peer) || isPrivate(peer));
}

/**
 * The header in which the proxy names a client. On Fly.io it is Fly's own header, since the last
 * hop of X-Forwarded-For there is the app itself. Anywhere else a client could forge Fly's header.
 */
export function clientHeaderIn(env: { has(name: string): boolean }): string {
  return env.has("FLY_APP_NAME") ? "fly-client-ip" : "x-forwarded-for";
}

/** The proxy adds the last hop of X-Forwarded-For. Any before it are the client's own words. */
export function clientAddress(peer: string, forwardedFor = "", publicUrl?: string): string {
  if (!isProxy(peer, publicUrl)) return peer;
  const { address } = splitAddress(forwardedFor.split(",").at(-1)!.trim());
  return isIP(address) ? address : peer;
}
