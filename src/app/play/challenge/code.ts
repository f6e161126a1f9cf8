/**
 * A challenge as one word of text: `tricade1.START.KEYS.GAPS.LENGTHS.CHECK`. It holds how a game
 * began and the keys that were pressed, and never a score. The four middle parts are deflated.
 */
import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { BUTTONS } from "../../../core/input.ts";
import { STAGE_LIMIT, tooLarge } from "../../../core/limit.ts";
import { packText, unpackText } from "../../../core/packed_text.ts";
import { messageOf } from "../../../core/problem.ts";
import { MAX_SEED } from "../../../core/random.ts";
import { type Mark, MARKS, PACK_SHAPE } from "../../../core/save.ts";
import { whole } from "../../../core/shape.ts";
import { listsOf, type Stroke, strokesIn } from "../../../core/strokes.ts";
import { type GameId, GAMES, isGameId, isMode } from "../../games.ts";

const VERSION = 1;
export const CHECK_LENGTH = 4;
export const MAX_LINK_LENGTH = 8000;
export const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;
/** How many key numbers each player has: every button once as pressed, and once as only held. */
const KEYS_TO_A_PLAYER = 2 * BUTTONS.length;

export const NEWER = "This challenge is from a newer Tricade; update to open it";
export const TOO_COSTLY = "This challenge holds more play than a link may, so it wasn't opened";
const DAMAGED = "The link is damaged: perhaps only a part of it was copied";

const START_SHAPE = v.tuple([
  v.string(), // game
  whole(1, 9999), // the version of its rules
  v.string(), // mode
  v.array(v.string()), // the values of its options
  whole(0, MAX_SEED), // seed
  whole(1, 2), // players
  whole(0, Number.MAX_SAFE_INTEGER), // ticks
  v.object({
    pack: v.optional(PACK_SHAPE),
    stage: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
    marks: v.optional(v.array(v.picklist(MARKS))),
    cheats: v.optional(v.array(whole(0, MAX_TICKS))),
    title: v.optional(v.string()),
    stages: v.optional(v.array(v.tuple([whole(0, Number.MAX_SAFE_INTEGER), v.looseObject({})]))),
  }),
]);

export interface Challenge {
  game: GameId;
  rules: number;
  mode: string;
  options: Record<string, string>;
  seed: number;
  players: number;
  ticks: number;
  /** The id of a generated pack. With neither this nor `stages`, the stages are the campaign's. */
  pack?: string;
  /** The first stage's number. */
  stage?: number;
  marks?: Mark[];
  /** The ticks at which the cheat was used, just before the tick was played. */
  cheats?: number[];
  /** The stages that were played, each with its number, if they aren't in every Tricade. */
  stages?: [number, object][];
  /** The title of the pack that `stages` came from. */
  title?: string;
  strokes: Stroke[];
  /** A few hex digits of a hash of the end. Damage that changes the game changes these. */
  check: string;
}

export async function makeCode(challenge: Challenge): Promise<string> {
  const { game, rules, mode, options, seed, players, ticks, strokes, check, ...rest } = challenge;
  const values = Object.keys(GAMES[game].options).map((name) => options[name]);
  const start = JSON.stringify([game, rules, mode, values, seed, players, ticks, rest]);
  const lists = listsOf(strokes).map((list) => list.map((it) => String.fromCodePoint(it)).join(""));
  const parts = await Promise.all([start, ...lists].map((it) => packText(it, "deflate-raw")));
  return [`tricade${VERSION}`, ...parts, check].join(".");
}

/** Rejects with a message for the player. */
export async function readCode(code: string): Promise<Challenge> {
  if (code.length > MAX_LINK_LENGTH) throw new Error(TOO_COSTLY);
  const [head, ...parts] = code.split(".");
  if (Number(head.replace("tricade", "")) > VERSION) throw new Error(NEWER);
  const check = parts.pop() ?? "";
  let challenge: Challenge | undefined;
  try {
    const texts = await Promise.all(parts.map((it) => unpackText(it, "deflate-raw", STAGE_LIMIT)));
    challenge = challengeIn(texts, check);
  } catch (error) {
    throw new Error(messageOf(error) === tooLarge(STAGE_LIMIT) ? TOO_COSTLY : DAMAGED);
  }
  if (!challenge) throw new Error(NEWER);
  if (challenge.ticks > MAX_TICKS) throw new Error(TOO_COSTLY);
  return challenge;
}

/** Throws if the parts make no sense. Undefined if they name a game or a mode that is unknown. */
function challengeIn([start, ...texts]: string[], check: string): Challenge | undefined {
  const [game, rules, mode, values, seed, players, ticks, rest] = v.parse(
    START_SHAPE,
    JSON.parse(start),
  );
  const lists = texts.map((text) => Array.from(text, (it) => it.codePointAt(0)!));
  const isWhole = lists.length === 3 && lists.every((it) => it.length === lists[0].length) &&
    lists[0].every((key) => key < players * KEYS_TO_A_PLAYER) && check.length === CHECK_LENGTH;
  if (!isWhole) throw new Error(DAMAGED);
  if (!isGameId(game) || !isMode(game, mode)) return undefined;
  const options = Object.fromEntries(
    Object.keys(GAMES[game].options).map((it, i) => [it, values[i]]),
  );
  return {
    game,
    rules,
    mode,
    options,
    seed,
    players,
    ticks,
    ...rest,
    strokes: strokesIn(lists),
    check,
  };
}
