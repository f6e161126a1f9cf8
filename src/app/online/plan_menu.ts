/** Choosing a room's game: before the room opens, or between two games in it. */
import { cycle } from "../../core/grid.ts";
import { plain } from "../../core/problem.ts";
import type { PlayerIndex } from "../../online/messages.ts";
import { type Entry, listEntries, saveIn } from "../files/entries.ts";
import { listSeats } from "../files/seats.ts";
import { type GameId, isOnline, ONLINE_GAMES, onlineModes } from "../games.ts";
import { whileLoading } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { ageOf, notesOn } from "../play/entry_words.ts";
import type { Item, Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { capital } from "../words.ts";
import { gameFor, titleOf } from "./games.ts";
import type { HostsRoom, OnlineGame, OnlineGames } from "./room.ts";
import type { Plan } from "./seats.ts";

/** Which player sat here in a stored game, if it was played online. In format 2 only its seat says. */
function playerIn({ ports }: Shell, { id, online }: Entry): PlayerIndex | undefined {
  return online?.player ?? listSeats(ports.storage).find(({ entry }) => entry === id)?.player;
}

export interface Choices {
  items(): Items;
  /** The plan as the items have left it. */
  plan(): Plan;
}

/** `inPlay` is the id of a stored game that is not to be offered. */
export async function planChoices(
  shell: Shell,
  { game, sides, choices }: OnlineGame<unknown>,
  plan: Plan,
  inPlay?: string,
): Promise<Choices> {
  const gamesItems = await choices(shell, plan);
  const entries = listEntries(shell, game.id)
    .filter(({ id, mode, finished }) => isOnline(game.id, mode) && !finished && id !== inPlay);
  const players = new Map(entries.map((entry) => [entry.id, playerIn(shell, entry)]));
  /** Someone who goes on with a game online keeps their side in it. */
  const ownSide = () => players.get(plan.entry ?? "");

  function entryItem(): Item {
    const entry = entries.find(({ id }) => id === plan.entry);
    const save = entry && saveIn(game.rules, entry);
    const side = ownSide() === undefined ? [] : [`you are ${sides[ownSide()!]}`];
    const words = entry && [`played ${ageOf(shell.ports, entry)}`, ...notesOn(entry), ...side];
    return {
      label: "Game",
      value: !entry ? "New" : save ? plain(game.summarize(save.state).label) : "Can't be read",
      detail: words ? `${capital(words.join(", "))}.` : "A new one, or one of Your games.",
      adjustable: true,
      run: (by) => plan.entry = cycle([undefined, ...entries], entry, by)?.id,
    };
  }

  return {
    items:
      () => [entries.length > 0 && entryItem(), ...ownSide() === undefined ? gamesItems() : []],
    plan: () => ({ ...plan, player: ownSide() ?? plan.player }),
  };
}

export function showGamePicker(shell: Shell, room: HostsRoom, games: OnlineGames): void {
  function start(plan: Plan) {
    const { game } = games.get(plan.game);
    whileLoading(shell, (runJob) => gameFor(shell, game, plan, runJob), (playthrough) => {
      close(shell.stack, picker);
      room.play(plan, playthrough);
    });
  }

  function pick(game: GameId, mode: string) {
    const load = () =>
      planChoices(shell, games.get(game), { game, mode, player: 0 }, room.seat.entry);
    whileLoading(shell, load, ({ items, plan }) =>
      showMenu(shell, () => ({
        title: "The next game",
        items: [{ label: "Start", run: () => start(plan()) }, ...items(), backItem(shell)],
      })));
  }

  const isKept = room.playthrough!.stored && !room.playthrough!.finished;
  const picker = showMenu(shell, () => ({
    title: "Another game",
    lines: isKept ? ["This one stays in Your games."] : [],
    items: [
      ...ONLINE_GAMES.flatMap((game) =>
        onlineModes(game).map(({ id }) => ({ label: titleOf(game, id), run: () => pick(game, id) }))
      ),
      backItem(shell),
    ],
  }), { name: "games" });
}
