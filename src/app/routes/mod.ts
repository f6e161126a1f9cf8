/**
 * Following an address. It is one of these, then the names of any screens over that, and a query:
 *
 *     /                   home
 *     /today, /today/DATE a day's challenges
 *     /menu/GAME          a game's menu
 *     /GAME, /GAME/MODE   a new game, or the Castle game that the query holds
 *     /play/GAME/ID       a stored game
 *     /watch/GAME/ID      its replay
 *     /study/castle       a study of the game that the query holds
 *     /host/GAME/ROOM     a room that was opened here
 *     /join/GAME/ROOM     a friend's room
 *     /challenge          the friend's game that the query holds, to beat or to watch
 *     /edit               the editor, or the stage that the query holds
 */
import { type Address, type Link, parseRoute, takeValue } from "../../core/address.ts";
import { isDate } from "../../core/date.ts";
import { stageNumber } from "../files/stage_names.ts";
import { defaultMode, type GameId, GAMES, isGameId, isMode } from "../games.ts";
import { type JobRunner, notLoaded, openStack } from "../menus/loading.ts";
import { say } from "../notices.ts";
import { leftOut, takeRequest } from "../play/address.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close, closeAll, routesOf } from "../stack.ts";
import { continuedScreen, unfinishedGames } from "./continue.ts";
import { homeScreen } from "./home.ts";
import { loadGame, loadOnline, loadResume } from "./load_game.ts";
import { dayStack, editorStack, gameStackWith, linkedStageStack, menusOf } from "./stacks.ts";

/**
 * The screens that an address starts with, and the names of those over them. By the time that they
 * have loaded, every parameter that was used has been taken out of the address's query.
 */
interface Destination {
  load(runJob: JobRunner): Promise<Screen[]>;
  names: string[];
}

const HOME_NAMES = ["calendar", "options", "help", "dialog"];
/** The most of a wrong address that a message repeats. */
const SHOWN_PATH_LENGTH = 60;

/**
 * Asks for the stage that an address starts at while the game's code is still loading. The site
 * keeps what it has read, so this saves a first visit a round trip.
 */
function readStageEarly({ ports: { stages } }: Shell, query: URLSearchParams): void {
  const asked = query.get("stage");
  stages.list(false).then((paths) => {
    const path = asked ? paths.find((it) => stageNumber(it) === Number(asked)) : paths[0];
    return path && stages.read(path);
  }).catch(() => {
    // Beginning the game meets the same fault, and reports it.
  });
}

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
  const isCampaign = GAMES[id].staged && !query.has("pack") &&
    GAMES[id].modes.some((it) => it.id === mode && it.goal === "score");
  if (shell.ports.browser && isCampaign) readStageEarly(shell, query);
  const game = await loadGame(id);
  const isBare = query.toString() === "";
  // In format 1 this was also the address of the game in play, which a reload went on with.
  const entries = revisit && isBare
    ? unfinishedGames(shell, [id]).filter((entry) => entry.mode === mode)
    : [];
  if (entries.length > 0) {
    return [...menusOf(shell, game), await continuedScreen(shell, game, entries, runJob)];
  }
  const request = takeRequest(id, mode, query, (message) => say(shell.notices, message));
  const linked = game.readLink && !isBare
    ? await (await loadResume()).linkedGameScreen(shell, game, request, query, runJob)
    : undefined;
  const screen = linked ??
    await newGameScreen(shell, game, request, revisit ? "waiting" : "running");
  return [...menusOf(shell, game), screen];
}

