/** The ways in to online play. Nothing in this folder loads until one of them is taken. */
import { findLink, type Link } from "../../core/address.ts";
import { parseLink } from "../../online/link.ts";
import { DIGEST, type Role } from "../../online/seats.ts";
import type { Entry } from "../files/entries.ts";
import { type GameId, GAMES, isGameId } from "../games.ts";
import { askText } from "../menus/dialogs.ts";
import { type JobRunner, notLoaded, openOverGameMenu } from "../menus/loading.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { inviteMenu, rejoinMenu } from "./invite.ts";
import { lobbyScreen } from "./lobby.ts";
import type { OnlineGame } from "./room.ts";
import { findSeat, guestSeat, listSeats, newHostSeat, type Plan } from "./seats.ts";

const MODULES: Partial<Record<GameId, () => Promise<{ online: OnlineGame<unknown> }>>> = {
  "battle-city": () => import("./battle_city/mod.ts"),
  castle: () => import("./castle/mod.ts"),
};

const MAX_LINK_LENGTH = 2000;
const NOT_A_LINK =
  "That isn't a whole invitation. Its link has #/join/, the game, and 24 letters " +
  "and digits. Ask your friend to send it again.";

async function loadOnlineGame(game: GameId): Promise<OnlineGame<unknown>> {
  const load = MODULES[game];
  if (!load) throw new Error(`${GAMES[game].title} is for one player`);
  return (await load().catch(notLoaded)).online;
}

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

/** A host's address joins as a guest anywhere but where it was made, since people send it on. */
export async function roomScreen(
  shell: Shell,
  { game, room, role, relay }: RoomName,
  runJob: JobRunner,
): Promise<Screen> {
  const { ports } = shell;
  if (!DIGEST.test(room)) throw new Error(NOT_A_LINK);
  const hosts = role === "host" ? findSeat(ports, room, "host") : undefined;
  const seat = hosts ?? guestSeat(ports, game, room, relay);
  return lobbyScreen(shell, await loadOnlineGame(seat.game), seat, runJob);
}

/** The game that a host asks for. */
type Wanted = Pick<Plan, "game" | "mode" | "pack" | "stage">;

/** Opens a room for a new game, with nothing asked first. */
export async function newRoomScreen(
  shell: Shell,
  wanted: Wanted,
  runJob: JobRunner,
): Promise<Screen> {
  const online = await loadOnlineGame(wanted.game);
  const plan: Plan = { ...wanted, player: 0 };
  await online.choices(shell, plan);
  return lobbyScreen(shell, online, newHostSeat(shell.ports, plan), runJob);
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

export async function inviteScreen(
  shell: Shell,
  wanted: Wanted,
): Promise<Screen> {
  return inviteMenu(
    shell,
    await loadOnlineGame(wanted.game),
    { ...wanted, player: 0 },
    joinItem(shell),
  );
}

/** Undefined unless the first of the entries was played online. */
export async function rejoinScreen(shell: Shell, entries: Entry[]): Promise<Screen | undefined> {
  const [{ game, id }] = entries;
  const seat = listSeats(shell.ports).find((it) => it.game === game && it.entry === id);
  return seat && rejoinMenu(shell, await loadOnlineGame(game), seat, entries);
}
