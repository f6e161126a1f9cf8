/** Plays `autoplay`'s games, by the computer or a bot, with progress, and writes their files. */
import process from "node:process";
import { autoplay, type Report, report } from "../app/play/autoplay.ts";
import type { Game } from "../app/play/game.ts";
import type { Stages } from "../app/ports.ts";
import { makeReplayText } from "../core/replay/mod.ts";
import { addMark, makeSaveText, type Save } from "../core/save.ts";
import { newTimeline, type Timeline } from "../core/timeline.ts";
import { playOn, turnsLeft } from "./autoplay_run.ts";
import { BotError, describeFault, type Fault, keepReplay, nextTurnLabel } from "./bots/faults.ts";
import { type Entrant, type Lineup, seatsOf } from "./bots/lineup.ts";
import { onInterrupt } from "./interrupt.ts";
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

export interface Autoplayer {
  game: Game<unknown>;
  lineup?: Lineup;
  /** With `stages`, it goes on through them, or through the waves, to the end of the game. */
  play(start: Save<unknown>, how: { part?: Part; stages?: Stages }): Promise<Result>;
  /** Whether Ctrl+C has stopped a bot's game. */
  wasInterrupted(): boolean;
}

type ChooseTurn = (state: unknown) => string | Promise<string>;

export function startAutoplayer(game: Game<unknown>, options: Options): Autoplayer {
  const { lineup, seed, turns } = options;
  const progress = startProgress();
  let interrupted = false;

  /** Standard output is for the answer alone. */
  function print(text: string) {
    progress.clear();
    process.stderr.write(text);
  }

  /** Ctrl+C is the way to stop a bot that never answers, so it counts as a fault with a replay. */
  async function playBots(
    seats: Entrant[],
    timeline: Timeline<unknown>,
    playBy: (chooseTurn: ChooseTurn) => Promise<void>,
    showProgress: () => void,
  ): Promise<Fault | undefined> {
    const { seatPlayers } = await import("./bots/players.ts");
    const players = seatPlayers(game, seats, { timeline, seed, print });
    using _ = onInterrupt(() => {
      interrupted = true;
      players.stop();
    });
    const timer = setInterval(showProgress, PROGRESS_POLL_MS);
    let hasStarted = false;
    try {
      await players.start();
      hasStarted = true;
      await playBy(players.chooseTurn);
    } catch (error) {
      if (interrupted) return { who: "play", did: "was stopped" };
      if (hasStarted && error instanceof BotError) return error.fault;
      throw error;
    } finally {
      clearInterval(timer);
      await players.stop();
    }
  }

  const play: Autoplayer["play"] = async ({ state, id, pack, marks }, { part, stages }) => {
    // The files are marked as assisted, since a person who goes on from them has not played the
    // whole game.
    const about = { id, pack, marks: addMark(marks, "assisted") };
    const seats = lineup && seatsOf(game, state, lineup);
    const [save, record] = [options.save, options.record]
      .map((path) => path && part ? pathBeside(path, `${part.stage}`) : path);
    const writeSave = save && outputFile(save, "save");
    const writeReplay = record && outputFile(record, "replay");

    const timeline = newTimeline(game.rules, state);
    const describe = () =>
      `playing ${part?.label ?? game.id}, ${nextTurnLabel(game, timeline.state)}`;
    const showProgress = () => progress.show(describe);
    async function playBy(chooseTurn: ChooseTurn): Promise<undefined> {
      function chooseWithProgress(state: unknown) {
        if (seats || part || stages) showProgress();
        return chooseTurn(state);
      }
      do await autoplay(game, chooseWithProgress, timeline, turnsLeft(timeline, turns)); while (
        stages && turnsLeft(timeline, turns) !== 0 && await playOn(game, timeline, stages)
      );
    }
    const fault = seats
      ? await playBots(seats, timeline, playBy, showProgress)
      : await playBy((await game.loadComputer()).chooseTurn);
    progress.clear();

    const kept = [
      writeSave && writeSave(makeSaveText(game.rules, { ...about, state: timeline.state })),
      writeReplay && writeReplay(makeReplayText([timeline], about)),
    ];
    for (const sentence of kept) if (sentence) complain(sentence);
    const result = report(game, timeline.state);
    if (!fault) return result;

    const told = describeFault(game, timeline.state, fault);
    const where = keepReplay(
      interrupted ? lineup!.bot : fault.who,
      makeReplayText([timeline], about),
      record,
    );
    complain(`${part ? `stage ${part.stage}: ` : ""}${told}; ${where}`);
    return { ...result, fault: told };
  };

  return { game, lineup, play, wasInterrupted: () => interrupted };
}
