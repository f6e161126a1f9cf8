/** The menus that lead to a room: inviting a friend, and going back to one. */
import type { Entry } from "../files/entries.ts";
import { findSeat, isPlayersRoom, listSeats, type Seat, waitingRooms } from "../files/seats.ts";
import { openOverGameMenu } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { describeRoom } from "../play/entry_words.ts";
import { storedGameScreen } from "../play/resume.ts";
import type { Item, Items, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { loadOnlineGames } from "./games.ts";
import { addressItem, ownServerOf } from "./invitation.ts";
import { lobbyScreen } from "./lobby.ts";
import { nameField } from "./name.ts";
import { planChoices } from "./plan_menu.ts";
import { linkGameOf, newHostSeat, type Plan, planOf } from "./seats.ts";
import { friendOf, NO_RELAY } from "./words.ts";

const READING_MS = 500;

/** What a terminal says before it listens. There are no lines if entering the room starts no server. */
export function listeningLines(shell: Shell, seat: Pick<Seat, "role" | "relay">): string[] {
  const server = seat.role === "host" && ownServerOf(shell, seat);
  if (!server) return [];
  const warning = server.warning?.();
  return [
    `This machine will listen on ${server.listen ?? "its network"}, and serve the game there ` +
    "until you leave. Only someone with the link can join.",
    ...warning ? [warning] : [],
  ];
}

/** If entering starts a server, a second Enter that was meant for the previous menu is ignored. */
function entering(shell: Shell): (seat: Seat) => void {
  const readBy = shell.now + READING_MS;
  return (seat) => {
    if (listeningLines(shell, seat).length > 0 && shell.now < readBy) return;
    openOverGameMenu(shell, (runJob) => lobbyScreen(shell, seat, runJob));
  };
}

/** Another window may have changed the seat since a menu read it. */
export function reread({ ports }: Shell, seat: Seat): Seat {
  return findSeat(ports.storage, seat.room, seat.role) ?? seat;
}

export async function inviteMenu(shell: Shell, wanted: Plan, joinItem?: Item): Promise<Screen> {
  const { ports } = shell;
  const choices = await planChoices(shell, (await loadOnlineGames()).get(wanted.game), wanted);
  const [earlier] = waitingRooms(shell);
  const enter = entering(shell);
  const name = nameField(shell);
  const place: Pick<Seat, "address"> = {};
  const canHost = Boolean(ports.network.relay ?? ports.network.server);
  const lines = ports.network.relay
    ? ["Your friend needs only a browser, and the link that you get next."]
    : listeningLines(shell, { role: "host" });

  function getLink() {
    name.accept();
    enter(newHostSeat(ports, choices.plan(), place));
  }
  const hostingItems = (): Items => [
    { label: "Get the link", run: getLink },
    ...choices.items(),
    addressItem(shell, place, (address) => place.address = address),
    earlier && { ...describeRoom(ports, earlier), run: () => enter(reread(shell, earlier)) },
  ];
  return menuScreen(shell, () => ({
    title: "Invite a friend",
    lines: canHost ? lines : [NO_RELAY],
    textInput: canHost ? name.textInput() : undefined,
    items: [...canHost ? hostingItems() : [], joinItem, backItem(shell)],
  }), { name: "invite", typed: name.typed });
}

/** The way back to one's own room. With a `visit`, the host has opened the link meant for a friend. */
export function ownRoomMenu(shell: Shell, seat: Seat, visit?: Seat): Screen {
  const enter = entering(shell);
  return menuScreen(shell, () => ({
    title: visit ? "This is your own link" : describeRoom(shell.ports, seat).label,
    lines: listeningLines(shell, seat),
    items: [
      {
        label: "Go back to your room",
        detail: "As its host, in this window.",
        run: () => enter(reread(shell, seat)),
      },
      visit && {
        label: "See what your friend sees",
        detail: "As a visitor. That takes no seat.",
        run: () => enter(visit),
      },
      backItem(shell),
    ],
  }));
}

/** What Continue opens for a game that was played online. */
export function rejoinMenu(shell: Shell, entries: Entry[], invite: (plan: Plan) => void): Screen {
  const [{ game, id, online }] = entries;
  const seats = listSeats(shell.ports.storage).filter(isPlayersRoom);
  const seat = seats.find(({ entry }) => entry === id) ??
    seats.find(({ room }) => room === online?.room);
  const plan = planOf({ game, entry: id, player: online?.player ?? seat?.player ?? 0 });
  const hasMovedOn = seat?.role === "guest" && seat.entry !== id;
  const enter = entering(shell);
  const here = () =>
    openOverGameMenu(
      shell,
      async (runJob) =>
        storedGameScreen(shell, (await loadOnlineGames()).get(game).game, entries, runJob),
    );

  /** A host takes the room back to this game. */
  function goOn(earlier: Seat) {
    const now = reread(shell, earlier);
    const isOther = now.role === "host" && now.entry !== id;
    enter(isOther ? { ...now, linkGame: linkGameOf(now), ...plan } : now);
  }

  return menuScreen(shell, () => ({
    title: "This game was online",
    lines: [
      ...seat ? listeningLines(shell, seat) : ["You no longer have a seat in its room."],
      ...hasMovedOn
        ? ["Its room has gone on to another game. The host can pick this one again."]
        : [],
    ],
    items: [
      seat && { label: `Go on with ${friendOf(seat)}`, run: () => goOn(seat) },
      { label: "Invite a friend to it", detail: "With a new link.", run: () => invite(plan) },
      { label: "Go on here", detail: "Both players use this device.", run: here },
      backItem(shell),
    ],
  }));
}
