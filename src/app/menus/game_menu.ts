/** One game's own menu. */
import { describeSlot, EARLIER_KINDS, findSlots, type Slot } from "../files/saves.ts";
import { type GameId, GAMES, loadGame, modeName } from "../games.ts";
import { pictureOf } from "../picture.ts";
import { enter, withModule } from "../navigation.ts";
import { newGame, savedGame } from "../play/launch.ts";
import { muteItem } from "../preferences.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { capital } from "../words.ts";
import { showHelp } from "./help.ts";
import { backItem, menuScreen, showMenu } from "./menu.ts";
import { optionItem, showOptions } from "./options.ts";

/** For each mode that has any, its save and autosave; the most recent mode first. */
export function continuable(shell: Shell, games: GameId[]): Slot[][] {
  return games
    .flatMap((game) => GAMES[game].modes.map((mode) => findSlots(shell, game, mode.id)))
    .filter((slots) => slots.length > 0)
    .sort(([a], [b]) => b.time - a.time);
}

export function continueItem(shell: Shell, label: string, slots: Slot[]): Item {
  const [slot] = slots;
  return {
    id: slot.name,
    label,
    detail: `${GAMES[slot.game].title}, ${modeName(slot.mode)}: ${describeSlot(shell, slot)}.`,
    run: () => enter(shell, savedGame(shell, slots)),
  };
}

function continueItems(shell: Shell, id: GameId): Item[] {
  return continuable(shell, [id]).map((slots, index) =>
    continueItem(shell, index === 0 ? "Continue" : `Continue ${modeName(slots[0].mode)}`, slots)
  );
}

function earlierItem(shell: Shell, id: GameId): Item | undefined {
  const label = "Earlier games";
  const items = GAMES[id].modes.flatMap((mode) => findSlots(shell, id, mode.id, EARLIER_KINDS))
    .map((slot) => continueItem(shell, capital(describeSlot(shell, slot)), [slot]));
  const run = () => showMenu(shell, () => ({ title: label, items: [...items, backItem(shell)] }));
  return items.length > 0 ? { label, detail: "Saves that later games displaced.", run } : undefined;
}

export async function gameMenu(shell: Shell, id: GameId): Promise<Screen> {
  const game = await loadGame(id);
  const { title, blurb, modes, options } = GAMES[id];
  const { browser } = shell.ports;
  const picture = pictureOf(GAMES[id].emblem);
  const back = () => shell.go(`/?from=${id}`);

  // Found only once the menu is up, because the game that it replaces autosaves as it closes.
  let saved: { continues: Item[]; earlier?: Item } | undefined;

  const menu = menuScreen(shell, () => ({
    title,
    picture,
    lines: [blurb],
    items: [
      ...saved?.continues ?? [],
      ...modes.map(({ id: mode, label, detail }) => ({
        label,
        detail,
        run: () => enter(shell, newGame(shell, id, { mode })),
      })),
      ...Object.keys(options).filter((key) => options[key].quick)
        .map((key) => optionItem(shell, id, key)),
      ...game.extras?.(shell) ?? [],
      saved?.earlier,
      {
        label: game.scoring.title,
        run: () => withModule(shell, import("./scores.ts"), (it) => it.showScores(shell, game)),
      },
      browser && { label: "Import a file", detail: "A save or a replay.", run: browser.pickFile },
      { label: "Options", keys: ["o"], run: () => showOptions(shell, id) },
      { label: "Rules and keys", keys: ["?"], run: () => showHelp(shell, game.help(shell)) },
      { label: "Back", hint: "Esc", keys: ["q"], run: back },
    ],
    secrets: [muteItem(shell)],
  }), { back });

  return {
    ...menu,
    route: () => `/menu/${id}`,
    music: () => game.menuMusic,
    update: () =>
      void (saved ??= { continues: continueItems(shell, id), earlier: earlierItem(shell, id) }),
  };
}
