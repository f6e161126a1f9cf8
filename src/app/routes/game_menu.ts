/** One game's own menu. */
import type { Mode } from "../../core/mode.ts";
import { canSteerTwo } from "../devices.ts";
import type { Entry } from "../files/entries.ts";
import { blurbOf } from "../files/find_pack.ts";
import { GAMES } from "../games.ts";
import { helpItem } from "../menus/help.ts";
import { openOverGameMenu, withModule } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { optionsItem } from "../menus/options.ts";
import { muteItem, optionItem } from "../menus/preferences.ts";
import { pictureOf } from "../picture.ts";
import type { Game } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import { idOf, type Item, type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { continuedScreen, continueItem, unfinishedGames } from "./continue.ts";
import { loadEditor, loadOnline } from "./load_game.ts";

function grouped(group: string, items: Items): Item[] {
  return present(items).map((item) => ({ ...item, group }));
}

export function gameMenu(shell: Shell, game: Game<unknown>): Screen {
  const { id } = game;
  const { title, modes, options, staged } = GAMES[id];
  const picture = pictureOf(GAMES[id].emblem);
  /** Read from storage when the menu shows, and again after each screen that has covered it. */
  let listed: Entry[] | undefined;
  const unfinished = () => listed ??= unfinishedGames(shell, [id]);

  const goOn = () =>
    openOverGameMenu(shell, (runJob) => continuedScreen(shell, game, unfinished(), runJob));
  const showBin = () =>
    withModule(shell, import("../restore/bin_menu.ts"), (it) => it.showBin(shell));
  const showGames = () =>
    withModule(
      shell,
      import("../play/your_games.ts"),
      (it) => it.showYourGames(shell, game, showBin),
    );
  const showScores = (mode?: string) =>
    withModule(
      shell,
      import("../play/score_table.ts"),
      (it) => it.showScores(shell, game, { mode }),
    );
  const showPacks = () =>
    withModule(shell, import("../packs/menus.ts"), (it) => it.showPacks(shell));
  const openEditor = () =>
    openOverGameMenu(shell, async () => (await loadEditor()).draftEditor(shell));
  const invite = () =>
    openOverGameMenu(shell, async () => (await loadOnline()).inviteScreen(shell, { game: id }));

  const showVersus = (mode: string) =>
    withModule(
      shell,
      import("../packs/versus_menu.ts"),
      (it) => it.showVersusMenu(shell, undefined, mode),
    );

  /** A duel in a game of stages needs an arena first. Its menu can invite a friend too. */
  function modeItem({ id: mode, label, detail, goal, steersTwo }: Mode): Item | false {
    if (staged && goal === "duel") {
      return {
        label,
        detail,
        opens: mode,
        run: () => showVersus(mode),
      };
    }
    const run = () => openOverGameMenu(shell, () => newGameScreen(shell, game, { mode }));
    return (!steersTwo || canSteerTwo(shell.devices)) && { label, detail, run };
  }
  const modeItems = (forTwo: boolean) =>
    modes.filter((mode) => (mode.people === 2) === forTwo).map(modeItem);

  /** The group of the default mode comes first, so that Enter starts that. */
  function waysToPlay(): Item[] {
    const alone = grouped("On your own", [
      ...modeItems(false),
      ...game.playItems?.(shell) ?? [],
      ...Object.keys(options).filter((key) => options[key].quick)
        .map((key) => optionItem(shell, id, key)),
    ]);
    const together = grouped("With a friend", [
      ...modeItems(true),
      modes.some((mode) => mode.online) && {
        label: "Invite a friend",
        detail: "Play together from two devices.",
        opens: "invite",
        run: invite,
      },
    ]);
    return modes[0].people === 2 ? [...together, ...alone] : [...alone, ...together];
  }

  const menu = menuScreen(shell, () => ({
    title,
    picture,
    lines: [blurbOf(shell.ports, id)],
    items: [
      unfinished().length > 0 && continueItem(shell, unfinished()[0], goOn),
      game.welcomeItem?.(shell),
      ...waysToPlay(),
      ...grouped("Learn", [
        {
          ...helpItem(shell, () => game.help(shell)),
          label: shell.devices.inHand === "keyboard" ? "Rules and keys" : "Rules and controls",
        },
        ...game.learningItems?.(shell) ?? [],
      ]),
      ...grouped("More", [
        {
          label: "Your games",
          detail: "Continue, watch, export or delete any game.",
          opens: "games",
          run: showGames,
        },
        { label: game.scoring.title, run: () => showScores() },
        staged && {
          label: "Packs",
          detail: "Other sets of stages: a friend's, or your own.",
          opens: "packs",
          run: showPacks,
        },
        staged && { label: "Stage editor", detail: "Make a stage of your own.", run: openEditor },
        optionsItem(shell, id),
        { ...backItem(shell), keys: ["q"] },
      ]),
    ],
    shortcuts: [muteItem(shell)],
  }));

  return Object.assign(menu, {
    isGameMenu: true,
    route: () => `/menu/${id}`,
    openNamed(name: string) {
      if (name.startsWith("scores-")) {
        showScores(name.slice("scores-".length));
      }
    },
    music: () => game.menuMusic,
    reveal(closed: Screen) {
      listed = undefined;
      if (closed.play) menu.select!(idOf(menu.items()[0]));
    },
  });
}
