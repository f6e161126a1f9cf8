/** Who plays, as `--bot`, `--against`, `--colour` and `--player` say. */
import { basename, parse, resolve, sep } from "node:path";
import { type GameId, isDuel } from "../../app/games.ts";
import type { Game } from "../../app/play/game.ts";
import { statOf } from "../../disk/files.ts";
import { DIFFICULTIES } from "../../games/battle_city/kinds.ts";
import type { BattleCityState } from "../../games/battle_city/state.ts";
import { SIDES } from "../../games/castle/board.ts";
import { type CastleState, TOP_LEVEL } from "../../games/castle/game.ts";
import { type Call, isOn, numberFlag, oneOf, UsageError } from "../call.ts";

/** A player with either a bot's file or one of the computer's levels. */
export interface Entrant {
  name: string;
  file?: string;
  level?: string;
}

export interface Lineup {
  /** The bot's file. */
  bot: string;
  /**
   * The opponent in Castle or versus, as typed after `--against`. By default it is the computer, at
   * the level that the game is set to.
   */
  against?: string;
  /** The bot's seat: 0 for Black or player one, and 1 for the other side. */
  seat: number;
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

export function levelsOf(game: GameId, mode: string | undefined): readonly string[] {
  return game === "castle" ? CASTLE_LEVELS : isDuel(game, mode) ? DIFFICULTIES : ["computer"];
}

export function isModule(file: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(file);
}

/** The file's first bytes as text, with any byte-order mark. */
function startOf(path: string): string {
  using file = Deno.openSync(path);
  const bytes = new Uint8Array(256);
  const count = file.readSync(bytes) ?? 0;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, count));
}

function checkFile(path: string): string {
  const found = statOf(path);
  if (!found?.isFile) throw new Error(`${path}: ${found ? "it is not a file" : "no such file"}`);
  if (isModule(path) || Deno.build.os === "windows") return path;
  if ((found.mode! & 0o111) === 0) {
    throw new Error(`${path} is not executable; give it a #! line, and run chmod +x ${path}`);
  }
  const start = startOf(path);
  // The system can't read a #! line that follows a byte-order mark, or that ends in CRLF.
  if (/^(\uFEFF#!|#!.*\r)/.test(start)) {
    throw new Error(`${path} can't run as Windows saved it; save it with LF line ends and no BOM`);
  }
  // A script with no #! line would be run by a shell, whatever its language. A compiled program
  // needs no such line, and is recognised by its NUL bytes.
  if (!start.startsWith("#!") && !start.includes("\0")) {
    throw new Error(`${path} must begin with a #! line, such as #!/usr/bin/env python3`);
  }
  return path;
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

/** Each file's path from the deepest folder that holds them all. */
function shortPaths(files: string[]): string[] {
  const paths = files.map((it) => resolve(it).split(sep));
  const isShared = (depth: number) =>
    paths.every((it) => depth < it.length - 1 && it[depth] === paths[0][depth]);
  const shared = paths[0].findIndex((_, depth) => !isShared(depth));
  return paths.map((it) => it.slice(shared).join("/"));
}

/**
 * In a class, every file may be called bot.js or bot.py, and only its folder says whose it is. So if
 * two files are named alike, all go by their paths. Names that are still the same get a number.
 */
export function namedApart<T extends Entrant>(entrants: T[]): T[] {
  const files = [...new Set(entrants.flatMap((it) => it.file ?? []))];
  const areAlike = new Set(files.map((it) => parse(it).name)).size < files.length;
  const paths = areAlike ? shortPaths(files) : [];
  const names = entrants.map(({ name, file }) => paths[files.indexOf(file!)] ?? name);
  return entrants.map((entrant, index) => {
    const earlier = names.slice(0, index).filter((it) => it === names[index]).length;
    return { ...entrant, name: earlier > 0 ? `${names[index]} (${earlier + 1})` : names[index] };
  });
}

function readOpponent(game: GameId, mode: string | undefined, typed: string): Entrant {
  if (!isDuel(game, mode)) throw new UsageError("--against is for castle and versus");
  return readEntrant("against", typed, levelsOf(game, mode));
}

/** Undefined without `--bot`. `game` is undefined if only a save will say which it is. */
export function readLineup(call: Call, game: GameId | undefined): Lineup | undefined {
  const { bot, against, colour = "black", mode, load } = call.flags;
  const botFlag = (["against", "colour", "player"] as const).find((flag) => isOn(call, flag));
  if (botFlag && bot === undefined) throw new UsageError(`--${botFlag} needs --bot FILE`);
  if (isOn(call, "colour") && game && game !== "castle") {
    throw new UsageError(`--colour is for castle, not ${game}`);
  }
  if (isOn(call, "player") && game === "castle") {
    throw new UsageError("--player is for versus; in castle, use --colour");
  }
  if (bot === undefined) return undefined;
  // A wrong call is refused at once, before any screen opens.
  if (against && game && !load) readOpponent(game, mode?.toLowerCase(), against);
  const player = numberFlag(call, "player", 1, 2);
  const seat = player ? player - 1 : SIDES.indexOf(oneOf("colour", colour, SIDES));
  return { seat, against, bot: checkFile(bot) };
}

/** In the order of the rules' sides. Throws if `--against` doesn't suit the game. */
export function seatsOf(game: Game<unknown>, state: unknown, lineup: Lineup): Seat[] {
  const name = basename(lineup.bot);
  const bot = { name, label: name, file: lineup.bot, isBot: true };
  const mode = game.modeOf(state);
  if (!isDuel(game.id, mode) && !lineup.against) {
    if (lineup.seat === 0) return [{ side: "Bot", ...bot }];
    throw new UsageError("only in castle and versus can a bot take the second side");
  }
  const isCastle = game.id === "castle";
  const usual = isCastle ? (state as CastleState).level : (state as BattleCityState).difficulty;
  const opponent = readOpponent(game.id, mode, lineup.against ?? `${usual}`);
  const level = isCastle ? `level ${opponent.name}` : `the ${opponent.name} computer`;
  const pair = namedApart([bot, { ...opponent, isBot: false }])
    .map((it) => ({ ...it, label: it.file ? it.name : level }));
  const sides = isCastle ? ["Black", "White"] : ["Player 1", "Player 2"];
  const seated = lineup.seat === 0 ? pair : pair.toReversed();
  return seated.map((it, index) => ({ side: sides[index], ...it }));
}
