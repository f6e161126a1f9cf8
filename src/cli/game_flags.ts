/** The flags that say which game to play and how, shared by `tui` and `autoplay`. */
import { LIMITS } from "../app/files/file_kind.ts";
import { dailyPack, endlessPack, shortSeed } from "../app/files/generated_packs.ts";
import { GAME_IDS, type GameId, GAMES, isMode } from "../app/games.ts";
import type { Request } from "../app/play/game.ts";
import { localDate } from "../app/shared_ports.ts";
import type { Flags } from "../app/shell.ts";
import { isDate } from "../core/date.ts";
import type { Size } from "../core/grid.ts";
import { MAX_SEED } from "../core/random.ts";
import { plainly, readText } from "../disk/files.ts";
import { DIFFICULTIES } from "../games/battle_city/kinds.ts";
import { FIELD_LIMITS } from "../games/invaders/field.ts";
import { type Call, isOn, numberFlag, oneOf, UsageError } from "./call.ts";
import type { Flag } from "./commands.ts";

export interface GameCall {
  game?: GameId;
  request: Request;
  flags: Flags;
  /** The file that `--load` names. */
  load?: { name: string; text: string };
}

/** The flags that only Battle City has. Each starts that game at once. */
const STAGE_FLAGS: Flag[] = ["stage", "all", "endless", "difficulty"];

/** Flags that can't be used together: a flag, the flags that clash with it, and the reason. */
const CLASHES: [flag: Flag, others: Flag[], why: string][] = [
  ["load", ["stage", "field", "difficulty", "endless", "daily"], "is for a new game"],
  [
    "daily",
    ["levels", "stage", "mode", "seed", "field", "difficulty", "endless", "all"],
    "would change a game that is the same for everyone",
  ],
  ["endless", ["levels", "all"], "is for a pack"],
];

function readDate(text: string): string {
  if (text.toLowerCase() === "today") return localDate(Date);
  if (isDate(text)) return text;
  throw new UsageError(`--daily must be today or a date such as 2026-01-31, not ${text}`);
}

function readGame(call: Call): GameId | undefined {
  const { operands: [typed], flags: { mode } } = call;
  const stageFlag = STAGE_FLAGS.find((flag) => isOn(call, flag));
  // If no game is named, it is worked out from `--mode`, or from a flag that only Battle City has.
  const game = typed !== undefined
    ? oneOf("game", typed, GAME_IDS)
    : GAME_IDS.find((id) => mode ? isMode(id, mode) : stageFlag && GAMES[id].staged);
  if (game && stageFlag && !GAMES[game].staged) {
    throw new UsageError(`${game} has no ${stageFlag === "difficulty" ? stageFlag : "stages"}`);
  }
  return game;
}

/** Without `--seed`, Endless takes `endlessSeed`. */
export function readGameCall(
  call: Call,
  endlessSeed = shortSeed({ seed: () => Math.floor(Math.random() * MAX_SEED) }),
): GameCall {
  const { mode, load, difficulty, daily } = call.flags;
  for (const [flag, others, why] of CLASHES) {
    const clash = isOn(call, flag) && others.find((it) => isOn(call, it));
    if (clash) throw new UsageError(`--${clash} ${why}, and can't go with --${flag}`);
  }
  const game = readGame(call);
  const seed = numberFlag(call, "seed", 0, MAX_SEED);
  const isEndless = isOn(call, "endless");
  const modes = (game ? [game] : GAME_IDS).flatMap((id) => GAMES[id].modes)
    .filter((it) => !isEndless || it.goal === "score").map((it) => it.id);
  const request: Request = {
    stage: numberFlag(call, "stage", 0, 999_999_999),
    mode: mode && oneOf("mode", mode, modes),
    ...difficulty && { options: { difficulty: oneOf("difficulty", difficulty, DIFFICULTIES) } },
    ...isEndless && { pack: endlessPack(seed ?? endlessSeed) },
    ...daily && { pack: dailyPack(readDate(daily)) },
  };

  const flags = {
    seed,
    field: readField(call.flags.field),
    debug: isOn(call, "debug"),
    mute: isOn(call, "mute"),
  };
  const text = load && plainly(() => readText(load, LIMITS.save), load);
  return { game, request, flags, load: load ? { name: load, text: text! } : undefined };
}

function readField(text: string | undefined): Size | undefined {
  if (text === undefined) return undefined;
  const { min, max } = FIELD_LIMITS;
  const [width, height] = text.match(/^(\d+)[x×](\d+)$/i)?.slice(1).map(Number) ?? [0, 0];
  if (width >= min.width && width <= max.width && height >= min.height && height <= max.height) {
    return { width, height };
  }
  const range = `from ${min.width}x${min.height} to ${max.width}x${max.height}`;
  throw new UsageError(`--field must be ${range}, not ${text}`);
}
