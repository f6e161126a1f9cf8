/** Continue: the latest game that is unfinished. */
import { CHOICES } from "../../../assets/choices.ts";
import { type Entry, listEntries } from "../files/entries.ts";
import { listSeats } from "../files/seats.ts";
import { type GameId, GAMES, modeName } from "../games.ts";
import { pictureOf } from "../picture.ts";
import { ageOf, notesOn } from "../play/entry_words.ts";
import type { JobRunner } from "../menus/loading.ts";
import type { Game } from "../play/game.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { loadOnline, loadResume } from "./load_game.ts";

/** The latest first. */
export function unfinishedGames(shell: Shell, games: GameId[]): Entry[] {
  return listEntries(shell, ...games).filter((entry) => !entry.finished);
}

export function continueItem(shell: Shell, entry: Entry, run: () => void): Item {
  const words = [GAMES[entry.game].title, modeName(entry.game, entry.mode), ...notesOn(entry)];
  const detail = `${words.join(", ")}: ${ageOf(shell.ports, entry)}.`;
  return { label: "Continue", detail, picture: pictureOf(CHOICES.continue), isBanner: true, run };
}

/** Opens the first of a game's entries that can be read, or the way back to its room. */
export async function continuedScreen(
  shell: Shell,
  game: Game<unknown>,
  entries: Entry[],
  runJob: JobRunner,
): Promise<Screen> {
  const [{ id, online }] = entries;
  // An entry of format 2 doesn't name its room.
  const wasOnline = online || listSeats(shell.ports.storage).some((seat) => seat.entry === id);
  if (wasOnline) return (await loadOnline()).rejoinScreen(shell, entries);
  return (await loadResume()).storedGameScreen(shell, game, entries, runJob);
}
