/**
 * A room's own screen. It shows the link, or why the game hasn't come, and then stays open beneath
 * the game to keep the room going. Leaving the game closes it too.
 */
import { messageOf, plain } from "../../core/problem.ts";
import { readEntry } from "../files/entries.ts";
import type { Playthrough } from "../files/playthrough.ts";
import { GAMES } from "../games.ts";
import { ask } from "../menus/dialogs.ts";
import { type JobRunner, openOverGameMenu } from "../menus/loading.ts";
import { backItem, menuScreen, showMenu } from "../menus/menu.ts";
import { say } from "../notices.ts";
import { readPlaythrough } from "../play/reopen.ts";
import type { RelayAddress } from "../ports.ts";
import type { Item, Items, Screen } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { close, closeToGameMenu, push } from "../stack.ts";
import type { Invitation } from "../view.ts";
import { copyItem, invitationLines, invitationTo, linkFor } from "./invitation.ts";
import { newOnlineGame, type OnlineGame, openRoom, type Room, type Table } from "./room.ts";
import { findSeat, latestSeat, newHostSeat, type Seat } from "./seats.ts";
import { connectionMessage, isStuck, NO_RELAY } from "./words.ts";

/** The stored game, or else a new one. One that nobody had moved in begins again under its id. */
async function hostsGame<State>(
  shell: Shell,
  online: OnlineGame<State>,
  { entry: id, mode, pack, stage }: Seat,
  runJob: JobRunner,
): Promise<Playthrough<State>> {
  const entry = id && readEntry(shell, online.game.id, id);
  if (entry) return readPlaythrough(shell, online.game, entry, runJob);
  const playthrough = await newOnlineGame(shell, online, {
    mode,
    pack: pack ? { id: pack } : undefined,
    retry: stage,
  });
  return { ...playthrough, id: id ?? playthrough.id };
}

/** With no relay named, a terminal's host starts one. */
async function relayFor({ ports: { network } }: Shell, seat: Seat): Promise<RelayAddress> {
  if (!seat.relay && network.relay) return network.relay;
  const url = seat.relay ?? (seat.role === "host" ? await network.server?.start() : undefined);
  if (!url) throw new Error(NO_RELAY);
  return { url, friendsUrl: url, site: url };
}

export function rejoinItem(run: () => void): Item {
  return { label: "Go on with your friend", detail: "Back to your latest game online.", run };
}

export async function lobbyScreen<State>(
  shell: Shell,
  online: OnlineGame<State>,
  seat: Seat,
  runJob: JobRunner,
): Promise<Screen> {
  const { stack, ports } = shell;
  const isHost = seat.role === "host";
  const playthrough = isHost ? await hostsGame(shell, online, seat, runJob) : undefined;
  const earlier = isHost && latestSeat(shell, seat.game, seat);
  /** Debug mode is off for as long as the room is open. */
  let flagsBefore: Shell["flags"] | undefined;
  let room: Room | undefined;
  let invitation: Invitation | undefined;
  let table: Table | undefined;
  let fault: string | undefined;

  /** The game is closed first, so that it is stored by the time that it is read again. */
  function reopen(next: () => Seat) {
    closeToGameMenu(stack);
    openOverGameMenu(shell, (runJob) => lobbyScreen(shell, online, next(), runJob));
  }

  function askForNewLink() {
    const lines = ["The old link stops working. The game stays as it is."];
    ask(shell, "Make a new link?", lines, "New link", () => reopen(() => newHostSeat(ports, seat)));
  }

  function retryItem(): Item | undefined {
    if (!fault && !(room && isStuck(room.session))) return undefined;
    const run = () => reopen(() => findSeat(ports, seat.room, seat.role) ?? seat);
    return { label: "Try again", keys: ["Enter"], run };
  }

  function roomItems(): Items {
    return [
      retryItem(),
      invitation && copyItem(shell, invitation),
      invitation && !!seat.guest && {
        label: "New link",
        detail: "If your friend is turned away, or has another device.",
        run: askForNewLink,
      },
      earlier && !seat.guest && rejoinItem(() => reopen(() => earlier)),
    ];
  }

  function contents() {
    const standing = room ? connectionMessage(room) : fault ?? "Starting…";
    const lines = [...invitation ? invitationLines(invitation) : [], ...standing ? [standing] : []];
    return {
      title: `${GAMES[seat.game].title} online`,
      invitation,
      lines: lines.map(plain),
      // A second Enter, meant for the menu before, must not close the room. Esc always does.
      items: [...roomItems(), { ...backItem(shell), disabled: !room && !fault }],
    };
  }

  /** A browser keeps its seat by the site's address, so at another address the seat is opened anew. */
  function invite(relay: RelayAddress) {
    if (seat.link && seat.link !== linkFor(seat, relay)) {
      Object.assign(seat, newHostSeat(ports, seat), { guest: undefined });
      say(shell.notices, "The link has changed with this machine's address, so send it again.");
    }
    seat.link = linkFor(seat, relay);
    invitation = invitationTo(seat.link);
    if (ports.terminal) seat.relay ??= ports.network.relay?.url;
  }

  function open(relay: RelayAddress) {
    if (isHost) invite(relay);
    lobby.select!("copy");
    const showLink = { label: "Show the link", keys: ["l"], run: () => showMenu(shell, contents) };
    room = openRoom(shell, {
      online,
      seat,
      playthrough,
      relay: relay.url,
      items: () => [retryItem(), isHost && showLink],
      offers: () => [retryItem(), isHost && !room!.session.partner && showLink],
      show(next) {
        table = undefined;
        close(stack, stack[stack.indexOf(lobby) + 1]);
        push(stack, table = next);
      },
    });
  }

  const lobby: Screen = Object.assign(menuScreen(shell, contents), {
    holdsAddress: true,
    route: () => `/${isHost ? "host" : "join"}/${seat.game}/${seat.room}`,
    update() {
      if (flagsBefore) return room?.update();
      flagsBefore = shell.flags;
      shell.flags = { ...flagsBefore, debug: false, debugOn: undefined };
      whenReady(shell, lobby, relayFor(shell, seat), open, (error) => fault = messageOf(error));
    },
    reveal(closed: Screen) {
      if (closed === table) close(stack, lobby);
    },
    close() {
      const { mute, graphics } = shell.flags;
      shell.flags = { ...shell.flags, ...flagsBefore, mute, graphics };
      room?.session.close();
      ports.network.server?.stop();
    },
  });
  return lobby;
}