function destinationOf(
  shell: Shell,
  link: Link,
  { steps, query }: Address,
  revisit: boolean,
): Destination | undefined {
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
  if (first === "study" && second === "castle") {
    const study = async () => (await loadGame(second)).linkedStudy!(shell, query);
    return { load: () => gameStackWith(shell, second, study()), names: steps.slice(2) };
  }
  if ((first === "host" || first === "join") && isGameId(second)) {
    const room = { game: second, room: third, role: first === "host" ? first : "guest" } as const;
    // A browser can reach only its site's own relay. A terminal goes to the one in the link.
    const { terminal, network: { relay } } = shell.ports;
    const isOwnRelay = [relay?.url, relay?.friendsUrl].includes(query.get("relay") ?? "");
    if (terminal || isOwnRelay) takeValue(query, "relay");
    const load = async (runJob: JobRunner) => {
      const { readInvitation, roomScreen } = await loadOnline();
      const named = link.site ? readInvitation(link) : room;
      return gameStackWith(shell, second, roomScreen(shell, named, runJob));
    };
    return { load, names: [] };
  }
  if (first === "challenge") {
    const code = takeValue(query, "code") ?? "";
    const load = async (runJob: JobRunner) =>
      (await import("./challenge.ts").catch(notLoaded)).challengeStack(shell, code, runJob);
    return { load, names: steps.slice(1) };
  }
  if (first === "today") {
    const hasDate = isDate(second ?? "");
    const date = hasDate ? second : shell.ports.today();
    return {
      load: (runJob) => dayStack(shell, { date }, runJob),
      names: steps.slice(hasDate ? 2 : 1),
    };
  }
  if (first === "edit") {
    const code = takeValue(query, "stage");
    const load = () =>
      code === undefined
        ? editorStack(shell, (it) => it.draftEditor(shell))
        : linkedStageStack(shell, code);
    return { load, names: steps.slice(1) };
  }
  if (isGameId(first) && (!second || isMode(first, second))) {
    const wanted = { id: first, mode: second ?? defaultMode(first), query, revisit };
    return { load: (runJob) => gameStack(shell, wanted, runJob), names: steps.slice(2) };
  }
  if (first && !HOME_NAMES.includes(first)) return undefined;
  const from = isGameId(query.get("from") ?? "") ? takeValue(query, "from") : undefined;
  const load = () => Promise.resolve([homeScreen(shell, from)]);
  return { load, names: steps };
}

/** Opens each screen over the last, and gives the first name that no screen has. */
async function openNamed(shell: Shell, names: string[]): Promise<string | undefined> {
  for (const name of names) {
    const under = shell.stack.at(-1)!;
    const item = under.items().find((it) => it.opens === name && !it.disabled);
    if (item) item.run(1);
    else under.openNamed?.(name);
    while (shell.loading) await shell.loading.done;
    if (shell.stack.at(-2) !== under) return shell.stack.at(-1) === under ? name : undefined;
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
  if (open < 0) return followLink(shell, { route }, revisit, then);
  shell.loading = undefined;
  close(stack, stack[open + 1]);
}

/** Opens as much of a link as it can, and tells the player of the rest. */
export function followLink(shell: Shell, link: Link, revisit = false, then?: () => void): void {
  const { stack, notices } = shell;
  const address = parseRoute(link.route);
  const destination = destinationOf(shell, link, address, revisit);
  const load = destination?.load ?? (() => Promise.resolve([homeScreen(shell)]));
  const noticeBefore = notices.at(-1);

  async function finish() {
    const missing = await openNamed(shell, destination?.names ?? []);
    for (const screen of stack) screen.takePlace?.(address.query);
    // A dialog can't be reopened from its address, so a reload silently goes to the screen beneath.
    // Nor is a message needed if a screen has already said why it can't open the next.
    const isExplained = revisit || missing === "dialog" || notices.at(-1) !== noticeBefore;
    if (!destination || missing && !isExplained) {
      say(notices, `There is no page at /${address.steps.join("/").slice(0, SHOWN_PATH_LENGTH)}`);
    } else if (!revisit) {
      for (const [name, value] of address.query) say(notices, leftOut(name, value));
    }
    then?.();
    shell.ports.wake();
  }

  // Whatever is open closes first, so that it is stored by the time that the store is read.
  closeAll(stack);
  openStack(shell, load, finish);
}
