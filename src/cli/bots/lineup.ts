/** Who plays, as `--bot`, `--against` and `--colour` say. */
import { basename } from "node:path";
import { defaultMode, type GameId, GAMES } from "../../app/games.ts";
import type { Game } from "../../app/play/game.ts";
import { statOf } from "../../disk/files.ts";
import { DIFFICULTIES } from "../../games/battle_city/kinds.ts";
import type { BattleCityState } from "../../games/battle_city/state.ts";
import { type Side, SIDES } from "../../games/castle/board.ts";
import { type CastleState, TOP_LEVEL } from "../../games/castle/game.ts";
import { type Call, isOn, oneOf, UsageError } from "../call.ts";

/** A player with either a bot's file or one of the computer's levels. */
export interface Entrant {
  name: string;
  file?: string;
  level?: string;
}

export interface Lineup {
  /** The bot's file. */
  bot: string;
  /** In Castle and versus, as it was typed. By default it is the game's own level. */
  against?: string;
  /** The bot's side in Castle. */
  colour: Side;
}

/** Who plays one side of a game. */
export interface Seat extends Entrant {
  /** The side and its player, as they are shown. */
  side: string;
  label: string;
  /** Whether it is the seat of `--bot`. */
  isBot: boolean;
}

const CASTLE_LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => `${index + 1}`);

export function isDuel(game: GameId, mode: string | undefined): boolean {
  return GAMES[game].modes.some(({ id, goal }) =>
    goal === "duel" && id === (mode ?? defaultMode(game))
  );
}

export function levelsOf(game: GameId, mode: string | undefined): readonly string[] {
  return game === "castle" ? CASTLE_LEVELS : isDuel(game, mode) ? DIFFICULTIES : ["computer"];
}

export function isModule(file: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(file);
}

function checkFile(path: string): string {
  const found = statOf(path);
  if (!found?.isFile) throw new Error(`${path}: ${found ? "it is not a file" : "no such file"}`);
  const mayRun = Deno.build.os === "windows" || (found.mode! & 0o111) !== 0;
  if (mayRun || isModule(path)) return path;
  throw new Error(`${path} is not executable; give it a #! line, and run chmod +x ${path}`);
}

/** One of `levels`, or a bot's file. Throws if it is neither. */
export function readEntrant(flag: string, typed: string, levels: readonly string[]): Entrant {
  const level = levels.find((it) => it === typed.toLowerCase());
  if (level) return { name: level, level };
  if (!statOf(typed) && /^\w+$/.test(typed)) {
    throw new UsageError(`--${flag} must be ${levels.join(", ")} or a file, not ${typed}`);
  }
  return { name: basename(typed), file: checkFile(typed) };
}

function readOpponent(game: GameId, mode: string | undefined, typed: string): Entrant {
  if (!isDuel(game, mode)) throw new UsageError("--against is for castle and versus");
  return readEntrant("against", typed, levelsOf(game, mode));
}

/** Undefined without `--bot`. `game` is undefined if only a save will say which it is. */
export function readLineup(call: Call, game: GameId | undefined): Lineup | undefined {
  const { bot, against, colour = "black", mode, load } = call.flags;
  const botFlag = (["against", "colour"] as const).find((flag) => isOn(call, flag));
  if (botFlag && bot === undefined) throw new UsageError(`--${botFlag} needs --bot FILE`);
  if (isOn(call, "colour") && game && game !== "castle") {
    throw new UsageError(`--colour is for castle, not ${game}`);
  }
  if (bot === undefined) return undefined;
  // A wrong call is refused at once, before any screen opens.
  if (against && game && !load) readOpponent(game, mode?.toLowerCase(), against);
  return { colour: oneOf("colour", colour, SIDES), against, bot: checkFile(bot) };
}

/** In the order of the rules' sides. Throws if `--against` doesn't suit the game. */
export function seatsOf(game: Game<unknown>, state: unknown, lineup: Lineup): Seat[] {
  const name = basename(lineup.bot);
  const bot = { name, label: name, file: lineup.bot, isBot: true };
  const mode = game.modeOf(state);
  if (!isDuel(game.id, mode) && !lineup.against) return [{ side: "Bot", ...bot }];
  const isCastle = game.id === "castle";
  const usual = isCastle ? (state as CastleState).level : (state as BattleCityState).difficulty;
  const opponent = readOpponent(game.id, mode, lineup.against ?? `${usual}`);
  const level = isCastle ? `level ${opponent.name}` : `the ${opponent.name} computer`;
  const other = { ...opponent, label: opponent.file ? opponent.name : level, isBot: false };
  const sides = isCastle ? ["Black", "White"] : ["Player 1", "Player 2"];
  const seated = isCastle && lineup.colour === "white" ? [other, bot] : [bot, other];
  return seated.map((it, index) => ({ side: sides[index], ...it }));
}
