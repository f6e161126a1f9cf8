/** Who plays, as `--bot`, `--against` and `--colour` say. */
import { basename } from "node:path";
import type { GameId } from "../../app/games.ts";
import type { Game } from "../../app/play/game.ts";
import { statOf } from "../../disk/files.ts";
import { DIFFICULTIES, type Difficulty } from "../../games/battle_city/kinds.ts";
import { MODE_LIST } from "../../games/battle_city/mode_list.ts";
import type { BattleCityState } from "../../games/battle_city/state.ts";
import { type Side, SIDES } from "../../games/castle/board.ts";
import { type CastleState, TOP_LEVEL } from "../../games/castle/game.ts";
import { type Call, isOn, oneOf, UsageError } from "../call.ts";

/** One of these is given: another bot's file, a level of Castle, or a level of versus. */
interface Opponent {
  file?: string;
  level?: number;
  difficulty?: Difficulty;
}

export interface Lineup {
  /** The bot's file. */
  bot: string;
  /** In Castle and versus. By default it is the computer, at the game's own level. */
  against?: Opponent;
  /** The bot's side in Castle. */
  colour: Side;
}

/** A side of a game and who plays it, both as they are shown. */
export interface Seat {
  side: string;
  name: string;
  /** Whether it is the seat of `--bot`. */
  isBot: boolean;
}

const NO_OPPONENT = "--against is for castle and versus";

export function isVersusMode(id: string | undefined): boolean {
  return MODE_LIST.some((mode) => mode.id === id && mode.goal === "duel");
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
  const opponent = against === undefined ? undefined : readOpponent(against);
  if (opponent && game && !load) {
    if (game !== "castle" && !isVersusMode(mode)) throw new UsageError(NO_OPPONENT);
    checkLevel(game, opponent);
  }
  if (opponent?.file) checkFile(opponent.file);
  return { colour: oneOf("colour", colour, SIDES), against: opponent, bot: checkFile(bot) };
}

/** Throws if `--against` doesn't suit the game. With `--load`, only its state can tell. */
export function checkOpponent(game: Game<unknown>, state: unknown, { against }: Lineup): void {
  if (!against) return;
  if (!game.sidesOf?.(state)) throw new UsageError(NO_OPPONENT);
  checkLevel(game.id, against);
}

/** In the order of the rules' sides. A game that is no duel has only the bot's seat. */
export function seatsOf(game: Game<unknown>, state: unknown, lineup: Lineup): Seat[] {
  const { against: { file, level, difficulty } = {}, colour } = lineup;
  const bot = { name: basename(lineup.bot), isBot: true };
  if (!game.sidesOf?.(state)) return [{ side: "Bot", ...bot }];
  const isCastle = game.id === "castle";
  const computer = isCastle
    ? `level ${level ?? (state as CastleState).level}`
    : `the ${difficulty ?? (state as BattleCityState).difficulty} computer`;
  const other = { name: file ? basename(file) : computer, isBot: false };
  const sides = isCastle ? ["Black", "White"] : ["Player 1", "Player 2"];
  const seated = isCastle && colour === "white" ? [other, bot] : [bot, other];
  return seated.map((it, index) => ({ side: sides[index], ...it }));
}

function readOpponent(typed: string): Opponent {
  const difficulty = DIFFICULTIES.find((it) => it === typed.toLowerCase());
  if (difficulty) return { difficulty };
  return Number.isNaN(Number(typed)) ? { file: typed } : { level: Number(typed) };
}

function checkLevel(game: GameId, { file, level = 0, difficulty }: Opponent): void {
  const isCastleLevel = Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL;
  if (file || (game === "castle" ? isCastleLevel : difficulty)) return;
  const levels = game === "castle" ? `a level from 1 to ${TOP_LEVEL}` : DIFFICULTIES.join(", ");
  throw new UsageError(`--against must be ${levels} or a file, not ${difficulty ?? level}`);
}

function checkFile(path: string): string {
  const found = statOf(path);
  if (found?.isFile) return path;
  throw new Error(`${path}: ${found ? "this is not a file" : "no such file or directory"}`);
}
