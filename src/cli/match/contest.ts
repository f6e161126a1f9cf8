/** Which games a contest is made of, and playing them in several threads at once. */
import { setTimeout as delay } from "node:timers/promises";
import type { GameId } from "../../app/games.ts";
import type { Entrant } from "../bots/lineup.ts";
import type { GameCall } from "../game_flags.ts";

export interface Contest {
  game: GameId;
  /** How each game begins, but for its seed and its arena. */
  gameCall: GameCall;
  levels?: string;
  entrants: Entrant[];
  /** Whether the entrants meet each other. Otherwise each plays alone, for points. */
  isDuel: boolean;
  /**
   * How many games each pair plays, rounded up to an even number so that both get each side
   * equally. If the entrants play alone, it is how many each plays.
   */
  games: number;
  /** The first round's seed. */
  seed: number;
  /** The numbers of the arenas that the rounds go through, in versus. */
  arenas: number[];
  /** The time for a turn, and the most turns in a game. */
  ms: number;
  turns: number;
  /** How many positions Castle's `full` and `plain` search for a move, in place of a time. */
  nodes?: number;
  keepsReplays: boolean;
}

/** One game to be played. */
export interface Pairing {
  /** From 1. */
  number: number;
  /** The games of one round share their seed, and so their opening, and their arena. */
  round: number;
  /** Who is in each seat, as places in the list of entrants. */
  seats: number[];
}

/** How a game went for one seat. */
export interface SeatResult {
  outcome: "won" | "drawn" | "lost";
  /** In a duel 1, a half or 0. Alone, it is the score. A fault gets 0. */
  points: number;
  fault?: string;
}

export interface Played extends Pairing {
  results: SeatResult[];
  /** The arena's name, or else the seed. */
  setting: string;
}

/** What a referee's thread is told, and what it answers. */
export type Order = { contest: Contest; pairing: Pairing } | "stop";
export type Answer = { played: Played; replay?: string } | { failed: string } | "stopped";

/**
 * How long to wait for a referee to stop before ending its thread. Only a search by one of the
 * computer's levels holds it up so long, and its bots are then idle, so their watchdogs can kill
 * them.
 */
const STOP_MS = 2000;

/**
 * Lists the games round by round, so that a contest that is cut short has still been fair to all.
 */
export function schedule({ entrants, isDuel, games }: Contest): Pairing[] {
  const places = [...entrants.keys()];
  const meetings = (a: number) => places.slice(a + 1).flatMap((b) => [[a, b], [b, a]]);
  const seatings = isDuel ? places.flatMap(meetings) : places.map((it) => [it]);
  const rounds = isDuel ? Math.ceil(games / 2) : games;
  return Array.from({ length: rounds }, (_, round) => seatings.map((seats) => ({ round, seats })))
    .flat().map((it, index) => ({ number: index + 1, ...it }));
}

interface Referee {
  ask(order: Order): Promise<Answer>;
  /** Ends its bots' processes, and then its thread. */
  stop(): Promise<void>;
}

function startReferee(): Referee {
  const worker = new Worker(import.meta.resolve("./referee.ts"), { type: "module" });
  const stopped = Promise.withResolvers<void>();
  let answer = Promise.withResolvers<Answer>();
  worker.onmessage = ({ data }: MessageEvent<Answer>) =>
    data === "stopped" ? stopped.resolve() : answer.resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    answer.resolve({ failed: event.message });
  };
  return {
    ask(order) {
      answer = Promise.withResolvers();
      worker.postMessage(order);
      return answer.promise;
    },
    async stop() {
      worker.postMessage("stop" satisfies Order);
      await Promise.race([stopped.promise, delay(STOP_MS, undefined, { ref: false })]);
      worker.terminate();
    },
  };
}

export interface PlayOptions {
  jobs: number;
  onPlayed(played: Played, replay?: string): void;
  /** When it settles, the games under way are given up, and no more begin. */
  interrupted: Promise<void>;
}

/** Gives the games that were finished, in the order of the schedule. No bot outlives it. */
export async function playContest(
  contest: Contest,
  { jobs, onPlayed, interrupted }: PlayOptions,
): Promise<Played[]> {
  const pairings = schedule(contest);
  const referees = Array.from({ length: Math.min(jobs, pairings.length) }, startReferee);
  const waiting = pairings.values();
  const finished: Played[] = [];
  let isOver = false;

  async function work(referee: Referee) {
    for (const pairing of waiting) {
      const answer = await referee.ask({ contest, pairing });
      if (isOver || answer === "stopped") return;
      if ("failed" in answer) throw new Error(answer.failed);
      finished.push(answer.played);
      onPlayed(answer.played, answer.replay);
    }
  }

  try {
    await Promise.race([Promise.all(referees.map(work)), interrupted]);
  } finally {
    isOver = true;
    await Promise.all(referees.map((it) => it.stop()));
  }
  return finished.sort((a, b) => a.number - b.number);
}
