/** The screens that open for a new game or the editor, with the menus beneath them. */
import type { GameId } from "../games.ts";
import { type JobRunner, notLoaded } from "../menus/loading.ts";
import type { Game, Request } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { loadDays } from "../today/home_items.ts";
import { isDailyGame } from "../today/words.ts";
import { gameMenu } from "./game_menu.ts";
import { homeScreen } from "./home.ts";
import { loadEditor, loadGame } from "./load_game.ts";

export function menusOf(shell: Shell, game: Game<unknown>): Screen[] {
  return [homeScreen(shell, game.id), gameMenu(shell, game)];
}

export async function newGameStack(shell: Shell, id: GameId, request: Request): Promise<Screen[]> {
  const game = await loadGame(id);
  return [...menusOf(shell, game), await newGameScreen(shell, game, request)];
}

/** A day's page. If `game` is given and has a daily challenge, that challenge opens over it. */
export async function dayStack(
  shell: Shell,
  { date, game }: { date: string; game?: GameId },
  runJob: JobRunner,
): Promise<Screen[]> {
  const day = { date, game: isDailyGame(game) ? game : undefined };
  return [homeScreen(shell), ...await (await loadDays()).dayScreens(shell, loadGame, day, runJob)];
}

export async function gameStackWith(
  shell: Shell,
  id: GameId,
  screen: Promise<Screen>,
): Promise<Screen[]> {
  const [game, top] = await Promise.all([loadGame(id), screen]);
  return [...menusOf(shell, game), top];
}

export async function editorStack(
  shell: Shell,
  open: (editor: Awaited<ReturnType<typeof loadEditor>>) => Screen | Promise<Screen>,
): Promise<Screen[]> {
  const [game, editor] = await Promise.all([loadGame("battle-city"), loadEditor()]);
  return [...menusOf(shell, game), await open(editor)];
}

export async function linkedStageStack(shell: Shell, code: string): Promise<Screen[]> {
  const { linkedStageScreen } = await import("../packs/linked_stage.ts").catch(notLoaded);
  return [...menusOf(shell, await loadGame("battle-city")), await linkedStageScreen(shell, code)];
}
