/** A seat's session, and the game that is played in it. The host's game is the one that counts. */
import { FORMAT } from "../../core/format.ts";
import { expectValue, messageOf } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import { socketAddress } from "../../online/link.ts";
import {
  otherPlayer,
  type PartnerDevice,
  type Player,
  type PlayMessage,
  PROTOCOL_VERSION,
} from "../../online/messages.ts";
import { openSession, type Session } from "../../online/session.ts";
import { type Playthrough, replayTextOf } from "../files/playthrough.ts";
import { isOnline, onlineModes } from "../games.ts";
import { say } from "../notices.ts";
import type { Game, Launch, Request } from "../play/game.ts";
import { newPlaythrough, setupFor } from "../play/launch.ts";
import type { Items, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Page } from "../view.ts";
import { adoptGame } from "./adopt.ts";
import { type Plan, type Seat, storeSeat } from "./seats.ts";

/** The screen of one game in a room. */
export interface Table extends Screen {
  /** Both sides have the same game again. Whatever was on its way has been lost. */
  onInStep(): void;
  /** It throws if the message makes no sense. */
  onPlay(message: PlayMessage): void;
  /** Whether the player has asked for another game. */
  wantsMore(): boolean;
}

/** What online play needs of a game, beyond `Game`. */
export interface OnlineGame<State> {
  game: Game<State>;
  /** What a host chooses before inviting: items that change `plan`. It gives `plan` its first values. */
  choices(shell: Shell, plan: Plan): Promise<() => Items> | (() => Items);
  /** How playing it online differs, and its keys. */
  help(shell: Shell, state: State): Page;
  table(shell: Shell, room: Room, launch: Launch<State>): Table;
}

export interface Room extends NonNullable<Launch<unknown>["room"]> {
  seat: Seat;
  session: Session;
  /** For a host: begins the next game, in which the host is `player`. */
  rematch(request: Request, player: Player, onFailure: () => void): void;
  /** Says how soon to call again. */
  update(): number | undefined;
}

export interface RoomOptions<State> {
  online: OnlineGame<State>;
  seat: Seat;
  /** The relay's address. */
  relay: string;
  /** A host's game. A guest has none until the host sends it. */
  playthrough?: Playthrough<State>;
  items: Room["items"];
  offers: Room["offers"];
  /** Takes the screen of each new game. */
  show(table: Table): void;
}

const REPAIRED = "The two games had come apart. Both go on from the host's.";

function deviceOf({ ports, devices }: Shell): PartnerDevice {
  return ports.terminal ? "terminal" : devices.inHand === "touch" ? "phone" : "browser";
}

export function newOnlineGame<State>(
  shell: Shell,
  { game }: OnlineGame<State>,
  request: Request,
): Promise<Playthrough<State>> {
  const mode = request.mode ?? onlineModes(game.id)[0].id;
  const setup = setupFor(shell, game.id, { ...request, mode });
  return newPlaythrough(shell, game, { ...setup, debug: false, debugOn: undefined });
}

export function openRoom<State>(shell: Shell, options: RoomOptions<State>): Room {
  const { online, seat, relay } = options;
  const { game } = online;
  const { ports, notices } = shell;
  let { playthrough } = options;
  let shown: { table: Table; playthrough: Playthrough<State>; player: Player } | undefined;
  let isBeginning = false;
  let storedSeat = "";

  function keepSeat(changes: Partial<Seat> = {}) {
    Object.assign(seat, changes, playthrough && { entry: playthrough.id });
    if (JSON.stringify(seat) === storedSeat) return;
    storedSeat = JSON.stringify(seat);
    storeSeat(shell, seat);
  }

  function showGame(playthrough: Playthrough<State>) {
    if (shown?.playthrough !== playthrough || shown.player !== seat.player) {
      const opening = shown?.table.wantsMore() ? "running" : "waiting";
      const table = online.table(shell, room, { game, playthrough, opening, room });
      shown = { table, playthrough, player: seat.player };
      options.show(table);
    }
    shown.table.onInStep();
  }

  const session = openSession({
    role: seat.role,
    secret: seat.secret,
    guest: () => seat.guest,
    version: `${PROTOCOL_VERSION}.${FORMAT}.${game.rules.version}`,
    device: () => deviceOf(shell),
    openSocket: () => ports.network.openSocket(socketAddress({ ...seat, relay })),
    time: ports.time,
    wake: ports.wake,
    giveGame(guest, isRepair) {
      keepSeat({ guest });
      if (isRepair) say(notices, REPAIRED);
      return { replay: replayTextOf(playthrough!), player: otherPlayer(seat.player) };
    },
    *takeGame({ replay: text, player, isRepair }) {
      const replay = expectValue("the host's game", yield* parseReplay(game.rules, text));
      if (!isOnline(game.id, game.modeOf(replay.timeline.state))) {
        throw new Error("it isn't for two");
      }
      playthrough = yield* adoptGame(shell, game, seat, { replay, isRepair, inHand: playthrough });
      keepSeat({ player });
      if (isRepair) say(notices, REPAIRED);
    },
    onInStep: () => showGame(playthrough!),
    onPlay: (message) => shown!.table.onPlay(message),
  });

  const room: Room = {
    seat,
    session,
    items: options.items,
    offers: options.offers,
    help: () => online.help(shell, playthrough!.timeline.state),
    async rematch(request, player, onFailure) {
      if (isBeginning) return;
      isBeginning = true;
      try {
        playthrough = await newOnlineGame(shell, online, request);
        keepSeat({ player, mode: request.mode, pack: request.pack?.id, stage: request.retry });
        session.shareGame();
      } catch (error) {
        say(notices, `No game could begin: ${messageOf(error)}`);
        onFailure();
      }
      isBeginning = false;
      ports.wake();
    },
    update() {
      // Storing a game can change its id.
      if (playthrough && playthrough.id !== seat.entry) keepSeat();
      const delay = session.update();
      return delay === undefined ? undefined : shell.now + delay;
    },
  };
  keepSeat();
  return room;
}
