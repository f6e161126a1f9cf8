/** What a game of Endless or of a day's challenge adds to an ordinary one. */
import { firstTryAt, noteTry } from "../files/first_tries.ts";
import { firstId } from "../files/game_ids.ts";
import { originOf } from "../files/generated_packs.ts";
import { tryStoring } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Display } from "../view.ts";
import type { Launch } from "./game.ts";

/** Notes how a day's challenge stands, if the game is one and is its first try. */
export function noteChallenge<State>(shell: Shell, launch: Launch<State>): void {
  const { id, pack, marks, finished, timeline: { rules, state } } = launch.playthrough;
  const date = originOf(pack)?.date;
  if (!date || marks.includes("debug")) return;
  const { outcome, score } = rules.standing(state);
  const ending = finished && { result: { won: outcome === "won", score } };
  const now = { id: firstId(id), marks, ...ending, isNew: launch.request !== undefined };
  tryStoring(shell, "the day's result", () => noteTry(shell, date, launch.game.id, now));
}

/** The sidebar's row for the seed of Endless, or for whether a try at a challenge counts. */
export function originStats<State>(shell: Shell, launch: Launch<State>): Display["stats"] {
  const { id, pack, marks } = launch.playthrough;
  const origin = originOf(pack);
  if (!origin?.date) return origin ? [["Seed", `${origin.seed}`]] : [];
  const first = firstTryAt(shell, origin.date, launch.game.id);
  const counts = first ? first.id === firstId(id) : launch.request && !marks.includes("debug");
  return [["Try", counts ? "First" : "Practice"]];
}
