/**
 * An open room, as far as it is the same for its host and for a visitor: the socket, who is there,
 * and the game in play. `hosting.ts` and `visiting.ts` each add their own part.
 */
import { connect } from "../../online/connection.ts";
import { socketAddress } from "../../online/link.ts";
import type { PartnerDevice, PlayerIndex } from "../../online/messages.ts";
import { type Card, makeCard, peopleIn, type Person } from "../../online/people.ts";
import { createSession, type SessionOptions } from "../../online/session.ts";
import { type Claim, TO_PARTNER, WIRE_VERSION } from "../../online/wire.ts";
import type { Playthrough } from "../files/playthrough.ts";
import type { Seat } from "../files/seats.ts";
import { say } from "../notices.ts";
import { type Items, type Screen, soonest } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { capital } from "../words.ts";
import type { OnlineGames, OnlineScreen, Room } from "./room.ts";
import { seatKeeper } from "./seats.ts";
import { connectionMessage, friendOf } from "./words.ts";

export interface RoomOptions {
  games: OnlineGames;
  seat: Seat;
  /** The relay's address. */
  relay: string;
  playthrough?: Playthrough<unknown>;
  items(): Items;
  /** Puts a screen over the room's own, in place of any that is there. */
  show(screen?: Screen): void;
}

/** What differs between the host and a visitor. */
export interface Part extends Pick<SessionOptions, "giveGame" | "takeGame"> {
  card(): Omit<Card, "name">;
  door?(): Pick<Claim, "guest" | "admitted" | "isClosed">;
  /** Follows a change in `room.people`, and gives the other player if they are here. */
  onPeople(): Person | undefined;
  onBroadcast?(text: string): void;
  /** Says in how many milliseconds to call again. */
  update(): number | undefined;
  close?(): void;
}

export const REPAIRED = "The two games had come apart. Both go on from the host's.";

function deviceOf({ ports, devices }: Shell): PartnerDevice {
  return ports.terminal ? "terminal" : devices.inHand === "touch" ? "phone" : "browser";
}

export function openRoom(shell: Shell, options: RoomOptions, part: Part): Room {
  const { games, seat, relay } = options;
  const { ports, notices, settings } = shell;
  const keeper = seatKeeper(shell, seat);
  let shown:
    | { screen: OnlineScreen; playthrough: Playthrough<unknown>; player: PlayerIndex; mode: string }
    | undefined;
  /**
   * Where the game stood when the friend came in. Their arrival is announced until play moves on
   * from there.
   */
  let arrival: { position?: number } | undefined;

  const connection = connect({
    openSocket: () => ports.network.openSocket(socketAddress({ room: seat.room, relay })),
    time: ports.time,
    claim: () => ({
      version: WIRE_VERSION,
      secret: seat.secret,
      card: makeCard({ name: settings.name ?? "", ...part.card() }),
      ...part.door?.(),
    }),
    isReplaced: keeper.isReplaced,
    onReport() {
      room.people = peopleIn(seat.room, connection.report);
      const partner = part.onPeople();
      if (partner) room.change({ friend: partner.name });
      else arrival = undefined;
      session.meet(partner?.socket);
      ports.wake();
    },
    onPartnersText: (text) => session.receive(text),
    onBroadcast: (text) => part.onBroadcast?.(text),
  });

  const session = createSession({
    version: games.version,
    device: () => deviceOf(shell),
    send: (text) => connection.send(TO_PARTNER + text),
    time: ports.time,
    wake: ports.wake,
    giveGame: part.giveGame,
    takeGame: part.takeGame,
    onInStep() {
      if (!arrival) playSound(shell, "life");
      arrival ??= { position: room.playthrough!.timeline.position };
      room.showGame().onInStep();
    },
    onPlay: (message) => shown!.screen.onPlay(message),
    onPhrase(phrase) {
      playSound(shell, "select");
      say(notices, `${capital(friendOf(seat))}: ${phrase}`);
    },
  });

  const room: Room = {
    seat,
    connection,
    session,
    people: { watchers: [] },
    playthrough: options.playthrough,
    items: options.items,
    isTogether: () => connectionMessage(room) === undefined,
    help: () => games.get(seat.game).help(shell, room.playthrough!.timeline.state),
    change(changes) {
      keeper.keep({ ...changes, ...room.playthrough && { entry: room.playthrough.id } });
      const { player, friend } = seat;
      if (room.playthrough && friend !== undefined) {
        room.playthrough.online = { room: seat.room, player, friend };
      }
      connection.announce();
    },
    showGame() {
      const playthrough = room.playthrough!;
      if (shown?.playthrough === playthrough && shown.player === seat.player) return shown.screen;
      const online = games.get(seat.game);
      const { game } = online;
      const mode = game.modeOf(playthrough.timeline.state);
      // A player who asked for a rematch is ready at once, unless the host has picked a different
      // mode.
      const opening = shown?.mode === mode && shown.screen.wantsMore() ? "running" : "waiting";
      const screen = online.screen(shell, room, { game, playthrough, opening, room });
      shown = { screen, playthrough, player: seat.player, mode };
      options.show(screen);
      return screen;
    },
    leaveTable(screen) {
      shown = undefined;
      options.show(screen);
    },
    request: () => shown?.screen.isAwaited() ? `${capital(friendOf(seat))} is ready` : undefined,
    call() {
      if (!session.partner) return undefined;
      if (arrival?.position !== room.playthrough?.timeline.position) arrival &&= {};
      const isNews = arrival?.position !== undefined;
      return shown?.screen.call?.() ?? (isNews ? `${capital(friendOf(seat))} is here` : undefined);
    },
    update() {
      // Storing a game can change its id.
      if (room.playthrough && room.playthrough.id !== seat.entry) room.change();
      return soonest(connection.update(), session.update(), part.update());
    },
    close() {
      session.leave();
      connection.close();
      part.close?.();
    },
  };
  return room;
}
