/** One game's own menu. */
import { describeSlot, findSlots, type Slot } from "../files/saves.ts";
import { type GameId, GAMES, loadGame } from "../games.ts";
import { pictureOf } from "../picture.ts";
import { muteItem } from "../play/commands.ts";
import { enter, newGame, savedGame } from "../play/launch.ts";
import type { Item, Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { showHelp } from "./help.ts";
import { menuScreen } from "./menu.ts";
import { optionItem, showOptions } from "./options.ts";
import { showScores } from "./scores.ts";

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
    detail: `${GAMES[slot.game].title}, ${slot.mode}: ${describeSlot(shell, slot)}.`,
    run: () => enter(shell, savedGame(shell, slots)),
  };
}

export async function gameMenu(shell: Shell, id: GameId): Promise<Screen> {
  const game = await loadGame(id);
  const { title, blurb, modes, options } = GAMES[id];
  const { browser } = shell.ports;
  const picture = pictureOf(GAMES[id].emblem);
  const back = () => shell.go(`/?from=${id}`);

  // Found only once the menu is up, because the game that it replaces autosaves as it closes.
  let continues: Item[] | undefined;
  const findContinues = () => {
    const earlier = modes.flatMap((mode) =>
      findSlots(shell, id, mode.id, ["earlier autosave", "earlier save"])
    );
    return [
      ...continuable(shell, [id]).map((slots, index) =>
        continueItem(shell, index === 0 ? "Continue" : `Continue ${slots[0].mode}`, slots)
      ),
      ...earlier.sort((a, b) => b.time - a.time).slice(0, 1)
        .map((slot) => continueItem(shell, "Earlier game", [slot])),
    ];
  };

  const menu = menuScreen(shell, () => ({
    title,
    picture,
    lines: [blurb],
    items: [
      ...continues ?? [],
      ...modes.map(({ id: mode, label, detail }) => ({
        label,
        detail,
        run: () => enter(shell, newGame(shell, id, { mode })),
      })),
      ...Object.keys(options).filter((key) => options[key].quick)
        .map((key) => optionItem(shell, id, key)),
      ...game.extras?.(shell) ?? [],
      { label: game.scoring.title, run: () => showScores(shell, game) },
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
    update: () => void (continues ??= findContinues()),
  };
}
