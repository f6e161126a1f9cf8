/** How games and quick saves are parsed and merged. These are two rows of `kinds.ts`. */
import { hashOf } from "../../core/canonical.ts";
import { expectValue } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import { hashOfStored, parseSaveText } from "../../core/save.ts";
import { type Bundle, idIn, MAIN, REPLAY } from "../files/bundle.ts";
import { describeEntry, type Entry } from "../files/entries.ts";
import { gameFiles, mergeGames, type Playthrough, playthroughOf } from "../files/playthrough.ts";
import { GAME_IDS } from "../games.ts";
import { CHANGED, gameOf, type Kind, type Reading } from "./kind.ts";

interface StoredGame {
  playthrough: Playthrough<unknown>;
  entry: Entry;
  /**
   * The game's files, if its replay can't be played here, as when it has newer rules. They are then
   * stored unchanged.
   */
  verbatim?: Bundle["files"];
}

async function parseGame(it: Reading): Promise<StoredGame> {
  const { name, files, time, isChecked, runJob } = it;
  const { id, rules } = gameOf(it);
  const entry = describeEntry(id, idIn(name), { text: files[MAIN], time });
  const save = expectValue(name + MAIN, parseSaveText(rules, files[MAIN]));
  // An entry that was stored in play always matches its hash, so a mismatch means damage. A save
  // that was copied in may have been edited on purpose.
  if (!isChecked && !entry.keep && entry.json.hash !== hashOfStored(entry.json)) {
    throw new Error(CHANGED);
  }
  const replay = files[REPLAY] === undefined
    ? undefined
    : await runJob(parseReplay(rules, files[REPLAY]));
  if (replay?.ok === false && isChecked) {
    return { entry, playthrough: playthroughOf(rules, entry, save), verbatim: files };
  }
  const history = replay && expectValue(name + REPLAY, replay).timeline;
  return { entry, playthrough: playthroughOf(rules, entry, save, history) };
}

export const gameKind: Kind<StoredGame> = {
  noun: "game",
  name: new RegExp(`^games/(${GAME_IDS.join("|")})/[a-z0-9]{1,32}(-[a-z0-9]{1,8})?$`),
  parse: parseGame,
  merge(ours, theirs) {
    if (ours.verbatim || theirs.verbatim) {
      return hashOf([ours.verbatim]) === hashOf([theirs.verbatim]) ? ours : undefined;
    }
    const playthrough = mergeGames(ours.playthrough, theirs.playthrough);
    if (playthrough === ours.playthrough) return ours;
    return playthrough &&
      { playthrough, entry: theirs.entry.order > ours.entry.order ? theirs.entry : ours.entry };
  },
  files: ({ playthrough, entry, verbatim }, name) =>
    verbatim ??
      gameFiles({ ...playthrough, id: idIn(name) }, { ...entry, finished: playthrough.finished }),
};

/**
 * A quick save is restored to its own file only if there is none there. Otherwise it is restored as
 * a stored game.
 */
export const quickSaveKind: Kind<string> = {
  noun: "quick save",
  name: /^saves\/[a-z-]+$/,
  isSingle: true,
  parse(it) {
    expectValue(it.name + MAIN, parseSaveText(gameOf(it).rules, it.files[MAIN]));
    return it.files[MAIN];
  },
  merge: (ours, theirs) => ours === theirs ? ours : undefined,
};
