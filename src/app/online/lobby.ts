/**
 * A room's own screen. It shows the link or the way in, and then stays open beneath each game to
 * keep the room going. Leaving a game closes it too.
 */
import { messageOf, plain } from "../../core/problem.ts";
import { readEntry } from "../files/entries.ts";
import type { Playthrough } from "../files/playthrough.ts";
import { findSeat, isPlayersRoom, type Seat } from "../files/seats.ts";
import { type GameId, GAMES } from "../games.ts";
import { type JobRunner, openOverGameMenu } from "../menus/loading.ts";
import { backItem, type Menu, menuScreen } from "../menus/menu.ts";
import { say } from "../notices.ts";
import { readPlaythrough } from "../play/reopen.ts";
import type { RelayAddress } from "../ports.ts";
import type { Item, Screen } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { close, closeToGameMenu, push } from "../stack.ts";
import { createCaller } from "./caller.ts";
import { gameFor, loadOnlineGames } from "./games.ts";
import { hostRoom } from "./hosting.ts";
import { hostsMenus } from "./hosts_menus.ts";
import { addressItem, linkFor } from "./invitation.ts";
import type { HostsRoom, OnlineGames, VisitorsRoom } from "./room.ts";
import { addRoomItems, type RoomMenus } from "./room_menus.ts";
import { linkGameOf } from "./seats.ts";
import { visitRoom } from "./visiting.ts";
import { visitorsMenus } from "./visitors_menus.ts";
import { isStuck, NO_RELAY } from "./words.ts";

type AnyRoom = HostsRoom | VisitorsRoom;

const CLOSED = "You have closed that room, so its link no longer works. Invite your friend again.";

/** With no relay named, a terminal's host starts one. */
async function relayFor({ ports: { network } }: Shell, seat: Seat): Promise<RelayAddress> {
  if (!seat.relay && network.relay) return network.relay;
  const url = seat.relay ?? (seat.role === "host" && await network.server?.start(seat.address));
  if (!url) throw new Error(NO_RELAY);
  return { url, friendsUrl: url, site: url };
}

/** A guest whose own copy is missing or damaged gets the game from the host. */
async function gameInHand(
  shell: Shell,
  games: OnlineGames,
  seat: Seat,
  runJob: JobRunner,
): Promise<Playthrough<unknown> | undefined> {
  const { game } = games.get(seat.game);
  if (seat.role === "host") return await gameFor(shell, game, seat, runJob);
  const entry = isPlayersRoom(seat) && readEntry(shell, game.id, seat.entry ?? "");
  return entry ? readPlaythrough(shell, game, entry, runJob).catch(() => undefined) : undefined;
}

export async function lobbyScreen(shell: Shell, seat: Seat, runJob: JobRunner): Promise<Screen> {
  if (seat.role === "host" && seat.isClosed) throw new Error(CLOSED);
  const { stack, ports } = shell;
  const games = await loadOnlineGames();
  const playthrough = await gameInHand(shell, games, seat, runJob);
  /** Debug mode is off for as long as the room is open. */
  let flagsBefore: Shell["flags"] | undefined;
  let opened: { room: AnyRoom; menus: RoomMenus } | undefined;
  /** The screen of the game that is played or watched. */
  let shown: Screen | undefined;
  /** The game whose menu is beneath the room, and so shows when the player leaves. */
  let menusGame: GameId | undefined;
  let fault: string | undefined;
  let call: string | undefined;
  const followCall = createCaller(shell);

  /** The game is closed first, so that it is stored by the time that it is read again. */
  function reopen(next: Seat) {
    closeToGameMenu(stack);
    openOverGameMenu(shell, (runJob) => lobbyScreen(shell, next, runJob));
  }

  function retryItem(): Item | undefined {
    if (!fault && !(opened && isStuck(opened.room))) return undefined;
    const run = () => reopen(findSeat(ports.storage, seat.room, seat.role) ?? seat);
    return { label: "Try again", keys: ["Enter"], run };
  }

  function show(screen?: Screen) {
    shown = undefined;
    close(stack, stack[stack.indexOf(lobby) + 1]);
    if (!screen) return;
    addRoomItems(shell, screen, opened!.room, opened!.menus);
    push(stack, shown = screen);
  }

  function takeAddress(relay: RelayAddress) {
    if (seat.link && seat.link !== linkFor(seat, relay)) {
      say(shell.notices, "The link has changed with this machine's address, so send it again.");
    }
    seat.link = linkFor(seat, relay);
    if (ports.terminal) seat.relay ??= ports.network.relay?.url;
  }

  function open(relay: RelayAddress) {
    const items = () => opened!.menus.items();
    const options = { games, seat, playthrough, relay: relay.url, items, show };
    if (seat.role === "host") {
      takeAddress(relay);
      const room = hostRoom(shell, options);
      opened = { room, menus: hostsMenus(shell, room, games, { retryItem, reopen }) };
    } else {
      const room = visitRoom(shell, options);
      opened = { room, menus: visitorsMenus(shell, room, { retryItem, reopen }) };
    }
    lobby.select!(seat.role === "host" ? "copy" : "join");
    if (seat.role === "host" ? seat.guest : playthrough) opened.room.showGame();
  }

  /** A second Enter, meant for the menu before, must not close the room. Esc always does. */
  function startingPage(): Menu {
    const otherAddress = fault &&
      addressItem(shell, seat, (address) => reopen({ ...seat, address }));
    return {
      title: `${GAMES[seat.game].title} online`,
      lines: [fault ?? "Starting…"],
      items: [retryItem(), otherAddress || undefined, { ...backItem(shell), disabled: !fault }],
    };
  }

  function contents(): Menu {
    const menu = opened?.menus.lobby() ?? startingPage();
    return { ...menu, lines: menu.lines?.map(plain) };
  }

  const typed = (text: string) => opened?.menus.typed?.(text);
  const lobby: Screen = Object.assign(menuScreen(shell, contents, { typed }), {
    holdsAddress: true,
    route: () => `/${seat.role === "host" ? "host" : "join"}/${linkGameOf(seat)}/${seat.room}`,
    room: () => ({ call }),
    update() {
      if (!flagsBefore) {
        flagsBefore = shell.flags;
        shell.flags = { ...flagsBefore, debug: false, debugOn: undefined };
        whenReady(shell, lobby, relayFor(shell, seat), open, (error) => fault = messageOf(error));
      }
      if (menusGame !== seat.game) {
        menusGame = seat.game;
        stack[stack.indexOf(lobby) - 1].switchGame?.(menusGame);
      }
      if (!opened) return undefined;
      const delay = opened.room.update();
      call = followCall(opened.room);
      return delay === undefined ? undefined : shell.now + delay;
    },
    reveal(closed: Screen) {
      if (closed === shown) close(stack, lobby);
    },
    close() {
      const { mute, graphics } = shell.flags;
      shell.flags = { ...shell.flags, ...flagsBefore, mute, graphics };
      opened?.room.close();
      ports.network.server?.stop();
    },
  });
  return lobby;
}
