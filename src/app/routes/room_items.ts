/** The home screen's ways back to the rooms that wait for the player. */
import { CHOICES } from "../../../assets/choices.ts";
import type { Seat } from "../files/seats.ts";
import { type JobRunner, whileLoading } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { pictureOf } from "../picture.ts";
import { describeRoom } from "../play/entry_words.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { gameMenu } from "./game_menu.ts";
import { loadGame, loadOnline } from "./load_game.ts";

/** More than this many items would push the games off a phone's screen. */
const MAX_ITEMS = 3;

function roomItem(shell: Shell, seat: Seat): Item {
  const { stack, ports } = shell;
  const load = async (runJob: JobRunner) => [
    gameMenu(shell, await loadGame(seat.game)),
    await (await loadOnline()).returnScreen(shell, seat, runJob),
  ];
  const run = () =>
    whileLoading(shell, load, (screens) => {
      close(stack, stack[1]);
      stack.push(...screens);
    });
  return { ...describeRoom(ports, seat), run };
}

export function roomItems(shell: Shell, seats: Seat[]): Item[] {
  const items = seats.map((seat) => roomItem(shell, seat));
  if (items.length > MAX_ITEMS) {
    const rest = items.splice(MAX_ITEMS - 1);
    const run = () =>
      showMenu(shell, () => ({ title: "More rooms", items: [...rest, backItem(shell)] }));
    items.push({ label: "More rooms", detail: `${rest.length} older ones.`, run });
  }
  return items.map((item) => ({ ...item, picture: pictureOf(CHOICES.invite), isBanner: true }));
}
