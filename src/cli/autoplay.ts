/** `autoplay`: the computer or a bot plays with no screen. */
import { expectKind } from "../app/files/file_kind.ts";
import { generatedStages } from "../app/files/generated_packs.ts";
import { isDuel } from "../app/games.ts";
import type { Game } from "../app/play/game.ts";
import type { Stages } from "../app/ports.ts";
import { loadGame } from "../app/routes/load_game.ts";
import { describeProblem, expectValue, messageOf, plain } from "../core/problem.ts";
import { parseSaveText, type Save } from "../core/save.ts";
import { diskStages } from "../disk/stage_folder.ts";
import { type Autoplayer, type Result, startAutoplayer } from "./autoplay_player.ts";
import { DEFAULT_SEED, newStart } from "./autoplay_run.ts";
import { readLineup, type Seat, seatsOf } from "./bots/lineup.ts";
import { type Call, isOn, numberFlag, UsageError } from "./call.ts";
import { type GameCall, readGameCall } from "./game_flags.ts";
import { INTERRUPTED_STATUS } from "./interrupt.ts";
import { complain } from "./main.ts";
import { printReport } from "./output.ts";
import { openStages } from "./stages.ts";
import { asTable } from "./text_table.ts";

type StageResult = Result & { stage: number };

function loadedStart(game: Game<unknown>, name: string, text: string): Save<unknown> {
  expectKind(name, text, "save");
  const parsed = parseSaveText(game.rules, text);
  const start = expectValue(name, parsed);
  for (const problem of parsed.problems) complain(describeProblem(name, problem));
  return start;
}

/** A save holds only the stage in play, so the rest of its pack must be at hand. */
function stagesAfter({ pack }: Save<unknown>, levels: string | undefined): Stages {
  const stages = diskStages(levels);
  if (pack === undefined || pack === stages.pack.id) return stages;
  throw new UsageError("--whole needs --levels with the pack that this save is from");
}

/** Returns whether all went well. */
async function playOne(call: Call, gameCall: GameCall, player: Autoplayer): Promise<boolean> {
  const { load, request: { pack } } = gameCall;
  const openPack = () => pack ? generatedStages(pack)! : openStages(call.flags.levels);
  const start = load
    ? loadedStart(player.game, load.name, load.text)
    : await newStart(player.game, gameCall, openPack());
  // A run of Endless and a day's challenge are always played to their end.
  const stages = generatedStages({ id: start.pack ?? "" }) ??
    (isOn(call, "whole") ? stagesAfter(start, call.flags.levels) : undefined);
  const result = await player.play(start, { stages });
  printReport(call, result);
  if (!("winner" in result) || isOn(call, "json")) return !result.fault;
  if (player.lineup) {
    const seats = seatsOf(player.game, start.state, player.lineup);
    console.log("%s", plain(describeMatch(seats, result)));
  } else if (typeof result.winner === "number") console.log(`Player ${result.winner} won.`);
  return !result.fault;
}

/**
 * Says how the bot did. The report's own outcome is for the first seat, which may not be the bot's.
 */
function describeMatch(seats: Seat[], { outcome, fault }: Result): string {
  const [bot, other] = seats[0].isBot ? seats : seats.toReversed();
  if (fault) return `The game between ${bot.label} and ${other.label} was stopped.`;
  const [won, lost] = seats[0].isBot ? ["won", "lost"] : ["lost", "won"];
  const did = { won, lost, draw: "drew", unfinished: "didn't finish" }[outcome];
  return `${bot.label} ${did} as ${bot.side} against ${other.label}.`;
}

/** The pack's arenas for versus, and for any other mode the rest of its stages. */
async function stagesToPlay(stages: Stages, mode?: string): Promise<{ number: number }[]> {
  const { listArenas, listStagesButArenas } = await import("../app/battle_city/arenas.ts");
  return isDuel("battle-city", mode) ? listArenas(stages, complain) : listStagesButArenas(stages);
}

/** Plays each stage as a new game. A broken stage is skipped, and is left out of the answer. */
async function playAll(call: Call, gameCall: GameCall, player: Autoplayer): Promise<boolean> {
  const stages = openStages(call.flags.levels);
  const entries = await stagesToPlay(stages, gameCall.request.mode);
  const rows: StageResult[] = [];
  for (const [index, { number }] of entries.entries()) {
    const start = await newStart(player.game, gameCall, stages, { stage: number })
      .catch((error) => complain(`${messageOf(error)}; that stage is skipped`));
    const part = { stage: number, label: `stage ${number}, ${index + 1} of ${entries.length}` };
    if (start) rows.push({ stage: number, ...await player.play(start, { part }) });
    if (player.wasInterrupted()) break;
  }
  console.log("%s", isOn(call, "json") ? JSON.stringify(rows) : describeAll(rows));
  return rows.length === entries.length && !rows.some((row) => row.fault);
}

function describeAll(rows: StageResult[]): string {
  if (rows.length === 0) return "No stage was played.";
  const table = asTable(rows.map(({ stage, outcome, fault, ticks, score, hash }) => (
    { stage, outcome: fault ? "stopped" : outcome, ticks, score, hash }
  )));
  const wins = rows.filter((row) => row.outcome === "won").length;
  if ("winner" in rows[0]) return `${table}\nPlayer 1 won ${wins} of ${rows.length}.`;
  const points = rows.reduce((sum, row) => sum + row.score, 0);
  return `${table}\nWon ${wins} of ${rows.length}, with ${points} points in all.`;
}

export async function run(call: Call): Promise<number> {
  const turns = numberFlag(call, "ticks", 0, Number.MAX_SAFE_INTEGER);
  const all = isOn(call, "all");
  const clash = (["stage", "load", "whole"] as const).find((flag) => all && isOn(call, flag));
  if (clash) throw new UsageError(`--all plays every stage, and can't go with --${clash}`);
  const gameCall = readGameCall(call, DEFAULT_SEED);
  const { game: id = isOn(call, "daily") && "battle-city", flags: { seed = DEFAULT_SEED } } =
    gameCall;
  if (!id) throw new UsageError("autoplay needs GAME");
  if (id === "castle" && isOn(call, "daily")) {
    throw new UsageError(
      "Castle's challenge is a puzzle; to play it, use tui castle --daily today",
    );
  }
  const { save, record } = call.flags;
  if (save && save === record) throw new UsageError("--save and --record need a file each");
  const lineup = readLineup(call, id);

  const player = startAutoplayer(await loadGame(id), { lineup, seed, turns, save, record });
  const wentWell = await (all ? playAll : playOne)(call, gameCall, player);
  return player.wasInterrupted() ? INTERRUPTED_STATUS : wentWell ? 0 : 1;
}
