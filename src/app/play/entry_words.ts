/** How menus speak of a stored game. */
import type { Deleted } from "../files/bin.ts";
import type { Bundle } from "../files/bundle.ts";
import type { Entry } from "../files/entries.ts";
import { packName } from "../files/find_pack.ts";
import { generatedStages } from "../files/generated_packs.ts";
import type { Seat } from "../files/seats.ts";
import { GAMES, isDuel } from "../games.ts";
import { CAMPAIGN, type Ports } from "../ports.ts";
import type { Item } from "../screen.ts";
import type { Game, Summary } from "./game.ts";

export const UNREADABLE: Summary = { picture: [], label: "Can't be read", details: [] };

const MINUTES = { day: 1440, hour: 60, minute: 1 };

/** Such as "5 minutes ago". */
export function ageOf({ time }: Pick<Ports, "time">, stored: { time: number }): string {
  const minutes = (time() - stored.time) / 60_000;
  const [unit, length] = Object.entries(MINUTES).find(([, length]) => minutes >= 2 * length) ?? [];
  return `${length ? `${Math.floor(minutes / length)} ${unit}s` : "a moment"} ago`;
}

/**
 * Short notes for a list of games, on what makes this game different from an ordinary game of the
 * campaign.
 */
export function notesOn(entry: Entry): string[] {
  return [...packNotes(entry), ...onlineNotes(entry)];
}

/** Whom a game online was with, and who won it. A duel's outcome is player one's. */
function onlineNotes({ game, mode, online, standing }: Entry): string[] {
  if (!online) return [];
  const winner = isDuel(game, mode) ? ["won", "lost"].indexOf(standing?.outcome ?? "") : -1;
  const name = winner === online.player ? "you" : online.friend || "your friend";
  return [`online with ${online.friend || "a friend"}`, ...winner < 0 ? [] : [`${name} won`]];
}

function packNotes({ pack }: Entry): string[] {
  const generated = pack && generatedStages(pack);
  if (generated) return [generated.pack.title!];
  return pack && pack.id !== CAMPAIGN ? [`pack ${packName(pack.id)}`] : [];
}

/** A room's item in a menu. */
export function describeRoom(ports: Pick<Ports, "time">, seat: Seat): Omit<Item, "run"> {
  const { room, role, friend, game } = seat;
  const unnamed = role === "host" ? "Your room" : "A friend's room";
  return {
    id: `${room}-${role}`,
    label: friend ? `Room with ${friend}` : unnamed,
    detail: `${GAMES[game].title} online: ${ageOf(ports, seat)}.`,
  };
}

/** A game's bundle, with the words that Recently deleted shows for it. */
export function asDeleted<State>(
  game: Game<State>,
  state: State | undefined,
  bundle: Bundle,
): Deleted {
  const { label, details } = state === undefined ? UNREADABLE : game.summarize(state);
  return { deleted: label, detail: [GAMES[game.id].title, ...details].join(", "), ...bundle };
}
