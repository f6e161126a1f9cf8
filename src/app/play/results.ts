/** Stores a finished game's result, and keeps its replay when the game itself is changed. */
import { hashAt } from "../../core/compare.ts";
import { makeReplayText } from "../../core/replay/format_2.ts";
import { hashState, type Save } from "../../core/save.ts";
import { timelineAt } from "../../core/timeline.ts";
import { REPLAY } from "../files/bundle.ts";
import { type Entry, historyName, saveIn } from "../files/entries.ts";
import { firstId } from "../files/game_ids.ts";
import { isEndless, originOf } from "../files/generated_packs.ts";
import { replayTextOf } from "../files/playthrough.ts";
import { readScores, type Score, scoreFolder, writeScore } from "../files/scores.ts";
import { peekStorage } from "../files/store.ts";
import { takeOrder } from "../files/store_index.ts";
import { tryStoring } from "../notices.ts";
import type { Pack } from "../ports.ts";
import type { Shell } from "../shell.ts";
import type { Game, Launch } from "./game.ts";

/** All the results in the table that a game counts in. */
export function scoresOf<State>({ ports }: Shell, game: Game<State>, state: State, pack?: Pack) {
  return readScores(ports.storage, scoreFolder(game.id, game.modeOf(state), pack)).scores;
}

/**
 * Whether a result is that of this game at this state. A result of format 2 has no hash of the
 * state, so its ticks and score are compared instead.
 */
export function isResultOf<State>(
  score: Score,
  { rules }: Game<State>,
  { id = "", state }: Pick<Save<State>, "id" | "state">,
): boolean {
  if (score.game !== firstId(id)) return false;
  const { ticks, score: points } = rules.standing(state);
  return score.end
    ? score.end === hashState(rules, state)
    : score.ticks === ticks && score.score === points;
}

/** Stores the result, under the last initials used. Gives false if that must be tried again. */
export function enterResult<State>(shell: Shell, { game, playthrough }: Launch<State>): boolean {
  const { scoring } = game;
  const { id, pack, marks, timeline } = playthrough;
  const { state } = timeline;
  const { storage, today } = shell.ports;
  const mode = game.modeOf(state);
  const { outcome, ticks, score } = game.rules.standing(state);
  if (outcome === "unfinished" || scoring.modes?.includes(mode) === false) return true;
  if (scoring.signed && score === 0) return true;
  if (scoresOf(shell, game, state, pack).some((it) => isResultOf(it, game, { id, state }))) {
    return true;
  }

  const end = hashAt(timeline);
  const name = `${scoreFolder(game.id, mode, pack)}/${firstId(id)}-${end}`;
  const { initials } = shell.settings;
  const result = { initials, date: today(), outcome, ticks, score, ...scoring.tier(state), marks };
  return tryStoring(shell, "the score", () => {
    // A game in debug mode has no entry to be watched from.
    if (marks.includes("debug")) storage.write(name + REPLAY, replayTextOf(playthrough));
    writeScore(storage, {
      name,
      game: firstId(id),
      ...result,
      seed: isEndless(pack) ? originOf(pack)?.seed : undefined,
      entry: id,
      end,
      order: takeOrder(shell),
    });
  });
}

/**
 * Moves a finished game's history to its result, before the game is rewound or deleted. Until then,
 * the result's replay is read from the game's entry.
 */
export function giveReplayToResult<State>(shell: Shell, game: Game<State>, entry: Entry): void {
  const { storage } = shell.ports;
  const save = entry.finished && saveIn(game.rules, entry);
  const score = save && scoresOf(shell, game, save.state, entry.pack)
    .find((it) => isResultOf(it, game, { ...save, id: entry.id }));
  if (!score || peekStorage(storage, score.name + REPLAY)) return;
  const history = historyName(game.id, entry.id);
  tryStoring(shell, "the score's replay", () => {
    if (peekStorage(storage, history)) return storage.move(history, score.name + REPLAY);
    storage.write(score.name + REPLAY, makeReplayText([timelineAt(game.rules, save.state)], save));
  });
}
