/** Plays `autoplay`'s games, by the computer or a bot, with progress, and writes their files. */
import process from "node:process";
import { autoplay, type Report, report } from "../app/play/autoplay.ts";
import type { Game } from "../app/play/game.ts";
import { makeReplayText } from "../core/replay/mod.ts";
import { addMark, makeSaveText, type Save } from "../core/save.ts";
import { newTimeline, type Timeline } from "../core/timeline.ts";
import { goOnInRun } from "./autoplay_run.ts";
import { describeFault, keepReplay, momentOf } from "./bots/faults.ts";
import { checkOpponent, type Lineup } from "./bots/lineup.ts";
import type { Fault } from "./bots/players.ts";
import { type BotThread, startBots } from "./bots/thread.ts";
import { complain } from "./main.ts";
import { outputFile, pathBeside } from "./output.ts";
import { startProgress } from "./progress.ts";

/** How often progress is looked at while a bot thinks. */
const PROGRESS_POLL_MS = 100;

export interface Options {
  /** Without one, the computer plays. */
  lineup?: Lineup;
  seed: number;
  turns?: number;
  /** The files that `--save` and `--record` name. */
  save?: string;
  record?: string;
}

/** `fault` says what a bot did to stop the game, and when. */
export type Result = Report & { fault?: string };

/** One game among those of a pack. Its files have the stage's number in their names. */
export interface Part {
  stage: number;
  label: string;
}

export interface Player {
  game: Game<unknown>;
  lineup?: Lineup;
  play(start: Save<unknown>, part?: Part): Promise<Result>;
  /** Whether Ctrl+C has stopped a bot's game. */
  wasInterrupted(): boolean;
}

export function startPlayer(game: Game<unknown>, options: Options): Player {
  const { lineup, seed, turns } = options;
  const progress = startProgress();
  let thread: BotThread | undefined;
  let interrupted = false;

  const turnsLeft = ({ log }: Timeline<unknown>) =>
    turns && turns - log.filter((turn) => typeof turn === "string").length;

  /** Standard output is for the answer alone. */
  function print(text: string) {
    progress.clear();
    process.stderr.write(text);
  }

  async function playComputer(timeline: Timeline<unknown>, showProgress: () => void) {
    const computer = await game.loadComputer();
    function chooseTurn(state: unknown) {
      showProgress();
      return computer.chooseTurn(state);
    }
    await autoplay(game, chooseTurn, timeline, turnsLeft(timeline));
    return undefined;
  }

  /**
   * Plays a bot's game. Ctrl+C is the way to stop a bot that never answers, so the replay is
   * written then too.
   */
  async function playBot(
    lineup: Lineup,
    timeline: Timeline<unknown>,
    showProgress: () => void,
  ): Promise<Fault | undefined> {
    const bots = thread ??= startBots(print);
    await bots.load(game.id, lineup, seed);
    function interrupt() {
      interrupted = true;
      bots.end({ who: "play", did: "was stopped" });
    }
    Deno.addSignalListener("SIGINT", interrupt);
    const timer = setInterval(showProgress, PROGRESS_POLL_MS);
    try {
      const fault = await bots.play(timeline, { turns: turnsLeft(timeline) });
      if (fault) thread = undefined;
      return fault;
    } finally {
      clearInterval(timer);
      Deno.removeSignalListener("SIGINT", interrupt);
    }
  }

  async function play({ state, id, pack, marks }: Save<unknown>, part?: Part): Promise<Result> {
    // The files are marked as assisted, since a person who goes on from them has not played the
    // whole game.
    const about = { id, pack, marks: addMark(marks, "assisted") };
    if (lineup) checkOpponent(game, state, lineup);
    const [save, record] = [options.save, options.record]
      .map((path) => path && part ? pathBeside(path, `${part.stage}`) : path);
    const writeSave = save && outputFile(save, "save");
    const writeReplay = record && outputFile(record, "replay");

    const timeline = newTimeline(game.rules, state);
    const describe = () => `playing ${part?.label ?? game.id}, ${momentOf(game, timeline.state)}`;
    const showProgress = () => {
      if (lineup || part) progress.show(describe);
    };
    showProgress();
    let fault: Fault | undefined;
    do {
      fault = lineup
        ? await playBot(lineup, timeline, showProgress)
        : await playComputer(timeline, showProgress);
    } while (!fault && turnsLeft(timeline) !== 0 && await goOnInRun(game, timeline, pack));
    progress.clear();

    const kept = [
      writeSave && writeSave(makeSaveText(game.rules, { ...about, state: timeline.state })),
      writeReplay && writeReplay(makeReplayText([timeline], about)),
    ];
    for (const sentence of kept) if (sentence) complain(sentence);
    const result = report(game, timeline.state);
    if (!fault) return result;

    const told = describeFault(game, timeline.state, fault);
    const where = keepReplay(lineup!.bot, makeReplayText([timeline], about), record);
    complain(`${part ? `stage ${part.stage}: ` : ""}${told}; ${where}`);
    return { ...result, fault: told };
  }

  return { game, lineup, play, wasInterrupted: () => interrupted };
}
