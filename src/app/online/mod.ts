/** The ways in to online play. Nothing in this folder loads until one of them is taken. */
import * as v from "valibot";
import { findLink, type Link } from "../../core/address.ts";
import { parseLink } from "../../online/link.ts";
import { digestOf, type Role } from "../../online/seats.ts";
import { DIGEST } from "../../online/shapes.ts";
import type { Entry } from "../files/entries.ts";
import { findSeat, type Seat } from "../files/seats.ts";
import { type GameId, GAMES, isGameId, ONLINE_GAMES } from "../games.ts";
import { askText } from "../menus/dialogs.ts";
import { type JobRunner, openOverGameMenu } from "../menus/loading.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { loadOnlineGames } from "./games.ts";
import { inviteMenu, listeningLines, ownRoomMenu, rejoinMenu, reread } from "./invite.ts";
import { lobbyScreen } from "./lobby.ts";
import { guestSeat, newHostSeat, type Plan } from "./seats.ts";

const MAX_LINK_LENGTH = 2000;
const NOT_A_LINK =
  "That isn't a whole invitation. Its link has #/join/, the game, and 24 letters " +
  "and digits. Ask your friend to send it again.";

/** A room, as an address or a link names it. */
export interface RoomName {
  game: GameId;
  room: string;
  role: Role;
  relay?: string;
}

/** Throws unless there is a link, and it is an invitation. */
export function readInvitation(found: Link | undefined): RoomName {
  const link = found && parseLink(found);
  if (!link || !isGameId(link.game)) throw new Error(NOT_A_LINK);
  return { ...link, game: link.game, role: "guest" };
}

/** A host's address is an invitation anywhere but where it was made, since people send it on. */
export async function roomScreen(
  shell: Shell,
  { game, room, role, relay }: RoomName,
  runJob: JobRunner,
): Promise<Screen> {
  if (!v.is(DIGEST, room)) throw new Error(NOT_A_LINK);
  if (!ONLINE_GAMES.includes(game)) throw new Error(`${GAMES[game].title} is for one player`);
  const own = findSeat(shell.ports.storage, room, "host");
  if (own && (role === "host" || own.isClosed)) return await lobbyScreen(shell, own, runJob);
  const visit = guestSeat(shell.ports, game, room, relay);
  // Two people may share a machine, and then this is the guest coming back.
  if (own && own.guest !== digestOf(visit.secret)) return ownRoomMenu(shell, own, visit);
  return await lobbyScreen(shell, visit, runJob);
}

/** A room from the home screen. A terminal that would listen says so first. */
export function returnScreen(
  shell: Shell,
  seat: Seat,
  runJob: JobRunner,
): Screen | Promise<Screen> {
  if (listeningLines(shell, seat).length > 0) return ownRoomMenu(shell, seat);
  return lobbyScreen(shell, reread(shell, seat), runJob);
}

/** The game that a host asks for. */
type Wanted = Omit<Plan, "player">;

/** Opens a room for a new game, with nothing asked first. */
export async function newRoomScreen(
  shell: Shell,
  wanted: Wanted,
  runJob: JobRunner,
): Promise<Screen> {
  const plan: Plan = { ...wanted, player: 0 };
  await (await loadOnlineGames()).get(wanted.game).choices(shell, plan);
  return lobbyScreen(shell, newHostSeat(shell.ports, plan), runJob);
}

/** A browser opens a link itself. */
function joinItem(shell: Shell): Item | undefined {
  const join = (text: string) =>
    openOverGameMenu(shell, (runJob) => roomScreen(shell, readInvitation(findLink(text)), runJob));
  const input = { label: "Link", text: "", length: MAX_LINK_LENGTH };
  return shell.ports.terminal && {
    label: "Join a friend's game",
    detail: "Paste the link that they sent.",
    run: () => askText(shell, "Join a friend's game", input, join),
  };
}

export function inviteScreen(shell: Shell, wanted: Wanted): Promise<Screen> {
  return inviteMenu(shell, { ...wanted, player: 0 }, joinItem(shell));
}

/** The first of the entries was played online. */
export function rejoinScreen(shell: Shell, entries: Entry[]): Screen {
  const invite = (plan: Plan) => openOverGameMenu(shell, () => inviteScreen(shell, plan));
  return rejoinMenu(shell, entries, invite);
}
