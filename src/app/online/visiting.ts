/** A visitor's part of a room. They watch until they ask for the seat and the host gives it. */
import type { Job } from "../../core/job.ts";
import { expectValue } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import { createReceiver, type Receiver } from "../../online/broadcast.ts";
import type { MessageOf } from "../../online/messages.ts";
import type { Person } from "../../online/people.ts";
import { digestOf } from "../../online/seats.ts";
import { isPlayersRoom } from "../files/seats.ts";
import { isOnline } from "../games.ts";
import { say } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { capital } from "../words.ts";
import { adoptGame } from "./adopt.ts";
import { titleOf } from "./games.ts";
import { openRoom, REPAIRED, type RoomOptions } from "./open_room.ts";
import type { VisitorsRoom } from "./room.ts";
import { type WatchScreen, watchScreen } from "./watch_screen.ts";
import { friendOf, hostOf } from "./words.ts";

export function visitRoom(shell: Shell, options: RoomOptions): VisitorsRoom {
  const { games, seat } = options;
  const { ports, notices } = shell;
  const digest = digestOf(seat.secret);
  /** It starts afresh whenever the host has a new socket. */
  let listening: { socket: number; receiver: Receiver } | undefined;
  let watched: { screen: WatchScreen; id?: string } | undefined;

  function listen(host?: Person) {
    if (host?.socket === listening?.socket) return;
    const receiver = createReceiver({
      rulesOf: (id) => games.get(id).game.rules,
      time: ports.time,
      onGame(timeline, id) {
        if (watched && watched.id === id && watched.screen.follow(timeline)) return;
        watched = { id, screen: watchScreen(shell, room, games.get(timeline.rules.id), timeline) };
        room.leaveTable(watched.screen);
      },
    });
    listening = host && { socket: host.socket, receiver };
  }

  /** Whoever loses the seat keeps the game so far in Your games. */
  function followSeat(guest?: string) {
    const hadTable = room.playthrough !== undefined;
    room.isSeated = guest === digest;
    if (room.isSeated) room.isAsking = false;
    else if (hadTable) {
      say(
        notices,
        `The host has ${guest ? "given your seat to someone else" : "freed your seat"}.`,
      );
      room.playthrough = room.session.parting = undefined;
    }
    if (watched ? room.isSeated || !guest : hadTable && !room.isSeated) {
      watched = undefined;
      room.leaveTable();
    }
  }

  function onPeople(): Person | undefined {
    const { connection: { report, failure }, people: { host } } = room;
    if (failure === "closed" && isPlayersRoom(seat)) room.change({ isClosed: true });
    if (report) {
      followSeat(report.guest);
      if (room.isAsking && host?.room?.refused.includes(digest)) {
        room.isAsking = false;
        say(notices, `${capital(hostOf(room))} has said no. You can still watch.`);
      }
      const hasJoined = room.isSeated || room.isAsking;
      room.change({ hasJoined, ...host?.room && { friend: host.name, wins: host.room.wins } });
    }
    listen(room.isSeated || !report?.guest ? undefined : host);
    return room.isSeated ? host : undefined;
  }

  function* takeGame({ game: id, replay: text, player, isRepair }: MessageOf<"game">): Job<void> {
    const { game } = games.get(id);
    const replay = expectValue("the host's game", yield* parseReplay(game.rules, text));
    const mode = game.modeOf(replay.timeline.state);
    if (!isOnline(game.id, mode)) throw new Error("it isn't for two");
    const inHand = game.id === seat.game ? room.playthrough : undefined;
    if (room.playthrough && (!inHand || game.modeOf(inHand.timeline.state) !== mode)) {
      say(notices, `${capital(friendOf(seat))} has picked ${titleOf(game.id, mode)}.`);
    }
    room.playthrough = yield* adoptGame(shell, game, seat, { replay, isRepair, inHand });
    room.change({ game: game.id, player });
    if (isRepair) say(notices, REPAIRED);
  }

  const opened = openRoom(shell, options, {
    card: () => ({ isAsking: room.isAsking }),
    onPeople,
    takeGame,
    onBroadcast(text) {
      listening?.receiver.receive(text);
      ports.wake();
    },
    update: () => listening?.receiver.update() ? 0 : undefined,
  });
  const room: VisitorsRoom = Object.assign(opened, {
    role: "guest" as const,
    isSeated: options.playthrough !== undefined,
    isAsking: false,
    setAsking(isAsking: boolean) {
      room.isAsking = isAsking;
      room.connection.announce();
    },
    watchingFault: () => listening?.receiver.fault,
  });
  return room;
}
