/** A game that bots play while it is watched, from stage to stage and from wave to wave. */
import { findNeighbour } from "../../app/battle_city/next_stage.ts";
import { GAMES } from "../../app/games.ts";
import { say } from "../../app/notices.ts";
import { autoplay } from "../../app/play/autoplay.ts";
import type { BotGame } from "../../app/play/bot_screen.ts";
import type { Game } from "../../app/play/game.ts";
import { packFor, setupFor } from "../../app/play/launch.ts";
import type { Pack } from "../../app/ports.ts";
import { loadGame } from "../../app/routes/load_game.ts";
import { readGameFile } from "../../app/routes/saved_stacks.ts";
import type { Shell } from "../../app/shell.ts";
import { messageOf } from "../../core/problem.ts";
import { makeReplayText } from "../../core/replay/mod.ts";
import type { Save } from "../../core/save.ts";
import { playTurn, type Timeline, timelineAt } from "../../core/timeline.ts";
import { stageCommand } from "../../games/battle_city/commands.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import type { GameCall } from "../game_flags.ts";
import { showingProgress } from "../progress.ts";
import { BotError, describeFault, type Fault, keepReplay } from "./faults.ts";
import { type Lineup, seatsOf } from "./lineup.ts";
import { seatPlayers } from "./players.ts";

export interface LiveOptions {
  lineup: Lineup;
  /** The file that `--record` names. */
  recordedAs?: string;
  /** Takes whatever the bots print. */
  onPrint(text: string): void;
  /** Takes a sentence that says what a bot did to stop the game, and where the replay is. */
  onFault(message: string): void;
}

interface Start extends Pick<Save<unknown>, "state" | "marks"> {
  game: Game<unknown>;
  pack?: Pack;
}

async function startOf(shell: Shell, { game: id, request, load }: GameCall): Promise<Start> {
  if (load) {
    const opened = await readGameFile(shell, { ...load, expected: id }, showingProgress);
    const { game, end: state } = opened;
    const { marks, pack } = opened.kind === "save" ? opened.save : opened.replay;
    const known = pack === undefined ? undefined : { id: pack };
    return { game, state, marks, pack: await game.packOf?.(shell.ports, state, known) };
  }
  const game = await loadGame(id!);
  const setup = setupFor(shell, game.id, request);
  return {
    game,
    state: await game.begin(setup),
    marks: [],
    pack: packFor(game.id, setup),
  };
}

/** Goes on from a won stage of Battle City. Gives whether its pack has another. */
async function playNextStage(
  shell: Shell,
  pack: Pack,
  timeline: Timeline<BattleCityState>,
): Promise<boolean> {
  const found = await findNeighbour(shell, { pack, timeline }, 1);
  if (!found) return false;
  playTurn(timeline, stageCommand(found));
  return true;
}

/** Begins the game that the flags ask for. Rejects with the cause if it or a bot doesn't load. */
export async function startLiveGame(
  shell: Shell,
  gameCall: GameCall,
  { lineup, recordedAs, onPrint, onFault }: LiveOptions,
): Promise<{ game: Game<unknown>; bots: BotGame<unknown> }> {
  const start = await startOf(shell, gameCall);
  const { ports, notices } = shell;
  const { game, marks, pack } = start;
  const seats = seatsOf(game, start.state, lineup);
  const timeline = timelineAt(game.rules, start.state);
  const thinker = game.id === "castle" ? ports.startThinker() : undefined;
  const seed = shell.flags.seed ?? ports.seed();
  const players = seatPlayers(game, seats, { timeline, seed, thinker, print });
  /** How many more turns the screen allows, and what wakes the game when that goes up. */
  const allowance = { turns: 0, wake() {} };
  const replayText = () => makeReplayText([timeline], { marks, pack: pack?.id });
  const bots: BotGame<unknown> = {
    timeline,
    marks,
    pack,
    players: seats.map(({ side, label }) => [side, label]),
    printed: new Map(),
    isPlaying: true,
    allow(turns) {
      allowance.turns += turns;
      allowance.wake();
    },
    close() {
      end();
      record();
    },
  };

  function end() {
    bots.isPlaying = false;
    thinker?.end();
    players.stop();
    ports.wake();
  }

  function print(text: string) {
    if (text.trim()) bots.printed.set(timeline.position, text.trim());
    onPrint(text);
    ports.wake();
  }

  /** Gives whether nothing went wrong. */
  function record(): boolean {
    try {
      const kept = ports.terminal?.record?.(game.id, replayText());
      if (kept) say(notices, kept);
      return true;
    } catch (error) {
      say(notices, `The replay couldn't be written: ${messageOf(error)}`);
      return false;
    }
  }

  async function chooseTurn(state: unknown): Promise<string> {
    // Wake the screen, so that it shows the turn that has just been played.
    ports.wake();
    while (allowance.turns === 0) await new Promise<void>((resolve) => allowance.wake = resolve);
    allowance.turns--;
    return players.chooseTurn(state);
  }

  function tellOf(fault: Fault) {
    bots.fault = describeFault(game, timeline.state, fault);
    const where = keepReplay(fault.who, replayText(), record() ? recordedAs : undefined);
    onFault(`${bots.fault}; ${where}`);
  }

  /** Plays stage after stage, or wave after wave, until the game is over or its screen closes. */
  async function play() {
    while (bots.isPlaying) {
      // `Infinity` stops `autoplay` from giving up on a bot that goes a long time without scoring.
      await autoplay(game, chooseTurn, timeline, Infinity);
      const { outcome } = game.rules.standing(timeline.state);
      if (outcome === "unfinished") continue;
      const hasStages = GAMES[game.id].staged && !game.sidesOf?.(timeline.state);
      if (outcome !== "won" || !pack || !hasStages) return;
      if (!await playNextStage(shell, pack, timeline as Timeline<BattleCityState>)) return;
    }
  }

  await players.start().catch((error) => {
    end();
    throw error;
  });
  play().catch((error) => {
    if (!bots.isPlaying) return;
    if (error instanceof BotError) tellOf(error.fault);
    else bots.fault = messageOf(error);
  }).finally(end);
  return { game, bots };
}
