/** Network addresses: their kinds, and which of this machine's to give a friend. */

export const LOOPBACK = "127.0.0.1";

/** Where a server listens. With no port, it takes 8000 or the next free one. */
export interface ListenAddress {
  address: string;
  port?: number;
}

/** Interfaces that lead to containers, virtual machines or a VPN, and not to the local network. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|lx[cd]|cni|podman|u?tun|tap|wg|ppp|zt)|virtual|vmware|vpn|tailscale|zerotier/i;

/** A socket that listens on `::` gives an IPv4 peer as `::ffff:192.0.2.7`. */
function unmapped(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}

export function isLoopback(address: string): boolean {
  return /^(127\.|::1$)/.test(unmapped(address));
}

export function isPrivate(address: string): boolean {
  return /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|f[cd]\w\w:)/i.test(unmapped(address));
}

/** Whether listening on this address is listening on all of the machine's. */
export function isWildcard(address: string): boolean {
  return /^[0.:]+$/.test(address);
}

type Interface = Pick<Deno.NetworkInterfaceInfo, "name" | "family" | "address">;

/** The lower, the likelier that a friend on the same network can reach it. */
function rankOf({ name, address }: Interface): number {
  if (address.startsWith("169.254.")) return 3;
  if (VIRTUAL_INTERFACE.test(name)) return 2;
  return isPrivate(address) ? 0 : 1;
}

/** This machine's IPv4 addresses that a friend might reach, the likeliest first. */
export function lanAddresses(interfaces: Interface[] = Deno.networkInterfaces()): Interface[] {
  // WSL 2 gives the loopback interface a private address too.
  return interfaces
    .filter(({ name, family, address }) =>
      family === "IPv4" && name !== "lo" && !isLoopback(address)
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
}

export function lanAddress(interfaces?: Interface[]): string | undefined {
  return lanAddresses(interfaces)[0]?.address;
}

/** Where a server that listens on this address is opened. A wildcard stands for the LAN address. */
export function listeningUrl(address: string, port: number, findLan = lanAddress): string {
  const host = isWildcard(address) ? findLan() ?? LOOPBACK : address;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** Splits `ADDRESS`, `ADDRESS:PORT`, `[IPV6]` or `[IPV6]:PORT`. The address may be a name. */
export function splitAddress(text: string): { address: string; port?: number } {
  const [, address = text, port] = text.match(/^\[(.*)\](?::(\d+))?$/) ??
    text.match(/^([^:]*):(\d+)$/) ?? [];
  return { address, port: port === undefined ? undefined : Number(port) };
}
