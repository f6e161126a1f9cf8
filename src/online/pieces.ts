/** A long message goes in pieces, spaced so as to keep within the relay's limits. */
import { REPLAY_LIMIT } from "../core/limit.ts";
import { elapsed } from "./elapsed.ts";

/** The first character of every piece but the last. No whole message starts with it. */
const MORE = "+";
/** The first character of the last piece. */
const LAST = "=";
/** Matches one piece. It counts code points, which are at most four bytes each. */
const PIECE = /[^]{1,16000}/gu;
export const PIECE_GAP_MS = 50;
/** Twice the size of a replay, since its quotes are escaped when it goes inside a message. */
const LONGEST_MESSAGE = 2 * REPLAY_LIMIT.bytes;

export interface Outbox {
  waiting: string[];
  /** When the latest piece with more to come was sent. */
  pieceSentAt?: number;
}

export function post({ waiting }: Outbox, text: string): void {
  const pieces = text.match(PIECE)!;
  if (pieces.length === 1) waiting.push(text);
  else waiting.push(...pieces.map((it, index) => (index < pieces.length - 1 ? MORE : LAST) + it));
}

/**
 * Removes and returns the texts that may be sent now. After a piece with more to come, nothing is
 * returned for `gapMs`.
 */
export function takeDue(outbox: Outbox, now: number, gapMs = PIECE_GAP_MS): string[] {
  const { waiting, pieceSentAt = -Infinity } = outbox;
  if (elapsed(pieceSentAt, now) < gapMs) return [];
  const piece = waiting.findIndex((text) => text.startsWith(MORE));
  outbox.pieceSentAt = piece < 0 ? undefined : now;
  return waiting.splice(0, piece < 0 ? waiting.length : piece + 1);
}

export function isPiece(text: string): boolean {
  return text.startsWith(MORE) || text.startsWith(LAST);
}

export interface Inbox {
  begun: string;
}

/** The whole message, once its last piece has come. Throws if it grows too long. */
export function gather(inbox: Inbox, text: string): string | undefined {
  if (!isPiece(text)) return text;
  const whole = inbox.begun + text.slice(1);
  if (whole.length > LONGEST_MESSAGE) throw new Error("a message is too long");
  inbox.begun = text.startsWith(MORE) ? whole : "";
  return text.startsWith(LAST) ? whole : undefined;
}
