/** What is shown beside an arena: the score, a line of news, and the result. */
import { formatTicks, TICKS_PER_SECOND } from "../../../core/clock.ts";
import {
  BASE_ARMOUR,
  COUNTDOWN_TICKS,
  MODE_ROWS,
  OPENING_TICK,
  ROUNDS_TO_WIN,
  type VersusState,
} from "../../../games/battle_city/mod.ts";
import { CRUMBLING_TICK } from "../../../games/battle_city/versus/opening.ts";
import { gaugeStat, livesStat, scoreStat } from "../../play/stats.ts";
import type { Display, Page } from "../../view.ts";
import { capital } from "../../words.ts";
import { TANK_COLOURS } from "../words.ts";
import { nameOf, verdictOf, type Viewer, whose } from "./words.ts";

const SIDES = [0, 1];

/** The heading of a player's figures. It has the number that their tank and base wear. */
function headingOf(state: VersusState, viewer: Viewer, side: number): string {
  if (viewer === undefined) return `Player ${side + 1}`;
  const other = MODE_ROWS[state.mode].people === 1 ? "CPU" : viewer.friend || "Friend";
  return `${side + 1} ${side === viewer.player ? "You" : other}`;
}

function clockOf({ tick }: VersusState): [string, string] {
  const left = (until: number) =>
    formatTicks(until - Math.max(tick, COUNTDOWN_TICKS) + TICKS_PER_SECOND - 1);
  if (tick < OPENING_TICK) return ["Opens in", left(OPENING_TICK)];
  return tick < CRUMBLING_TICK ? ["Crumbles in", left(CRUMBLING_TICK)] : ["Bases", "crumbling"];
}

function statsOf(state: VersusState, viewer: Viewer): Display["stats"] {
  const { stage, players, versus: { round, bases }, difficulty, mode } = state;
  const level: Display["stats"] = MODE_ROWS[mode].people === 1
    ? [["Level", capital(difficulty)]]
    : [];
  return [
    ["Round", `${round}`, { kind: "title" }],
    ["Arena", stage.stage_name, { kind: "name" }],
    ...SIDES.flatMap((side) => [
      scoreStat(headingOf(state, viewer, side), `${players[side].score} won`, side),
      livesStat("tank", players[side].lives, side),
      gaugeStat("Base", "armour", bases[side].armour, BASE_ARMOUR, side),
    ]),
    clockOf(state),
    ...level,
  ];
}

function beforeRound(state: VersusState, viewer: Viewer): string {
  const { players, versus: { round } } = state;
  const onBrink = SIDES.filter((side) => players[side].score === ROUNDS_TO_WIN - 1);
  const stakes = onBrink.length === 2
    ? ", the decider"
    : onBrink.map((side) => `: match point for ${nameOf(state, viewer, side)}`).join("");
  const sides = viewer === undefined
    ? `Player 1 is ${TANK_COLOURS[0]}, and player 2 ${TANK_COLOURS[1]}.`
    : `You are ${viewer.player + 1}, in ${TANK_COLOURS[viewer.player]}.`;
  return `Round ${round}${round === 1 ? `: first to ${ROUNDS_TO_WIN}` : stakes}. ${sides}`;
}

function afterRound(state: VersusState, viewer: Viewer, winner: number | null): string {
  const { round, bases } = state.versus;
  if (winner === null) return `Round ${round} is drawn: both fell at once.`;
  const loss = bases[1 - winner].armour === 0 ? "base fell" : "last tank was destroyed";
  return `Round ${round} to ${nameOf(state, viewer, winner)}: ${
    whose(state, viewer, 1 - winner)
  } ${loss}.`;
}

function messageOf(state: VersusState, viewer: Viewer, news?: string): string | undefined {
  const { tick, versus: { ended } } = state;
  if (ended) return afterRound(state, viewer, ended.winner);
  if (tick < COUNTDOWN_TICKS) return beforeRound(state, viewer);
  return news ??
    (tick < CRUMBLING_TICK ? undefined : "The bases are crumbling. The weaker falls first.");
}

function cardOf(state: VersusState, viewer: Viewer): Page {
  const scores = state.players.map((it) => it.score).sort((a, b) => b - a);
  return {
    title: `${capital(verdictOf(state, viewer))} ${scores.join("-")}`,
    lines: [afterRound(state, viewer, state.versus.ended!.winner)],
    table: [["Arena", state.stage.stage_name], ["Time", formatTicks(state.ticks)]],
  };
}

/** `news` is what has just happened, if anything has. */
export function matchDisplay(
  state: VersusState,
  viewer: Viewer,
  news?: string,
): Omit<Display, "scene"> {
  const display = { title: "Versus", stats: statsOf(state, viewer) };
  return state.outcome === "unfinished"
    ? { ...display, message: messageOf(state, viewer, news) }
    : { ...display, card: cardOf(state, viewer) };
}
