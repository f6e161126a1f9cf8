/** What two players say to each other. Nothing of another shape gets past `parseMessage`. */
import * as v from "valibot";
import { MAX_BUTTONS } from "../core/input.ts";
import { plain } from "../core/problem.ts";
import { COUNT, PLAYER } from "./shapes.ts";
import { parseAs } from "./wire.ts";

/**
 * Goes up when a message changes. `hello` must never change shape, since it is how two programs
 * find out that their versions differ.
 */
export const PROTOCOL_VERSION = 2;

/** A pack's ending text is cut to this many characters, which is more than the screen shows. */
const MAX_ENDING = 2000;

const short = v.pipe(v.string(), v.maxLength(64));

/**
 * One player's input. A `/` separates the players in a turn, so it is refused here: otherwise a
 * player could send input for the other tank.
 */
const input = v.pipe(
  v.string(),
  v.regex(new RegExp(`^(-|(?=.)[URDLFS]{0,${MAX_BUTTONS}}[urdlfs]{0,${MAX_BUTTONS}})$`)),
);

/**
 * Whether a player is ready. `again` asks for the next stage or a rematch, whichever is on offer.
 */
const STANCES = ["unready", "ready", "paused", "again"] as const;
const DEVICES = ["terminal", "browser", "phone"] as const;

/** All that one player can say to the other. */
export const PHRASES = ["Good game", "Nice one!", "One moment", "One more?"] as const;

const message = <Type extends string, Keys extends v.ObjectEntries>(type: Type, keys: Keys) =>
  v.object({ type: v.literal(type), ...keys });

/** What a session handles itself. */
const SESSION_MESSAGE = v.variant("type", [
  message("hello", { version: short, device: v.fallback(v.picklist(DEVICES), "browser") }),
  message("ping", { time: v.number() }),
  message("pong", { time: v.number() }),
  /** From the host: the whole game so far, and which player the guest is. */
  message("game", {
    number: COUNT,
    game: short,
    player: PLAYER,
    isRepair: v.boolean(),
    replay: v.string(),
  }),
  message("got-game", { number: COUNT }),
  message("stance", { stance: v.picklist(STANCES) }),
  message("say", { phrase: v.picklist(PHRASES) }),
  message("leave", {}),
  /** The sender has stopped playing, because it received a message that it couldn't use. */
  message("fault", {}),
]);

const PLAY_MESSAGE = v.variant("type", [
  message("hash", { at: COUNT, hash: short }),
  message("mismatch", {}),
  /**
   * From the host, after a won stage. `stage` has the JSON of the command that starts the next
   * stage. If there is none, `victory` has the pack's ending text.
   */
  message("stage", { command: v.string() }),
  message("victory", {
    ending: v.pipe(v.string(), v.transform((it) => plain(it.slice(0, MAX_ENDING)))),
  }),
  /** In a game of moves, the guest asks to act after `at` turns. The host does it, or refuses. */
  message("ask", { at: COUNT, action: short }),
  message("act", { player: PLAYER, action: short }),
  message("refuse", {}),
]);

/** Nearly all that is sent is inputs, so they go as a bare list: `[7, "RF", "RF"]`. */
const INPUTS = v.pipe(
  v.tupleWithRest([v.pipe(v.number(), v.minValue(-100), v.maxValue(100))], input),
  v.transform(([lead, ...inputs]) => ({ type: "inputs" as const, lead, inputs })),
);

const MESSAGE = v.union([INPUTS, SESSION_MESSAGE, PLAY_MESSAGE]);

export type PlayerIndex = v.InferOutput<typeof PLAYER>;
export type Stance = typeof STANCES[number];
export type Phrase = typeof PHRASES[number];
export type PartnerDevice = typeof DEVICES[number];
export type Message = v.InferOutput<typeof MESSAGE>;
export type PlayMessage = v.InferOutput<typeof PLAY_MESSAGE | typeof INPUTS>;
export type MessageOf<Type extends Message["type"]> = Extract<Message, { type: Type }>;

export function otherPlayer(player: PlayerIndex): PlayerIndex {
  return player === 0 ? 1 : 0;
}

export function makeMessage(message: Message): string {
  return JSON.stringify(message.type === "inputs" ? [message.lead, ...message.inputs] : message);
}

/** Throws if the text is not a valid message. */
export function parseMessage(text: string): Message {
  const message = parseAs(MESSAGE, text);
  if (!message) throw new Error("a message has the wrong shape");
  return message;
}
