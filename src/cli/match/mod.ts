/** `match`: a contest between bots and the computer's levels. */
import { availableParallelism } from "node:os";
import { defaultMode, isDuel } from "../../app/games.ts";
import { loadGame } from "../../app/routes/load_game.ts";
import { counted } from "../../app/words.ts";
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { plain } from "../../core/problem.ts";
import { DEFAULT_SEED, newStart } from "../autoplay_run.ts";
import { type Entrant, levelsOf, namedApart, readEntrant } from "../bots/lineup.ts";
import { type Call, isOn, numberFlag, UsageError } from "../call.ts";
import { readGameCall } from "../game_flags.ts";
import { INTERRUPTED_STATUS, onInterrupt } from "../interrupt.ts";
import { complain } from "../main.ts";
import { startProgress } from "../progress.ts";
import { openStages } from "../stages.ts";
import { asTable } from "../text_table.ts";
import { type Contest, playContest, type Played, schedule } from "./contest.ts";
import { closeCalls, rank, rankRows } from "./ranking.ts";

/** Enough for a pair to play each of the eight built-in arenas from both sides. */
const DEFAULT_GAMES = 16;
const DEFAULT_MS = { castle: 1000, action: 200 };
/**
 * Half an hour of play. A limit is needed, since a good bot could play arcade Invaders for ever.
 */
const DEFAULT_TURNS = 30 * 60 * TICKS_PER_SECOND;
const MOST = { games: 100_000, entrants: 100, gamesInAll: 1_000_000, jobs: 256, ms: 3_600_000 };
/**
 * Castle's extra players. `full` is the engine at full strength, and `plain` is the same search
 * with a simple evaluation, as a baseline.
 */
const ENGINES = ["full", "plain"];
const PROGRESS_MS = 200;

/** Keeps a contest's replays and results, for `--record`. */
export interface Recorder {
  keep(played: Played, replay: string): void;
  finish(played: Played[]): void;
}

/** Names Castle's level 2 "level 2", since a bare number would read as a rank or a count. */
function withLevelSpelt(entrant: Entrant): Entrant {
  return Number(entrant.level) ? { ...entrant, name: `level ${entrant.level}` } : entrant;
}

/** Throws if the call is wrong, or if a game couldn't begin. */
export async function readContest(call: Call): Promise<Contest> {
  const gameCall = readGameCall(call);
  const { game, request, flags: { seed = DEFAULT_SEED } } = gameCall;
  if (!game) throw new UsageError("match needs GAME");
  const mode = request.mode ?? defaultMode(game);
  const duel = isDuel(game, mode);
  const typed = call.repeated?.bot ?? [];
  if (typed.length < (duel ? 2 : 1)) {
    throw new UsageError(`match needs --bot WHO${duel ? " for each of two or more players" : ""}`);
  }
  if (typed.length > MOST.entrants) throw new UsageError(`match takes up to ${MOST.entrants} bots`);
  const levels = [...levelsOf(game, mode), ...game === "castle" ? ENGINES : []];
  const entrants = typed.map((it) => readEntrant("bot", it, levels));
  const contest: Contest = {
    game,
    gameCall,
    levels: call.flags.levels,
    isDuel: duel,
    games: numberFlag(call, "games", 1, MOST.games) ?? DEFAULT_GAMES,
    seed,
    arenas: [],
    ms: numberFlag(call, "ms", 1, MOST.ms) ?? DEFAULT_MS[game === "castle" ? game : "action"],
    turns: numberFlag(call, "ticks", 1, Number.MAX_SAFE_INTEGER) ?? DEFAULT_TURNS,
    keepsReplays: isOn(call, "record"),
    entrants: namedApart(isOn(call, "json") ? entrants : entrants.map(withLevelSpelt)),
  };
  if (contest.games * typed.length * (duel ? (typed.length - 1) / 2 : 1) > MOST.gamesInAll) {
    throw new UsageError(`that is over ${MOST.gamesInAll} games in all; lower --games`);
  }

  // Whatever is wrong with the stages is told here, and not again at every game.
  const stages = openStages(contest.levels);
  await newStart(await loadGame(game), gameCall, stages);
  if (!duel || game === "castle") return contest;
  if (request.stage !== undefined) return { ...contest, arenas: [request.stage] };
  const { listArenas } = await import("../../app/battle_city/arenas.ts");
  return { ...contest, arenas: (await listArenas(stages, () => {})).map((it) => it.number) };
}

/** One line for each bot that forfeited: how often, and the first cause. */
function describeFaults({ entrants }: Contest, played: Played[]): string[] {
  return entrants.flatMap(({ name }, index) => {
    const faults = played.flatMap(({ number, seats, results }) => {
      const fault = results[seats.indexOf(index)]?.fault;
      return fault ? `In game ${number}, ${fault}` : [];
    });
    return faults.length > 0
      ? `${name} forfeited ${counted(faults.length, "game")}. ${faults[0]}`
      : [];
  });
}

function printResults(call: Call, contest: Contest, played: Played[]): void {
  const ranks = rank(contest, played);
  for (const line of describeFaults(contest, played)) complain(line);
  const lines = isOn(call, "json")
    ? [JSON.stringify({ bots: ranks })]
    : played.length === 0
    ? ["No game was finished."]
    : [asTable(rankRows(ranks, contest.isDuel)), ...closeCalls(ranks).map(plain)];
  console.log("%s", lines.join("\n"));
}

/** Plays the contest with progress, prints its ranking, and gives the exit status. */
export async function holdContest(
  call: Call,
  contest: Contest,
  startRecorder?: () => Promise<Recorder>,
): Promise<number> {
  const jobs = numberFlag(call, "jobs", 1, MOST.jobs) ?? availableParallelism();
  const recorder = await startRecorder?.();
  const total = schedule(contest).length;
  const progress = startProgress();
  let done = 0;
  const describe = () => `played ${done} of ${total} games`;
  const timer = setInterval(() => progress.show(describe), PROGRESS_MS);
  const { promise: interrupted, resolve } = Promise.withResolvers<void>();
  using _ = onInterrupt(resolve);
  function onPlayed(played: Played, replay?: string) {
    done++;
    recorder?.keep(played, replay!);
  }
  const played = await playContest(contest, { jobs, onPlayed, interrupted }).finally(() => {
    clearInterval(timer);
    progress.clear();
  });
  if (done < total) complain(`stopped early; ${describe()}`);
  printResults(call, contest, played);
  recorder?.finish(played);
  return done < total ? INTERRUPTED_STATUS : 0;
}

export async function run(call: Call): Promise<number> {
  return holdContest(call, await readContest(call));
}
