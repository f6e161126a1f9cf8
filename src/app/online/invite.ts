/** The menus that lead to a room: inviting a friend, and going back to one. */
import { cycle } from "../../core/grid.ts";
import { plain } from "../../core/problem.ts";
import { type Entry, listEntries, saveIn } from "../files/entries.ts";
import { isOnline } from "../games.ts";
import { openOverGameMenu } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { ageOf } from "../play/entry_words.ts";
import { storedGameScreen } from "../play/resume.ts";
import type { Item, Items, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { lobbyScreen, rejoinItem } from "./lobby.ts";
import type { OnlineGame } from "./room.ts";
import { latestSeat, newHostSeat, type Plan, type Seat } from "./seats.ts";
import { NO_RELAY } from "./words.ts";

const READING_MS = 500;

/** What hosting from this device does. A terminal tells of listening before it listens. */
function hostingLine({ ports: { network } }: Shell): string {
  if (network.relay) return "Your friend needs only a browser, and the link that you get next.";
  if (!network.server) return NO_RELAY;
  const place = network.server.address ?? "its network";
  return `This machine will listen on ${place}, and serve the game there until you leave. ` +
    "Only someone with the link can join.";
}

function enter<State>(shell: Shell, online: OnlineGame<State>, seat: Seat): void {
  openOverGameMenu(shell, (runJob) => lobbyScreen(shell, online, seat, runJob));
}

/** If it `listens`, a second Enter that was meant for the menu before is not taken for a yes. */
function afterReading(shell: Shell, listens: boolean, run: () => void): () => void {
  const until = shell.now + (listens ? READING_MS : 0);
  return () => shell.now >= until && run();
}

function gameChoice<State>(
  shell: Shell,
  { game }: OnlineGame<State>,
  plan: Plan,
  entries: Entry[],
): Item {
  const entry = entries.find(({ id }) => id === plan.entry);
  const save = entry && saveIn(game.rules, entry);
  return {
    label: "Game",
    value: !entry ? "New" : save ? plain(game.summarize(save.state).label) : "Can't be read",
    detail: entry ? `Played ${ageOf(shell.ports, entry)}.` : "A new one, or one of Your games.",
    adjustable: true,
    run: (by) => plan.entry = cycle([undefined, ...entries], entry, by)?.id,
  };
}

/** The host's choices change `plan`. */
export async function inviteMenu<State>(
  shell: Shell,
  online: OnlineGame<State>,
  plan: Plan,
  joinItem?: Item,
): Promise<Screen> {
  const { ports } = shell;
  const choices = await online.choices(shell, plan);
  const entries = listEntries(shell, plan.game)
    .filter(({ mode, finished }) => isOnline(plan.game, mode) && !finished);
  const earlier = latestSeat(shell, plan.game);
  const getLink = afterReading(
    shell,
    !ports.network.relay,
    () => enter(shell, online, newHostSeat(ports, plan)),
  );
  const hostingItems = (): Items => [
    { label: "Get the link", run: getLink },
    entries.length > 0 && gameChoice(shell, online, plan, entries),
    ...choices(),
    earlier && rejoinItem(() => enter(shell, online, earlier)),
  ];
  return menuScreen(shell, () => ({
    title: "Invite a friend",
    lines: [hostingLine(shell)],
    items: [
      ...ports.network.relay || ports.network.server ? hostingItems() : [],
      joinItem,
      backItem(shell),
    ],
  }), { name: "invite" });
}

/** What Continue opens for a game that was played online. */
export function rejoinMenu<State>(
  shell: Shell,
  online: OnlineGame<State>,
  seat: Seat,
  entries: Entry[],
): Screen {
  const here = () =>
    openOverGameMenu(shell, (runJob) => storedGameScreen(shell, online.game, entries, runJob));
  const listens = seat.role === "host" && !seat.relay && !shell.ports.network.relay;
  return menuScreen(shell, () => ({
    title: "This game was online",
    lines: listens ? [hostingLine(shell)] : [],
    items: [
      rejoinItem(afterReading(shell, listens, () => enter(shell, online, seat))),
      { label: "Go on here", detail: "Both players use this device.", run: here },
      backItem(shell),
    ],
  }));
}
