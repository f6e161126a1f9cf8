/**
 * A game's address. Until the game is stored, the address is the request that would begin it again.
 */
import { takeValue } from "../../core/address.ts";
import { MAX_SEED } from "../../core/random.ts";
import { originOf } from "../files/generated_packs.ts";
import { type GameId, GAMES } from "../games.ts";
import type { Launch, Request } from "./game.ts";

const NUMBERS = ["stage", "retry", "seed"] as const;
/** The most of a parameter that a message repeats. */
const SHOWN_LENGTH = 40;

export function challengeRoute(code: string): string {
  return `/challenge?code=${code}`;
}

export function routeOf<State>({ game, playthrough, request = {} }: Launch<State>): string {
  if (playthrough.stored) return `/play/${game.id}/${playthrough.id}`;
  if (playthrough.rival) return challengeRoute(playthrough.rival.code);
  const values = [
    // A generated pack's id has the seed in it.
    ...NUMBERS.filter((key) => key !== "seed" || !originOf(request.pack))
      .map((key) => [key, request[key]]),
    ["pack", request.pack?.id],
    ...Object.entries(request.options ?? {}),
  ];
  const query = values.filter(([, value]) => value !== undefined).map((it) => it.join("="));
  const path = `/${game.id}/${game.modeOf(playthrough.timeline.state)}`;
  return query.length > 0 ? `${path}?${query.join("&")}` : path;
}

/** The sentence that tells a player of a parameter that had no effect. */
export function leftOut(name: string, value: string, why = "it has no use here"): string {
  const text = value ? `${name}=${value}` : name;
  const shown = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  return `The link's "${shown}" was left out: ${why}.`;
}

/** Takes a whole number out of a query. Anything else in its place gets a warning. */
export function takeNumber(
  query: URLSearchParams,
  name: string,
  warn: (message: string) => void,
): number | undefined {
  const value = takeValue(query, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  warn(leftOut(name, value, "it must be a whole number"));
}

/** Takes out of a query what it asks of a new game. A value that can't be used gets a warning. */
export function takeRequest(
  game: GameId,
  mode: string,
  query: URLSearchParams,
  warn: (message: string) => void,
): Request {
  const { staged, dailyMode, options } = GAMES[game];
  const request: Request & Required<Pick<Request, "options">> = { mode, options: {} };
  for (const name of staged ? NUMBERS : ["seed"] as const) {
    const number = takeNumber(query, name, warn);
    if (number !== undefined) request[name] = Math.min(number, MAX_SEED);
  }
  for (const [name, { choices }] of Object.entries(options)) {
    const value = takeValue(query, name)?.toLowerCase();
    if (value === undefined) continue;
    const allowed = choices.map(([choice]) => choice);
    if (allowed.includes(value)) request.options[name] = value;
    else warn(leftOut(name, value, `it must be one of ${allowed.join(", ")}`));
  }
  const isDaily = dailyMode && originOf({ id: query.get("pack") ?? "" })?.date;
  const pack = staged || isDaily ? takeValue(query, "pack") : undefined;
  return pack === undefined ? request : { ...request, pack: { id: pack } };
}
