/**
 * The talk between a host and a guest. Each time that they meet, they greet each other, and the host
 * sends the whole game. So a first visit, a reload, a dropped link and a mismatch all take one path.
 *
 * Messages are answered as they come, and not in `update`, since a hidden tab gets no updates.
 */
import type { Job } from "../core/job.ts";
import { messageOf } from "../core/problem.ts";
import { elapsed } from "./elapsed.ts";
import {
  makeMessage,
  type Message,
  type MessageOf,
  parseMessage,
  type PartnerDevice,
  type Phrase,
  type PlayMessage,
  type Stance,
} from "./messages.ts";
import { gather, type Inbox, isPiece, type Outbox, PIECE_GAP_MS, post, takeDue } from "./pieces.ts";
import { workAt } from "./slices.ts";

const PING_MS = 1000;
/** A partner who has answered nothing for this long counts as away, whatever the relay says. */
const QUIET_MS = 3500;
/**
 * The most delay that is ever shown. A partner could fake its reply to a ping to give any figure.
 */
const LONGEST_DELAY_MS = 99_999;

export interface SessionOptions {
  /** Two programs can play only if this is the same. */
  version: string;
  device(): PartnerDevice;
  send(text: string): void;
  time(): number;
  /** For a host: the game to send, and which player the guest is. */
  giveGame?(isRepair: boolean): Pick<MessageOf<"game">, "game" | "replay" | "player">;
  /** For a guest. It throws if the game can't be used. */
  takeGame?(game: MessageOf<"game">): Job<void>;
  /** Both sides now have the same game. What was sent before may have been lost. */
  onInStep(): void;
  /** It throws if the message makes no sense. */
  onPlay(message: PlayMessage): void;
  onPhrase(phrase: Phrase): void;
  /** Something has changed that the player should see. */
  wake(): void;
}

export interface Partner {
  device: PartnerDevice;
  /** Undefined until the partner has the game. */
  stance?: Stance;
  /** The round-trip time to the partner, in milliseconds. */
  delay?: number;
}

export interface Session {
  /** Undefined unless the partner is there, and has been greeted. */
  partner?: Partner;
  /** Whether both have the same game, so that play may be sent. */
  isInStep: boolean;
  /** Why the partner has gone. It is not set by a lost link. */
  parting?: { why: "left" | "version" | "fault"; detail?: string };
  isPartnerQuiet(): boolean;
  /** Takes the number of the partner's socket, while there is one. A new number is a new meeting. */
  meet(socket: number | undefined): void;
  receive(text: string): void;
  /** Discards the message unless `isInStep` is true. */
  send(message: PlayMessage | MessageOf<"say">): void;
  /** Tells the partner, if it has changed. */
  setStance(stance: Stance): void;
  /**
   * For a host: sends the whole game again. Set `isRepair` if the reason is a mismatch of hashes.
   */
  shareGame(isRepair?: boolean): void;
  /**
   * Goes on loading a received game, and sends what is due. Returns the milliseconds until the next
   * call.
   */
  update(): number | undefined;
  /** Tells the partner that this player is leaving on purpose, and ends the meeting. */
  leave(): void;
}

