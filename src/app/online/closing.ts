/**
 * A host may close a room while the relay can't be reached, and the people in it would then wait
 * for ever. So the next room that the host opens tells the relay, until the relay confirms it.
 */
import { connect, type Connection, isFinal } from "../../online/connection.ts";
import { socketAddress } from "../../online/link.ts";
import { makeCard } from "../../online/people.ts";
import { WIRE_VERSION } from "../../online/wire.ts";
import { listSeats, type Seat } from "../files/seats.ts";
import { soonest } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { seatKeeper } from "./seats.ts";

function closeAtRelay(shell: Shell, seat: Seat, relay: string): Connection {
  const { network, time } = shell.ports;
  const { room, secret } = seat;
  const connection = connect({
    openSocket: () => network.openSocket(socketAddress({ room, relay })),
    time,
    claim: () => ({ version: WIRE_VERSION, secret, card: makeCard({ name: "" }), isClosed: true }),
    isReplaced: () => false,
    onReport() {
      if (isFinal(connection.failure)) seatKeeper(shell, seat).keep({ isClosing: undefined });
    },
    onPartnersText() {},
    onBroadcast() {},
  });
  return connection;
}

/** Closes the host's earlier rooms on the same relay as `open`, whose address is `relay`. */
export function finishClosing(
  shell: Shell,
  open: Seat,
  relay: string,
): Pick<Connection, "update" | "close"> {
  const connections = listSeats(shell.ports.storage)
    .filter((seat) => seat.isClosing && seat.relay === open.relay)
    .map((seat) => closeAtRelay(shell, seat, relay));
  return {
    update: () => soonest(...connections.map((it) => it.update())),
    close: () => connections.forEach((it) => it.close()),
  };
}
