/**
 * Who is in a room. The relay's report lists the people, each with a card: the JSON in which they
 * give their name and, for the host, the room's details.
 */
import * as v from "valibot";
import { DIGEST, NAME, PLAYER, WINS } from "./shapes.ts";
import { parseAs, type Report } from "./wire.ts";

const CARD = v.object({
  name: NAME,
  /** From a visitor who has pressed Join, until the host has answered. */
  isAsking: v.optional(v.boolean()),
  /** From the host. */
  room: v.optional(v.object({
    game: v.string(),
    mode: v.string(),
    /** Which player the host is. */
    player: PLAYER,
    guestsName: v.optional(NAME),
    wins: v.optional(WINS),
    /** The visitors who asked for the guest's seat, and whom the host turned down. */
    refused: v.array(DIGEST),
  })),
});

export type Card = v.InferOutput<typeof CARD>;

export interface Person extends Card {
  digest: string;
  socket: number;
}

/** The people who are connected to the room now. */
export interface People {
  host?: Person;
  guest?: Person;
  watchers: Person[];
}

export function makeCard(card: Card): string {
  return JSON.stringify(card);
}

/** Someone whose card can't be read is there all the same, with no name. */
export function peopleIn(room: string, report: Report = { people: [] }): People {
  const people = report.people.map(({ card, ...person }) => (
    { name: "", ...parseAs(CARD, card), ...person }
  ));
  const host = people.find(({ digest }) => digest === room);
  const guest = people.find((it) => it !== host && it.digest === report.guest);
  return { host, guest, watchers: people.filter((it) => it !== host && it !== guest) };
}
