/** The host's part of a room: who has the seat, which game is played, the score, and the watchers. */
import { messageOf } from "../../core/problem.ts";
import { createBroadcast } from "../../online/broadcast.ts";
import { otherPlayer, type PlayerIndex } from "../../online/messages.ts";
import type { Person } from "../../online/people.ts";
import { TO_WATCHERS } from "../../online/wire.ts";
import { firstId } from "../files/game_ids.ts";
import { type Playthrough, replayTextOf } from "../files/playthrough.ts";
import { isDuel } from "../games.ts";
import { say } from "../notices.ts";
import type { Request } from "../play/game.ts";
import { soonest } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { finishClosing } from "./closing.ts";
import { newGame } from "./games.ts";
import { openRoom, REPAIRED, type RoomOptions } from "./open_room.ts";
import type { HostsRoom, Room } from "./room.ts";
import { type Plan, planOf } from "./seats.ts";

export function hostRoom(shell: Shell, options: RoomOptions): HostsRoom {
  const { games, seat } = options;
  const { ports, notices } = shell;
  const broadcast = createBroadcast((text) => room.connection.send(TO_WATCHERS + text), ports.time);
  const earlierRooms = finishClosing(shell, seat, options.relay);
  let refused: string[] = [];
  let isBeginning = false;

  const game = () => games.get(seat.game).game;
  const state = () => room.playthrough!.timeline.state;
  const replay = () => replayTextOf(room.playthrough!);

  function asker(): Person | undefined {
    return room.people.watchers.find(({ isAsking, digest }) =>
      isAsking && digest !== seat.guest && !refused.includes(digest)
    );
  }

  /** Someone with the last guest's name is taken to be that friend, on another device. */
  const keepsScore = ({ name }: Person) => name === seat.friend;

  /** A free seat remembers its last guest and the score, since that guest may take it again. */
  function giveSeat(to?: Person) {
    room.session.parting = undefined;
    room.change({
      guest: to?.digest,
      ...to && !keepsScore(to) && { friend: to.name, wins: undefined },
    });
    if (!to) room.leaveTable();
  }

  function play(plan: Plan, playthrough: Playthrough<unknown>) {
    room.playthrough = playthrough;
    room.change(planOf(plan));
    room.session.shareGame();
    if (seat.guest) room.showGame();
  }

  async function rematch(request: Request, player: PlayerIndex, onFailure: () => void) {
    if (isBeginning) return;
    isBeginning = true;
    const { mode, pack, retry: stage } = request;
    const plan = { game: seat.game, player, mode, pack: pack?.id, stage };
    try {
      play(plan, await newGame(shell, game(), request));
    } catch (error) {
      say(notices, `No game could begin: ${messageOf(error)}`);
      onFailure();
    }
    isBeginning = false;
    ports.wake();
  }

  /** A duel's outcome is player one's. */
  function countWin() {
    const id = firstId(room.playthrough!.id);
    const winner = ["won", "lost"].indexOf(game().rules.standing(state()).outcome);
    if (winner < 0 || !isDuel(seat.game, game().modeOf(state())) || seat.counted === id) return;
    const [own, guests] = seat.wins ?? [0, 0];
    room.change({
      counted: id,
      wins: winner === seat.player ? [own + 1, guests] : [own, guests + 1],
    });
  }

  /** While the seat is free there is nothing to watch, and visitors are offered it instead. */
  function updateWatchers(): number | undefined {
    const shown = seat.guest ? { timeline: room.playthrough!.timeline, replay } : undefined;
    return broadcast(room.people.watchers.map(({ socket }) => socket), shown);
  }

  const room: Room = openRoom(shell, options, {
    card: () => ({
      room: {
        game: seat.game,
        mode: game().modeOf(state()),
        player: seat.player,
        guestsName: seat.friend,
        wins: seat.wins,
        refused,
      },
    }),
    door: () => ({ guest: seat.guest, admitted: seat.admitted, isClosed: seat.isClosed }),
    onPeople() {
      const { guest, watchers } = room.people;
      refused = refused.filter((it) => watchers.some((one) => one.digest === it && one.isAsking));
      if (!seat.guest && asker()) giveSeat(asker());
      room.connection.announce();
      updateWatchers();
      return guest?.digest === seat.guest ? guest : undefined;
    },
    giveGame(isRepair) {
      if (isRepair) say(notices, REPAIRED);
      return { game: seat.game, replay: replay(), player: otherPlayer(seat.player) };
    },
    update() {
      countWin();
      return soonest(updateWatchers(), earlierRooms.update());
    },
    close: earlierRooms.close,
  });

  room.change();
  return Object.assign(room, {
    role: "host" as const,
    asker,
    keepsScore,
    giveSeat,
    play,
    rematch,
    refuse({ digest }: Person) {
      refused.push(digest);
      room.connection.announce();
    },
  });
}
