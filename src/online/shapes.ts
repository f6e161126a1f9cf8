/** The values that both a stored seat and a message hold. The first page loads this, so it is small. */
import * as v from "valibot";
import { plain } from "../core/problem.ts";

export const NAME_LENGTH = 12;

/** A secret is 128 random bits, in hex. */
export const SECRET = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
/** A digest, and so a room's name, is 96 bits, in hex. */
export const DIGEST = v.pipe(v.string(), v.regex(/^[0-9a-f]{24}$/));

export function tidyName(text: string): string {
  return [...plain(text).replace(/\s+/g, " ").trim()].slice(0, NAME_LENGTH).join("").trim();
}

/** A person's name. It is empty if they gave none. */
export const NAME = v.pipe(v.string(), v.transform(tidyName));
export const PLAYER = v.picklist([0, 1]);
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The games that the host has won in a room, and those that the guest has. */
export const WINS = v.tuple([COUNT, COUNT]);
