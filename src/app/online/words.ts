/** How a room stands, in words. */
import { type Failure, isFinal } from "../../online/connection.ts";
import type { Person } from "../../online/people.ts";
import type { Session } from "../../online/session.ts";
import { MAX_WATCHERS } from "../../online/wire.ts";
import type { Seat } from "../files/seats.ts";
import type { PlayView } from "../view.ts";
import { capital } from "../words.ts";
import type { Room, VisitorsRoom } from "./room.ts";

export const NO_RELAY =
  'Playing online takes a relay, and this site has none: run "tricade host", or build with --relay.';

/** Why a link may lead nowhere. Both the host and the friend are told. */
export const LIKELY_CAUSES = [
  "A link to the host's own machine works only on the same network, while the room is open there.",
  "A firewall, a VPN, a guest Wi-Fi or an iPhone's Private Relay may be in the way.",
];

const FAILURES: Record<Failure, string> = {
  version: "The relay has a different version of Tricade. Update whichever is older.",
  replaced: "Your seat has been opened in another window.",
  closed: "The host has closed this room. To go on, you need a new link.",
  unreachable: "The relay can't be reached.",
  busy: "The relay has no room for more people.",
  limit: "The relay dropped the link.",
  noRoom: "Nobody is hosting at this link now. The host may be away, or have made a new link.",
  full: `${MAX_WATCHERS} people are watching already, which is the most.`,
  locked: "The host is letting no newcomers in.",
};

/** The other player, in the middle of a sentence. */
export function friendOf({ friend }: Pick<Seat, "friend">): string {
  return friend || "your friend";
}

export function hostOf({ people: { host } }: Room): string {
  return host?.name || "the host";
}

export function asksToPlay({ name }: Person): string {
  return `${name || "A visitor"} asks to play`;
}

function partingOf(friend: string, { why, detail }: NonNullable<Session["parting"]>): string {
  if (why === "left") return `${capital(friend)} has left the room.`;
  if (why === "version") {
    return `${capital(friend)} has a different version of Tricade. Update or reload the older.`;
  }
  return detail
    ? `What ${friend}'s Tricade sent can't be used: ${detail}.`
    : `${capital(friend)}'s Tricade couldn't use what this one sent.`;
}

/** Whether nothing more will happen unless the player tries again. */
export function isStuck({ connection: { failure }, session: { parting } }: Room): boolean {
  return failure !== "closed" && (isFinal(failure) || parting?.why === "fault");
}

/** Why this device isn't in the room, if it isn't. */
export function failureMessage({ connection: { failure, report } }: Room): string | undefined {
  if (!failure) return report ? undefined : "Connecting…";
  return FAILURES[failure] + (isFinal(failure) ? "" : " Trying again…");
}

/** Why the two can't play at this moment, if they can't. */
export function connectionMessage(room: Room): string | undefined {
  const { seat, session, connection: { failure } } = room;
  const friend = friendOf(seat);
  // A host who leaves may also stop the relay. The player is then told that the host left, and not
  // that the link failed.
  if (session.parting && !isFinal(failure)) return partingOf(friend, session.parting);
  const failed = failureMessage(room);
  if (failed) return failed;
  if (seat.role === "host" && !seat.guest) {
    return seat.admitted
      ? "Newcomers are kept out. Choose The room to let them in."
      : "Waiting for your friend to join…";
  }
  if (!session.partner) return `Waiting for ${friend} to come back…`;
  if (session.isPartnerQuiet()) return `Waiting for ${friend}, who isn't answering…`;
  return session.isInStep ? undefined : "Bringing the game over…";
}

/** Why a visitor can't play or watch at this moment, or undefined if they can. */
export function visitorsMessage(room: VisitorsRoom): string | undefined {
  if (room.isSeated) return connectionMessage(room);
  const failed = failureMessage(room);
  if (failed) return failed;
  if (!room.people.host) {
    return room.isAsking
      ? "You have asked to play. Keep this open until the host is back."
      : "The host isn't here at the moment.";
  }
  if (room.isAsking) return `Waiting for ${hostOf(room)} to give you the seat…`;
  const fault = room.watchingFault();
  return fault && `The game can't be shown: ${fault}.`;
}

/** The games that this player has won in the room, and those that the friend has. */
function ownWins({ role, wins }: Seat): number[] | undefined {
  return role === "host" ? wins : wins?.toReversed();
}

/** The score of the games played in this room, once there is any. */
export function winsLines(seat: Seat): string[] {
  const wins = ownWins(seat);
  return wins ? [`In this room: you ${wins[0]}, ${friendOf(seat)} ${wins[1]}.`] : [];
}

/** The friend's device and the delay there and back, the score, and how many are watching. */
export function roomStats(room: Room): PlayView["stats"] {
  const { seat, session, connection, people: { watchers } } = room;
  const { partner } = session;
  const delay = partner?.delay === undefined ? "" : `${Math.round(partner.delay)} ms, `;
  // A device that is out of the room can't know whether the friend is in it.
  const absence = connection.report ? "away" : "no link";
  const state = !partner || session.isPartnerQuiet() ? absence : delay + partner.device;
  const stats: PlayView["stats"] = [[seat.friend || "Friend", state]];
  const wins = ownWins(seat);
  if (wins) stats.push(["Wins", wins.join("-")]);
  if (watchers.length > 0) stats.push(["Watching", `${watchers.length}`]);
  return stats;
}

/** Who else is in the room, in a sentence or two. */
export function companyOf({ people: { watchers }, connection }: Room, own?: string): string[] {
  const names = watchers.filter(({ digest }) => digest !== own).map((it) => it.name || "a visitor");
  if (names.length === 0) return [];
  return [`${connection.report?.guest ? "Watching" : "At the door"}: ${names.join(", ")}.`];
}

/** After a game or a stage, where each side stands on going on. */
export function agreementOf({ seat, session }: Room, wantsMore: boolean): string | undefined {
  if (wantsMore) return `Waiting for ${friendOf(seat)} to go on…`;
  const isReady = session.partner?.stance === "again";
  return isReady ? `${capital(friendOf(seat))} is ready to go on.` : undefined;
}
