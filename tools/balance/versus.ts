/** Seeded matches of versus between the computer's levels. */
import { TICKS_PER_SECOND } from "../../src/core/clock.ts";
import {
  COUNTDOWN_TICKS,
  type Difficulty,
  newGame,
  type Stage,
  step,
  winnerOf,
} from "../../src/games/battle_city/mod.ts";
import { type Driver, newComputer } from "../../src/games/battle_city/versus/computer/mod.ts";
import { newRusher } from "./rusher.ts";

export type Contestant = Difficulty | "rusher";

export interface Round {
  winner: number | null;
  /** The round's length, without its countdown. */
  seconds: number;
  isWonByBase: boolean;
}

export interface Match {
  winner: number | null;
  rounds: Round[];
  /** Shots that destroyed a tank or harmed a base, and how many of those had come off a mirror. */
  hits: number;
  bankedHits: number;
}

function driverOf(who: Contestant, id: number): Driver {
  return who === "rusher" ? newRusher(id) : newComputer(id, who);
}

export function playMatch(arena: Stage, seats: Contestant[], seed: number): Match {
  const state = newGame(arena, { seed });
  const drivers = seats.map(driverOf);
  const match: Match = { winner: null, rounds: [], hits: 0, bankedHits: 0 };
  const banked = new WeakSet<object>();
  while (state.outcome === "unfinished") {
    const flying = [...state.bullets];
    const events = step(state, drivers.map((drive) => drive(state)));
    for (const event of events) {
      const bulletsThere = () =>
        [...flying, ...state.bullets].filter((it) =>
          "x" in event && it.x === event.x && it.y === event.y
        );
      if (event.type === "bullet-bounced") bulletsThere().forEach((it) => banked.add(it));
      if (event.type === "player-destroyed" || event.type === "base-hit") {
        match.hits++;
        if (bulletsThere().some((it) => banked.has(it))) match.bankedHits++;
      }
      if (event.type === "round-over") {
        const seconds = (state.tick - COUNTDOWN_TICKS) / TICKS_PER_SECOND;
        const isWonByBase = state.versus!.bases.some((it) => it.armour === 0);
        match.rounds.push({ winner: event.winner, seconds, isWonByBase });
      }
    }
  }
  return { ...match, winner: winnerOf(state) };
}
