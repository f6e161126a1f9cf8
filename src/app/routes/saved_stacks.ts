/** The screens that open for a stored game, a save or a replay, with the menus beneath them. */
import { describeProblems, expectValue } from "../../core/problem.ts";
import { addMark } from "../../core/save.ts";
import { readEntry } from "../files/entries.ts";
import { expectKind } from "../files/file_kind.ts";
import type { Playthrough } from "../files/playthrough.ts";
import type { GameId } from "../games.ts";
import type { JobRunner } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Game } from "../play/game.ts";
import { importSave } from "../play/import_save.ts";
import { resumedScreen } from "../play/launch.ts";
import { readPlaythrough } from "../play/reopen.ts";
import { replayOrStudyScreen, type Watched } from "../play/replay_screen.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { loadGame } from "./load_game.ts";
import { type OpenedFile, openFile } from "./open_file.ts";
import { menusOf } from "./stacks.ts";

async function storedReplayScreen(
  shell: Shell,
  game: Game<unknown>,
  stored: Playthrough<unknown>,
  watched: Watched<unknown> = stored,
): Promise<Screen> {
  const route = () => `/watch/${game.id}/${stored.id}`;
  return Object.assign(await replayOrStudyScreen(shell, game, watched, stored), { route });
}

/** A stored game, to play or to watch. If it isn't stored here, only its game's menu opens. */
export async function entryStack(
  shell: Shell,
  { action, gameId, id }: { action: "play" | "watch"; gameId: GameId; id: string },
  runJob: JobRunner,
): Promise<Screen[]> {
  const game = await loadGame(gameId);
  const entry = readEntry(shell, gameId, id);
  if (!entry) {
    say(shell.notices, "That game isn't stored here. An exported save can bring it.");
    return menusOf(shell, game);
  }
  const playthrough = await readPlaythrough(shell, game, entry, runJob);
  const screen = action === "play"
    ? resumedScreen(shell, game, playthrough)
    : await storedReplayScreen(shell, game, playthrough);
  return [...menusOf(shell, game), screen];
}

/** A save or a replay, which must be of the game `expected` if that is given. */
export interface GameFile {
  name: string;
  text: string;
  expected?: GameId;
}

export async function readGameFile(
  { notices }: Pick<Shell, "notices">,
  { name, text, expected }: GameFile,
  runJob: JobRunner,
): Promise<OpenedFile> {
  const kind = expectKind(name, text, "save", "replay");
  const parsed = await openFile(kind, text, runJob);
  const opened = expectValue(name, parsed);
  if (parsed.problems.length > 0) say(notices, describeProblems(name, parsed.problems));
  if (expected && expected !== opened.game.id) {
    throw new Error(`${name} is a ${kind} of ${opened.game.id}, not of ${expected}`);
  }
  return opened;
}

/** Watches a replay, and stores nothing. */
export async function replayStack(
  shell: Shell,
  file: GameFile,
  runJob: JobRunner,
): Promise<Screen[]> {
  const opened = await readGameFile(shell, file, runJob);
  if (opened.kind !== "replay") throw new Error(`${file.name} is a save, not a replay`);
  return [
    ...menusOf(shell, opened.game),
    await replayOrStudyScreen(shell, opened.game, opened.replay),
  ];
}

/** Stores the game in a file. */
export function importGame(
  shell: Shell,
  opened: OpenedFile,
  runJob: JobRunner,
): Promise<Playthrough<unknown>> {
  const { game, end: state } = opened;
  const { id, pack, marks, ancestors } = opened.kind === "save" ? opened.save : opened.replay;
  const history = opened.kind === "replay" ? opened.replay.timeline : undefined;
  // Every game that a person plays has an id, so a program played this one.
  const isByProgram = id === undefined && marks.length === 0;
  const save = {
    id,
    pack,
    state,
    ancestors,
    marks: isByProgram ? addMark(marks, "assisted") : marks,
  };
  return importSave(shell, game, save, runJob, { history });
}

/** Stores the game in a file, and opens it. */
export async function importStack(
  shell: Shell,
  opened: OpenedFile,
  runJob: JobRunner,
): Promise<Screen[]> {
  const { game } = opened;
  const playthrough = await importGame(shell, opened, runJob);
  const screen = opened.kind === "save"
    ? resumedScreen(shell, game, playthrough)
    : await storedReplayScreen(shell, game, playthrough, opened.replay);
  return [...menusOf(shell, game), screen];
}