export function createSession(options: SessionOptions): Session {
  const { version, device, time, giveGame, takeGame } = options;
  let outbox: Outbox = { waiting: [] };
  let inbox: Inbox = { begun: "" };
  let partnersSocket: number | undefined;
  /** Whether the partner's socket is there, and the two haven't parted. */
  let isMeeting = false;
  /**
   * The number of the latest `game` message. The guest repeats it in `got-game`, so that the host
   * can ignore replies to earlier games.
   */
  let gameNumber = 0;
  let taking: Job<void> | undefined;
  let toldStance: Stance | undefined;
  let pingedAt = 0;
  let heardAt = 0;

  const isSending = () => outbox.waiting.length > 0;

  function flush() {
    takeDue(outbox, time()).forEach(options.send);
  }

  function send(message: Message) {
    post(outbox, makeMessage(message));
    flush();
  }

  function fallOutOfStep() {
    session.isInStep = false;
    taking = toldStance = undefined;
    if (session.partner) session.partner.stance = undefined;
  }

  function endMeeting(parting?: Session["parting"]) {
    fallOutOfStep();
    isMeeting = false;
    session.partner = undefined;
    session.parting = parting ?? session.parting;
    options.wake();
  }

  /** Handles something from the partner. Any error ends the meeting, and does no other harm. */
  function guarded(work: () => void) {
    if (!isMeeting) return;
    try {
      work();
    } catch (error) {
      send({ type: "fault" });
      endMeeting({ why: "fault", detail: messageOf(error) });
    }
  }

  function comeInStep() {
    session.isInStep = true;
    options.onInStep();
  }

  function greet(hello: MessageOf<"hello">) {
    if (hello.version !== version) return endMeeting({ why: "version" });
    fallOutOfStep();
    session.partner = { device: hello.device };
    session.parting = undefined;
    pingedAt = 0;
    inbox = { begun: "" };
    // Two greetings can come close together. If the game is already being sent, it isn't sent
    // again.
    if (giveGame && !isSending()) session.shareGame();
  }

  function continueTaking() {
    if (!taking || !workAt(taking, time)) return;
    taking = undefined;
    send({ type: "got-game", number: gameNumber });
    comeInStep();
  }

  function receive(message: Message) {
    // Inputs come many times a second, to a screen whose clock is running anyway.
    if (message.type !== "inputs") options.wake();
    if (message.type === "hello") return greet(message);
    const { partner } = session;
    // Anything before a greeting was meant for an earlier socket.
    if (!partner) return;
    switch (message.type) {
      case "ping":
        return send({ type: "pong", time: message.time });
      case "pong":
        partner.delay = Math.min(elapsed(message.time, time()), LONGEST_DELAY_MS);
        return;
      case "game":
        if (!takeGame) throw new Error("only a host may send a game");
        fallOutOfStep();
        gameNumber = message.number;
        taking = takeGame(message);
        return continueTaking();
      case "got-game":
        if (!giveGame || message.number !== gameNumber || isSending()) return;
        if (!session.isInStep) comeInStep();
        return;
      case "say":
        return options.onPhrase(message.phrase);
      case "leave":
        return endMeeting({ why: "left" });
      case "fault":
        return endMeeting({ why: "fault" });
      case "stance":
        if (session.isInStep) partner.stance = message.stance;
        return;
      default:
        if (session.isInStep) options.onPlay(message);
    }
  }

  const session: Session = {
    isInStep: false,
    isPartnerQuiet: () => elapsed(heardAt, time()) > QUIET_MS,
    meet(socket) {
      if (socket === partnersSocket) return;
      partnersSocket = socket;
      endMeeting();
      outbox = { waiting: [] };
      isMeeting = socket !== undefined;
      if (isMeeting) send({ type: "hello", version, device: device() });
    },
    receive: (text) =>
      guarded(() => {
        heardAt = time();
        // A greeting is never sent in pieces, so a piece that comes before the greeting was meant
        // for an earlier socket.
        if (!session.partner && isPiece(text)) return;
        const whole = gather(inbox, text);
        if (whole !== undefined) receive(parseMessage(whole));
        flush();
      }),
    send(message) {
      if (session.isInStep) send(message);
    },
    setStance(stance) {
      if (!session.isInStep || stance === toldStance) return;
      toldStance = stance;
      send({ type: "stance", stance });
    },
    shareGame(isRepair = false) {
      if (!session.partner) return;
      fallOutOfStep();
      send({ type: "game", number: ++gameNumber, isRepair, ...giveGame!(isRepair) });
    },
    update() {
      guarded(continueTaking);
      if (session.partner && elapsed(pingedAt, time()) >= PING_MS) {
        pingedAt = time();
        send({ type: "ping", time: pingedAt });
      }
      flush();
      return taking ? 0 : isSending() ? PIECE_GAP_MS : session.partner && PING_MS;
    },
    leave() {
      if (session.partner) send({ type: "leave" });
      endMeeting();
    },
  };
  return session;
}
