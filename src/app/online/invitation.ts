/** A host's link, as a menu shows it and hands it on. */
import { encode } from "uqr";
import { PALETTE } from "../../../assets/palette.ts";
import { cycle } from "../../core/grid.ts";
import { isLocalUrl, makeLink } from "../../online/link.ts";
import type { Seat } from "../files/seats.ts";
import { say } from "../notices.ts";
import type { Ports, RelayAddress } from "../ports.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Invitation } from "../view.ts";
import { linkGameOf } from "./seats.ts";

/**
 * The blank margin round a QR code. It is half of what the standard asks for, so that the code fits
 * in 24 rows.
 */
const QUIET_ZONE = 2;

export function linkFor(seat: Seat, { friendsUrl, site }: RelayAddress): string {
  return makeLink({ game: linkGameOf(seat), room: seat.room, relay: friendsUrl }, site);
}

export function invitationTo(link: string): Invitation {
  const { data } = encode(link, { border: QUIET_ZONE });
  return { link, code: data.map((row) => row.map((isDark) => isDark ? PALETTE.K : PALETTE.W)) };
}

/** The server that this machine runs for a room, if the room has no other relay. */
export function ownServerOf({ ports }: Shell, { relay }: Pick<Seat, "relay">) {
  return relay ? undefined : ports.network.server;
}

export function invitationLines(shell: Shell, seat: Seat): string[] {
  const warning = isLocalUrl(seat.link!)
    ? "This address works on this machine only."
    : ownServerOf(shell, seat)?.warning?.();
  return [
    'Your friend opens the link in a browser, or gives it to "tricade join".',
    ...warning ? [warning] : [],
  ];
}

/** Absent unless this machine serves the room, and has several addresses to serve it at. */
export function addressItem(
  shell: Shell,
  seat: Pick<Seat, "relay" | "address">,
  choose: (address: string) => void,
): Item | false {
  const all = ownServerOf(shell, seat)?.addresses() ?? [];
  const chosen = all.find(({ address }) => address === seat.address) ?? all[0];
  return all.length > 1 && {
    label: "Address",
    value: chosen.address,
    detail: `On ${chosen.name}. Pick the network that your friend is on.`,
    adjustable: true,
    run: (by) => choose(cycle(all, chosen, by).address),
  };
}

/** A terminal doesn't say whether it has copied. */
async function copy({ browser, terminal }: Ports, link: string): Promise<string> {
  if (browser) {
    const { copied } = await browser.copyLink(link);
    return copied ? "Link copied." : "The browser wouldn't copy it. Select the link instead.";
  }
  terminal!.copy(link);
  return "The terminal was asked to copy it. If it hasn't, hold Shift and select the link.";
}

export function copyItem({ ports, notices }: Shell, { link }: Invitation): Item {
  const run = () => copy(ports, link).then((words) => say(notices, words)).then(ports.wake);
  return { id: "copy", label: "Copy the link", keys: ["c"], run };
}
