/** The host's menus in a room. */
import { GAMES } from "../games.ts";
import { ask, tell } from "../menus/dialogs.ts";
import { backItem, type Menu, showMenu } from "../menus/menu.ts";
import type { Item, Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close, closeToGameMenu } from "../stack.ts";
import { capital } from "../words.ts";
import { addressItem, copyItem, invitationLines, invitationTo } from "./invitation.ts";
import { nameItem } from "./name.ts";
import { sayItem } from "./phrases.ts";
import { showGamePicker } from "./plan_menu.ts";
import type { HostsRoom, OnlineGames } from "./room.ts";
import type { Lobby, RoomMenus } from "./room_menus.ts";
import { newHostSeat } from "./seats.ts";
import {
  asksToPlay,
  companyOf,
  connectionMessage,
  friendOf,
  LIKELY_CAUSES,
  winsLines,
} from "./words.ts";

const RELAY_ADVICE = 'From another network it takes a relay: "tricade host --relay URL".';
const CLOSES_LATER = "With no link to the relay, nobody can be told until you next open a room.";
const SCORE_RESTARTS = "The name is different, so the room's score starts again.";

export function hostsMenus(
  shell: Shell,
  room: HostsRoom,
  games: OnlineGames,
  { retryItem, reopen }: Lobby,
): RoomMenus {
  const { seat } = room;
  const { stack, ports } = shell;
  const invitation = invitationTo(seat.link!);
  /**
   * Hides the items if another window has taken over the room, since this window may no longer
   * change it.
   */
  const ifInCharge = (items: Items) => room.connection.failure === "replaced" ? [] : items;

  /**
   * The item for answering someone who asks for a seat that is taken. A free seat goes to the first
   * who asks.
   */
  function askerItem(): Item | undefined {
    const asker = room.asker();
    if (!asker) return undefined;
    const label = asksToPlay(asker);
    const answer = (act: () => void) => () => {
      close(stack, stack.at(-1));
      if (room.asker()?.digest === asker.digest) act();
    };
    const question = {
      title: label,
      lines: [
        `That takes the seat from ${friendOf(seat)}, who may be on another device now.`,
        ...seat.wins && !room.keepsScore(asker) ? [SCORE_RESTARTS] : [],
      ],
      items: [
        { label: "Give the seat", keys: ["y"], run: answer(() => room.giveSeat(asker)) },
        { label: "Refuse", keys: ["n"], run: answer(() => room.refuse(asker)) },
        backItem(shell),
      ],
    };
    return { label, keys: ["i"], run: () => showMenu(shell, () => question, { first: "Refuse" }) };
  }

  const gameItem = {
    label: "Another game",
    detail: "The link stays the same.",
    keys: ["g"],
    run: () => showGamePicker(shell, room, games),
  };
  const linkItem = { label: "Show the link", keys: ["l"], run: () => showMenu(shell, linkPage) };
  const roomItem = {
    label: "The room",
    detail: "Who is here, and who may come in.",
    run: () => showMenu(shell, roomPage, { name: "room" }),
  };

  function linkPage(): Menu {
    const standing = connectionMessage(room);
    const causes = [...LIKELY_CAUSES, RELAY_ADVICE];
    return {
      title: `${GAMES[seat.game].title} online`,
      invitation,
      lines: [...invitationLines(shell, seat), ...standing ? [standing] : [], ...companyOf(room)],
      items: [
        retryItem(),
        ...ifInCharge([
          copyItem(shell, invitation),
          askerItem(),
          addressItem(shell, seat, (address) => reopen({ ...seat, address })),
          // `host --listen` and `host --relay` skip the menu that asks for it.
          shell.settings.name === null && nameItem(shell, room),
          ...seat.guest ? [] : [gameItem, roomItem],
        ]),
        { label: "If the link fails", run: () => tell(shell, "If the link fails", causes) },
        backItem(shell),
      ],
    };
  }

  function confirmed(label: string, line: string, act: () => void): Item {
    return { label, detail: line, run: () => ask(shell, `${label}?`, [line], label, act) };
  }

  function closeRoom(next: () => void) {
    room.change({ isClosed: true, isClosing: true });
    next();
  }

  function freeSeatItem(): Item {
    const asker = room.asker();
    const line = asker
      ? `${asker.name || "A visitor"} has asked for it, and gets it at once.`
      : "The next to press Join gets it.";
    return confirmed("Free the seat", line, () => room.giveSeat());
  }

  function roomPage(): Menu {
    const where = room.people.guest ? "is here" : "isn't here";
    // A device that is out of the room can't know who is in it.
    const presence = room.connection.report ? `, and ${where}` : "";
    const present = room.people.watchers.map(({ digest }) => digest);
    const toggleLock = () => room.change({ admitted: seat.admitted ? undefined : present });
    return {
      title: "The room",
      lines: [
        seat.guest ? `${capital(friendOf(seat))} has the seat${presence}.` : "The seat is free.",
        ...companyOf(room),
        ...winsLines(seat),
      ],
      items: [
        ...ifInCharge([
          askerItem(),
          nameItem(shell, room),
          {
            label: "Newcomers",
            value: seat.admitted ? "Kept out" : "Let in",
            detail: "Keeping them out sends nobody away.",
            adjustable: true,
            run: toggleLock,
          },
          !!seat.guest && freeSeatItem(),
          confirmed(
            "New link",
            "Everyone is sent away, and the old link stops working. The game stays.",
            () => closeRoom(() => reopen(newHostSeat(ports, seat, seat))),
          ),
          confirmed(
            "Close the room",
            room.connection.report
              ? "Everyone is sent away, and the link stops working."
              : CLOSES_LATER,
            () => closeRoom(() => closeToGameMenu(stack)),
          ),
        ]),
        backItem(shell),
      ],
    };
  }

  return {
    lobby: linkPage,
    items: () => [
      retryItem(),
      ...ifInCharge([askerItem(), sayItem(shell, room), gameItem, linkItem, roomItem]),
    ],
    offers: () => ({
      first: [retryItem(), ...ifInCharge([!room.people.guest && linkItem])],
      last: ifInCharge([room.playthrough!.finished && gameItem, askerItem()]),
    }),
  };
}
