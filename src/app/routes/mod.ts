/**
 * Following an address. It is one of these, then the names of any screens over that, and a query:
 *
 *     /                   home
 *     /menu/GAME          a game's menu
 *     /GAME, /GAME/MODE   a new game, or the Castle game that the query holds
 *     /play/GAME/ID       a stored game
 *     /watch/GAME/ID      its replay
 *     /host/GAME/ROOM     a room that was opened here
 *     /join/GAME/ROOM     a friend's room
 *     /edit               the editor, or the stage that the query holds
 */
import { defaultMode, type GameId, isGameId, isMode } from "../games.ts";
import { type JobRunner, notLoaded, openStack } from "../menus/loading.ts";
import { say } from "../notices.ts";
import { requestIn } from "../play/address.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close, closeAll, routesOf } from "../stack.ts";
import { continuedScreen, unfinishedGames } from "./continue.ts";
import { homeScreen } from "./home.ts";
import { loadGame, loadOnline, loadResume } from "./load_game.ts";
import { editorStack, gameStackWith, linkedStageStack, menusOf } from "./stacks.ts";

/** The screens that an address starts with, and the names of those over them. */
interface Destination {
  load(runJob: JobRunner): Promise<Screen[]>;
  names: string[];
}

const HOME_NAMES = ["options", "help", "dialog"];

async function gameStack(
  shell: Shell,
  { id, mode, query, revisit }: {
    id: GameId;
    mode: string;
    query: URLSearchParams;
    revisit: boolean;
  },
  runJob: JobRunner,
): Promise<Screen[]> {
  const game = await loadGame(id);
  const request = requestIn(id, mode, query);
  const isBare = query.toString() === "";
  // In format 1 this was also the address of the game in play, which a reload went on with.
  const entries = revisit && isBare
    ? unfinishedGames(shell, [id]).filter((entry) => entry.mode === mode)
    : [];
  if (entries.length > 0) {
    return [...menusOf(shell, game), await continuedScreen(shell, game, entries, runJob)];
  }
  const linked = game.readLink && !isBare
    ? await (await loadResume()).linkedGameScreen(shell, game, request, query, runJob)
    : undefined;
  const screen = linked ??
    await newGameScreen(shell, game, request, revisit ? "waiting" : "running");
  return [...menusOf(shell, game), screen];
}

function destinationOf(shell: Shell, route: string, revisit: boolean): Destination | undefined {
  const [path, search] = route.split(/\?(.*)/s);
  const query = new URLSearchParams(search);
  // A browser escapes the letters of a pack's id that are not Latin.
  const steps = new URLSearchParams(`path=${path}`).get("path")!.toLowerCase().split("/").filter(
    Boolean,
  );
  const [first, second, third = ""] = steps;

  if (first === "menu" && isGameId(second)) {
    return { load: async () => menusOf(shell, await loadGame(second)), names: steps.slice(2) };
  }
  if ((first === "play" || first === "watch") && isGameId(second)) {
    const wanted = { action: first, gameId: second, id: third } as const;
    const load = async (runJob: JobRunner) =>
      (await import("./saved_stacks.ts").catch(notLoaded)).entryStack(shell, wanted, runJob);
    return { load, names: steps.slice(3) };
  }
  if ((first === "host" || first === "join") && isGameId(second)) {
    const room = { game: second, room: third, role: first === "host" ? first : "guest" } as const;
    const load = async (runJob: JobRunner) =>
      gameStackWith(shell, second, (await loadOnline()).roomScreen(shell, room, runJob));
    return { load, names: [] };
  }
  if (first === "edit") {
    const code = query.get("stage");
    const load = () =>
      code === null
        ? editorStack(shell, (it) => it.draftEditor(shell))
        : linkedStageStack(shell, code);
    return { load, names: steps.slice(1) };
  }
  if (isGameId(first) && (!second || isMode(first, second))) {
    const wanted = { id: first, mode: second ?? defaultMode(first), query, revisit };
    return { load: (runJob) => gameStack(shell, wanted, runJob), names: steps.slice(2) };
  }
  if (first && !HOME_NAMES.includes(first)) return undefined;
  const load = () => Promise.resolve([homeScreen(shell, query.get("from") ?? undefined)]);
  return { load, names: steps };
}

/** Opens each screen over the last, as far as there are such screens. */
async function openNamed(shell: Shell, names: string[]): Promise<void> {
  for (const name of names) {
    const under = shell.stack.at(-1)!;
    const item = under.items().find((it) => it.opens === name && !it.disabled);
    if (item) item.run(1);
    else under.openNamed?.(name);
    while (shell.loading) await shell.loading.done;
    if (shell.stack.at(-2) !== under) return;
  }
}

/** `then` runs once the screens are open. */
export function followRoute(
  shell: Shell,
  route: string,
  revisit: boolean,
  then?: () => void,
): void {
  const { stack } = shell;
  const open = revisit ? routesOf(stack).indexOf(route) : -1;
  if (open >= 0) {
    shell.loading = undefined;
    return close(stack, stack[open + 1]);
  }
  const destination = destinationOf(shell, route, revisit);
  if (!destination) say(shell.notices, `There is no page at ${route.split("?")[0].slice(0, 60)}`);
  const { load, names } = destination ?? destinationOf(shell, "/", revisit)!;
  // Whatever is open closes first, so that it is stored by the time that the store is read.
  closeAll(stack);
  openStack(shell, load, () => openNamed(shell, names).then(then).then(shell.ports.wake));
}
