/** The end of a game: its entry, its one result, and the removal of what is no longer kept. */
import { listEntries, removeEntry } from "../files/entries.ts";
import { replayTextOf } from "../files/playthrough.ts";
import {
  readScores,
  replayName,
  type Score,
  scoreFolder,
  scoreName,
  writeScore,
} from "../files/scores.ts";
import { GAMES } from "../games.ts";
import { withModule } from "../menus/loading.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Game, Launch } from "./game.ts";
import { storeGame, tryStoring } from "./saver.ts";

/** How many finished games of each kind stay in the store, besides those in a score table. */
const FINISHED_KEPT = 20;

function tableOf<State>({ ports }: Shell, { game, playthrough }: Launch<State>) {
  const { id, pack, timeline } = playthrough;
  const mode = game.modeOf(timeline.state);
  const { scores } = readScores(ports.storage, scoreFolder(game.id, mode, pack));
  return { mode, scores, name: scoreName(game.id, mode, pack, id) };
}

/** The results that a table shows, in its order. */
function shown<State>({ scoring }: Game<State>, scores: Score[], mode: string): Score[] {
  return scoring.rows(scores, mode).flatMap((row) => row.score ?? []);
}

/**
 * Stores the result at once, under the last initials used, so that it is safe whatever the player
 * does next. If the game has one already, the one that its table would show first stays, unless the
 * player has rewound from it.
 */
function enterResult<State>(shell: Shell, launch: Launch<State>, takenBack: boolean): void {
  const { game, playthrough } = launch;
  const { scoring } = game;
  const { marks, stored, timeline: { state } } = playthrough;
  const { storage, today } = shell.ports;
  const { mode, scores, name } = tableOf(shell, launch);
  const { outcome, ...standing } = game.rules.standing(state);
  if (outcome === "unfinished" || scoring.modes?.includes(mode) === false) return;
  if (scoring.signed && standing.score === 0) return;

  const earlier = scores.find((it) => it.name === name);
  const score: Score = {
    name,
    initials: earlier?.initials ?? shell.settings.initials,
    date: today(),
    outcome,
    ...standing,
    ...scoring.tier(state),
    marks,
    entry: stored?.entry.id,
    order: stored?.entry.order ?? 0,
  };
  if (earlier && !takenBack && shown(game, [earlier, score], mode)[0] !== score) return;

  tryStoring(shell, "the score", () => {
    writeScore(storage, score);
    if (stored) storage.remove(replayName(name));
    else storage.write(replayName(name), replayTextOf(playthrough));
  });
}

/** Removes the scores that have left a table, and gives the ids of the games that are in one. */
function tidyTables<State>({ ports: { storage } }: Shell, game: Game<State>): Set<unknown> {
  const inTables = new Set();
  const allFolders = storage.folders("scores");
  for (const { id: mode } of GAMES[game.id].modes) {
    const folders = allFolders.filter((it) => it.startsWith(scoreFolder(game.id, mode)));
    for (const { scores } of folders.map((folder) => readScores(storage, folder))) {
      const rows = shown(game, scores, mode);
      for (const score of rows) inTables.add(score.entry);
      // A score with no order is from format 1, whose games are never removed.
      const gone = scores.filter((it) => !rows.includes(it) && it.order !== undefined);
      for (const { name } of game.scoring.signed ? gone : []) {
        storage.remove(replayName(name));
        storage.remove(name);
      }
    }
  }
  return inTables;
}

function removeOldGames<State>(shell: Shell, game: Game<State>): void {
  try {
    const inTables = tidyTables(shell, game);
    const older = listEntries(shell, game.id).filter((it) => it.finished).slice(FINISHED_KEPT);
    for (const entry of older) {
      if (!entry.keep && !inTables.has(entry.id)) removeEntry(shell, entry);
    }
  } catch {
    // They stay until the next game ends.
  }
}

/** Stores a game that has just ended. Only if a person played it to this end (`counts`) is it scored. */
export function finishGame<State>(
  shell: Shell,
  launch: Launch<State>,
  { counts, takenBack = false }: { counts: boolean; takenBack?: boolean },
): void {
  const { game, playthrough } = launch;
  playthrough.finished = true;
  if (!playthrough.stored?.entry.finished) playthrough.worthStoring = true;
  storeGame(shell, game, playthrough);
  if (counts) enterResult(shell, launch, takenBack);
  removeOldGames(shell, game);
}

/** Gives the item that signs the game's score, while it is finished and in a signed table. */
export function signOffer<State>(shell: Shell, launch: Launch<State>): () => Item | undefined {
  let found: { item?: Item } | undefined;
  return () => {
    found = launch.playthrough.finished ? found ?? { item: signItemFor(shell, launch) } : undefined;
    return found?.item;
  };
}

function signItemFor<State>(shell: Shell, launch: Launch<State>): Item | undefined {
  const { game, playthrough: { pack, timeline } } = launch;
  const { mode, scores, name } = tableOf(shell, launch);
  const rows = shown(game, scores, mode);
  const place = rows.findIndex((it) => it.name === name) + 1;
  const score = rows[place - 1];
  if (!game.scoring.signed || score?.ticks !== game.rules.standing(timeline.state).ticks) {
    return undefined;
  }
  const sign = () =>
    withModule(shell, import("./score_table.ts"), ({ askToSign, showScores }) => {
      askToSign(shell, score, place, () => showScores(shell, game, { mode, pack, first: name }));
    });
  return { label: `Sign high score #${place}`, keys: ["h"], opens: "initials", run: sign };
}
