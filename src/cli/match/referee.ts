/** The thread that plays a contest's games, one at a time. Each game's bots are new processes. */
import { autoplay, PATIENCE_TICKS } from "../../app/play/autoplay.ts";
import type { Game } from "../../app/play/game.ts";
import type { Stages } from "../../app/ports.ts";
import { loadGame } from "../../app/routes/load_game.ts";
import { messageOf } from "../../core/problem.ts";
import { makeReplayText } from "../../core/replay/mod.ts";
import type { Standing } from "../../core/rules.ts";
import { type Timeline, timelineAt } from "../../core/timeline.ts";
import { diskStages } from "../../disk/stage_folder.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { randomOpening } from "../../games/castle/training/match.ts";
import { newStart, playOn, turnsLeft } from "../autoplay_run.ts";
import { BotError, describeFault } from "../bots/faults.ts";
import { type Players, seatPlayers } from "../bots/players.ts";
import { killAll } from "../bots/process.ts";
import type { Answer, Contest, Order, Pairing, SeatResult } from "./contest.ts";

const DUEL_POINTS = { won: 1, drawn: 0.5, lost: 0 };

function duelResults({ outcome }: Standing, faults: (string | undefined)[]): SeatResult[] {
  const winner = faults.some(Boolean)
    ? faults.indexOf(undefined)
    : { won: 0, lost: 1, draw: null, unfinished: null }[outcome];
  return faults.map((fault, seat) => {
    const outcome = winner === null ? "drawn" : winner === seat ? "won" : "lost";
    return { outcome, points: DUEL_POINTS[outcome], fault };
  });
}

function soloResults({ outcome, score }: Standing, [fault]: (string | undefined)[]): SeatResult[] {
  if (fault) return [{ outcome: "lost", points: 0, fault }];
  return [{ outcome: outcome === "won" || outcome === "lost" ? outcome : "drawn", points: score }];
}

/** Plays through every stage or wave, until the game is over or a bot is at fault. */
async function playOut(
  game: Game<unknown>,
  timeline: Timeline<unknown>,
  players: Players,
  { turns, stages }: { turns: number; stages: Stages },
): Promise<void> {
  const left = () => turnsLeft(timeline, turns);
  try {
    await players.start();
    do await autoplay(game, players.chooseTurn, timeline, left(), PATIENCE_TICKS); while (
      left() !== 0 && await playOn(game, timeline, stages, () => {})
    );
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    await players.tryUnasked(timeline.state);
  } finally {
    await players.stop();
  }
}

async function play(contest: Contest, pairing: Pairing): Promise<Answer> {
  const { gameCall, arenas, ms, nodes, turns } = contest;
  const game = await loadGame(contest.game);
  const seed = (contest.seed + pairing.round) >>> 0;
  const stages = diskStages(contest.levels);
  const stage = arenas[pairing.round % arenas.length] ?? gameCall.request.stage;
  const start = await newStart(game, gameCall, stages, { stage, seed, warn() {} });
  const opening = game.id === "castle" ? randomOpening({ random: seed }) : start.state;
  const timeline = timelineAt<unknown>(game.rules, opening);

  const entrants = pairing.seats.map((it) => contest.entrants[it]);
  const players = seatPlayers(game, entrants, { timeline, seed, ms, nodes, print() {} });
  await playOut(game, timeline, players, { turns, stages });

  const { state } = timeline;
  const faults = players.faults.map((fault, seat) =>
    fault && describeFault(game, state, { ...fault, who: entrants[seat].name })
  );
  const results = (contest.isDuel ? duelResults : soloResults)(game.rules.standing(state), faults);
  const setting = arenas.length > 0 ? (state as BattleCityState).stage.stage_name : `seed ${seed}`;
  const about = { marks: ["assisted" as const], pack: start.pack };
  return {
    played: { ...pairing, results, setting },
    replay: contest.keepsReplays ? makeReplayText([timeline], about) : undefined,
  };
}

self.onmessage = async ({ data }: MessageEvent<Order>) => {
  const send = (answer: Answer) => self.postMessage(answer);
  if (data !== "stop") {
    return send(await play(data.contest, data.pairing).catch((it) => ({ failed: messageOf(it) })));
  }
  killAll();
  send("stopped");
  self.close();
};
