/** What a game of Endless or of a day's challenge adds to an ordinary one. */
import { firstTryAt, isFirstTry, noteTry, type Try } from "../files/first_tries.ts";
import { firstId } from "../files/game_ids.ts";
import { originOf } from "../files/generated_packs.ts";
import { tryStoring } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Display } from "../view.ts";
import type { Launch } from "./game.ts";

function tryOf<State>({ playthrough, request }: Launch<State>): Try {
  const { id, marks, finished, timeline: { rules, state } } = playthrough;
  const { outcome, score } = rules.standing(state);
  const ending = finished && { result: { won: outcome === "won", score } };
  const isNew = request !== undefined && !marks.includes("debug");
  return { id: firstId(id), marks, ...ending, isNew };
}

/** The date of the day's challenge that a game plays. Undefined for any other game. */
export function dateOf<State>({ playthrough }: Launch<State>): string | undefined {
  return originOf(playthrough.pack)?.date;
}

function firstTryOf<State>(shell: Shell, launch: Launch<State>) {
  const date = dateOf(launch);
  return date ? firstTryAt(shell, date, launch.game.id) : undefined;
}

/** Notes how a day's challenge stands, if the game is one and is its first try. */
export function noteDailyTry<State>(shell: Shell, launch: Launch<State>): void {
  const date = dateOf(launch);
  if (!date) return;
  tryStoring(shell, "the day's result", () => noteTry(shell, date, launch.game.id, tryOf(launch)));
}

/** Whether a game is a try at a day's challenge that doesn't count. */
export function isPractice<State>(shell: Shell, launch: Launch<State>): boolean {
  return dateOf(launch) !== undefined && !isFirstTry(firstTryOf(shell, launch), tryOf(launch));
}

/** The sidebar's row for the seed of Endless, or for whether a try at a challenge counts. */
export function originStats<State>(shell: Shell, launch: Launch<State>): Display["stats"] {
  const origin = originOf(launch.playthrough.pack);
  if (!origin?.date) return origin ? [["Seed", `${origin.seed}`]] : [];
  return [["Try", isPractice(shell, launch) ? "Practice" : "First"]];
}

/**
 * The label of the button that begins a day's challenge again, at its result. A game that was lost
 * with no key pressed hasn't used up the first try.
 */
export function againLabel<State>(shell: Shell, launch: Launch<State>): string {
  return firstTryOf(shell, launch) ? "Practise" : "Start again";
}

/** Tells a player who asks to restart a day's challenge whether the new game would count. */
export function describeAgain<State>(shell: Shell, launch: Launch<State>): string {
  const first = firstTryOf(shell, launch);
  if (!first) return "You haven't played yet, so it is still your first try.";
  return `It is practice.${first.result ? "" : " Your first try is kept, and can be continued."}`;
}
