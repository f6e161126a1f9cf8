/** A visitor's menus in a room, before they have the seat and after. */
import { isFinal } from "../../online/connection.ts";
import { digestOf } from "../../online/seats.ts";
import { isPlayersRoom } from "../files/seats.ts";
import { isGameId, isOnline } from "../games.ts";
import { tell } from "../menus/dialogs.ts";
import { backItem, type Menu, showMenu } from "../menus/menu.ts";
import { closingMenuFirst } from "../play/pause.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { closeToGameMenu } from "../stack.ts";
import { capital } from "../words.ts";
import { titleOf } from "./games.ts";
import { askName, nameField, nameItem } from "./name.ts";
import { sayItem } from "./phrases.ts";
import type { VisitorsRoom } from "./room.ts";
import type { Lobby, RoomMenus } from "./room_menus.ts";
import {
  companyOf,
  failureMessage,
  hostOf,
  LIKELY_CAUSES,
  visitorsMessage,
  winsLines,
} from "./words.ts";

export function visitorsMenus(shell: Shell, room: VisitorsRoom, { retryItem }: Lobby): RoomMenus {
  const { seat, connection } = room;
  const name = nameField(shell);
  const mayAsk = () => !room.isSeated && !room.isAsking && !isFinal(connection.failure);
  const company = () => companyOf(room, digestOf(seat.secret));

  function joinItem(run: () => void): Item {
    const isTaken = connection.report?.guest !== undefined && !room.isSeated;
    return { id: "join", label: isTaken ? "Ask for the seat" : "Join", disabled: !mayAsk(), run };
  }

  /** What is played here, and by whom. */
  function welcome(): string[] {
    const { game, mode = "", guestsName } = room.people.host?.room ?? {};
    if (!isGameId(game) || !isOnline(game, mode) || room.isSeated) return [];
    const [host, title] = [capital(hostOf(room)), titleOf(game, mode)];
    return connection.report?.guest
      ? [`${host} is playing ${title} with ${guestsName || "a friend"}.`]
      : [`${host} invites you to ${title}.`];
  }

  /** It leaves the host's room as it is, so the link still leads back. */
  function forgetItem(): Item | false {
    const run = () => {
      room.change({ hasJoined: false });
      closeToGameMenu(shell.stack);
    };
    const detail = "It leaves the home screen. Its link still opens it.";
    return isPlayersRoom(seat) && { label: "Forget this room", detail, run };
  }

  function door(): Menu {
    const standing = visitorsMessage(room);
    const hostsName = room.people.host?.name ?? seat.friend;
    const join = () => {
      name.accept();
      room.setAsking(true);
    };
    return {
      title: hostsName ? `${hostsName}'s room` : "A friend's room",
      lines: [
        ...welcome(),
        ...standing ? [standing] : [],
        ...connection.failure === "unreachable" ? LIKELY_CAUSES : company(),
      ],
      textInput: mayAsk() ? name.textInput() : undefined,
      items: [
        retryItem() || connection.failure !== "closed" && joinItem(join),
        forgetItem(),
        backItem(shell),
      ],
    };
  }

  /** A game can't go on without its host. */
  function leaveItem(): Item | false {
    const hasHostGone = connection.failure === "closed" || room.session.parting?.why === "left";
    return hasHostGone && room.playthrough !== undefined &&
      { label: "Leave", keys: ["q"], run: () => closeToGameMenu(shell.stack) };
  }

  function withdrawItem(): Item | false {
    const item = { label: "Stop asking for the seat", run: () => room.setAsking(false) };
    return room.isAsking && closingMenuFirst(shell, item);
  }

  /** The door lists the causes itself. Over a game there is only room for a button. */
  function causesItem(): Item | false {
    const run = () => tell(shell, "If the link fails", LIKELY_CAUSES);
    return connection.failure === "unreachable" && { label: "If the link fails", keys: ["l"], run };
  }

  function roomPage(): Menu {
    const wins = room.isSeated ? winsLines(seat) : [];
    const host = room.people.host ? `${capital(hostOf(room))} is here.` : "The host isn't here.";
    const [playing = failureMessage(room) ?? host] = welcome();
    return {
      title: "The room",
      lines: [playing, ...company(), ...wins],
      items: [withdrawItem(), nameItem(shell, room), forgetItem(), backItem(shell)],
    };
  }

  const askNow = () => room.setAsking(true);
  const ask = () => shell.settings.name === null ? askName(shell, askNow) : askNow();
  const showRoom = () => showMenu(shell, roomPage, { name: "room" });
  const roomItem = { label: "The room", detail: "Who is here.", run: showRoom };
  return {
    lobby: door,
    typed: name.typed,
    items: () =>
      room.isSeated
        ? [retryItem(), sayItem(shell, room), roomItem]
        : [{ ...roomItem, keys: ["p"] }],
    offers: () => ({
      first: [retryItem(), mayAsk() && { ...joinItem(ask), keys: ["j"] }],
      last: [causesItem(), leaveItem()],
    }),
  };
}
