/** What a room is to the screens in it, and what it needs of each game. */
import type { Connection } from "../../online/connection.ts";
import type { PlayerIndex, PlayMessage } from "../../online/messages.ts";
import type { People, Person } from "../../online/people.ts";
import type { Session } from "../../online/session.ts";
import type { Playthrough } from "../files/playthrough.ts";
import type { Seat } from "../files/seats.ts";
import type { Game, Launch, Request } from "../play/game.ts";
import type { Items, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Page } from "../view.ts";
import type { Plan } from "./seats.ts";

/** The screen of one game in a room. */
export interface OnlineScreen extends Screen {
  /** Both sides have the same game again. Whatever was on its way has been lost. */
  onInStep(): void;
  /** It throws if the message makes no sense. */
  onPlay(message: PlayMessage): void;
  /** Whether the player has asked for another game. */
  wantsMore(): boolean;
  /** Whether the friend is ready to start or to go on, and this player hasn't yet agreed. */
  isAwaited(): boolean;
  /** What the game is waiting for this player to do, if it is. */
  call?(): string | undefined;
}

export interface Room extends NonNullable<Launch<unknown>["room"]> {
  seat: Seat;
  connection: Connection;
  session: Session;
  people: People;
  /** A game of `seat.game`. The host's is the one that counts. A visitor has none at first. */
  playthrough?: Playthrough<unknown>;
  /** Only a host has this. It begins the next game, in which the host is `player`. */
  rematch?(request: Request, player: PlayerIndex, onFailure: () => void): void;
  /** Changes the seat, stores it, and tells the room. */
  change(changes?: Partial<Seat>): void;
  /** Shows the game in play, if it isn't showing yet. */
  showGame(): OnlineScreen;
  /** Shows another screen in place of the game, or none. */
  leaveTable(screen?: Screen): void;
  /** Says that the friend is ready, if they are waiting for this player to agree. */
  request(): string | undefined;
  /** What else to tell a player who is looking elsewhere. */
  call(): string | undefined;
  /** Says in how many milliseconds to call again. */
  update(): number | undefined;
  close(): void;
}

export interface HostsRoom extends Room {
  role: "host";
  /** The first watcher who has asked for the seat, and has had no answer. */
  asker(): Person | undefined;
  /** Whether the room's score would go on if this person had the seat. */
  keepsScore(person: Person): boolean;
  /** With nobody, it frees the seat. Whoever had it may stay and watch. */
  giveSeat(to?: Person): void;
  refuse(asker: Person): void;
  /** Goes on to another game. */
  play(plan: Plan, playthrough: Playthrough<unknown>): void;
}

export interface VisitorsRoom extends Room {
  role: "guest";
  /** Whether this visitor has the seat, as far as the relay last said. */
  isSeated: boolean;
  /** Whether they have asked for it, and have had no answer. */
  isAsking: boolean;
  setAsking(isAsking: boolean): void;
  /** Why the game can't be watched, if it can't. */
  watchingFault(): string | undefined;
}

/** What online play needs of a game, beyond `Game`. */
export interface OnlineGame<State> {
  game: Game<State>;
  /** What its two players are called. */
  sides: [string, string];
  /** What a host chooses for a game: items that change `plan`. It gives `plan` its first values. */
  choices(shell: Shell, plan: Plan): Promise<() => Items> | (() => Items);
  /** How playing it online differs, and its keys. */
  help(shell: Shell, state: State): Page;
  screen(shell: Shell, room: Room, launch: Launch<State>): OnlineScreen;
}

export interface OnlineGames {
  /** Throws unless there is such a game, and it can be played online. */
  get(id: string): OnlineGame<unknown>;
  /** Two programs can play each other only if this is the same. */
  version: string;
}
