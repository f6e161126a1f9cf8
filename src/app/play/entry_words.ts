/** How menus speak of a stored game. */
import type { Deleted } from "../files/bin.ts";
import type { Bundle } from "../files/bundle.ts";
import type { Entry } from "../files/entries.ts";
import { packName } from "../files/find_pack.ts";
import { generatedStages } from "../files/generated_packs.ts";
import { GAMES } from "../games.ts";
import { CAMPAIGN, type Ports } from "../ports.ts";
import type { Game, Summary } from "./game.ts";

export const UNREADABLE: Summary = { picture: [], label: "Can't be read", details: [] };

const MINUTES = { day: 1440, hour: 60, minute: 1 };

/** Such as "5 minutes ago". */
export function ageOf({ time }: Pick<Ports, "time">, stored: { time: number }): string {
  const minutes = (time() - stored.time) / 60_000;
  const [unit, length] = Object.entries(MINUTES).find(([, length]) => minutes >= 2 * length) ?? [];
  return `${length ? `${Math.floor(minutes / length)} ${unit}s` : "a moment"} ago`;
}

/** What sets an entry apart from an ordinary game of the campaign, if anything does. */
export function notesOn({ pack }: Entry): string[] {
  const generated = pack && generatedStages(pack);
  if (generated) return [generated.pack.title!];
  return pack && pack.id !== CAMPAIGN ? [`pack ${packName(pack.id)}`] : [];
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
