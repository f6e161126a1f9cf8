/** One game's own menu. */
import { CHOICES } from "../../../assets/choices.ts";
import type { Mode } from "../../core/mode.ts";
import { canSteerTwo } from "../devices.ts";
import type { Entry } from "../files/entries.ts";
import { blurbOf } from "../files/find_pack.ts";
import { type GameId, GAMES } from "../games.ts";
import { helpItem } from "../menus/help.ts";
import { openOverGameMenu, withModule } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { optionsItem } from "../menus/options.ts";
import { muteItem, optionItem } from "../menus/preferences.ts";
import { bandOf, BANDS } from "../menus/rows.ts";
import { pictureOf } from "../picture.ts";
import type { Game } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import { idOf, type Item, type Items, present, type Screen } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { continuedScreen, continueItem, unfinishedGames } from "./continue.ts";
import { loadEditor, loadGame, loadOnline } from "./load_game.ts";

/** Whatever has a picture is a large choice. Within each band, the items keep their order. */
function inBands(items: Items): Item[] {
  return BANDS.flatMap((band) => present(items).filter((item) => bandOf(item) === band));
}

export function gameMenu(shell: Shell, game: Game<unknown>): Screen {
  const { id } = game;
  const { title, modes, leadingModes, options, staged } = GAMES[id];
  /** Read from storage when the menu shows, and again after each screen that has covered it. */
  let listed: Entry[] | undefined;
  const unfinished = () => listed ??= unfinishedGames(shell, [id]);

  const goOn = (...entries: Entry[]) =>
    openOverGameMenu(shell, (runJob) => continuedScreen(shell, game, entries, runJob));
  const showBin = () =>
    withModule(shell, import("../restore/bin_menu.ts"), (it) => it.showBin(shell));
  const showGames = () =>
    withModule(
      shell,
      import("../play/your_games.ts"),
      (it) => it.showYourGames(shell, game, { showBin, goOn }),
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

  /**
   * Whether the mode needs an arena to be chosen first. That menu also offers each kind of
   * opponent.
   */
  const needsArena = (mode: Mode) => staged && mode.goal === "duel";

  function modeItem(mode: Mode): Item | false {
    const sprite = leadingModes[mode.id];
    const item = { label: mode.label, detail: mode.detail, picture: sprite && pictureOf(sprite) };
    if (needsArena(mode)) return { ...item, opens: mode.id, run: () => showVersus(mode.id) };
    const run = () => openOverGameMenu(shell, () => newGameScreen(shell, game, { mode: mode.id }));
    return (!mode.steersTwo || canSteerTwo(shell.devices)) && { ...item, run };
  }
  const leading = Object.keys(leadingModes).map((name) => modes.find((it) => it.id === name)!);
  const others = modes.filter((mode) => !leading.includes(mode));

  const menu = menuScreen(shell, () => ({
    title,
    layout: "game",
    game: id,
    lines: [blurbOf(shell.ports, id)],
    items: inBands([
      unfinished().length > 0 && continueItem(shell, unfinished()[0], () => goOn(...unfinished())),
      game.welcomeItem?.(shell),
      ...[...leading, ...others.filter((mode) => !needsArena(mode))].map(modeItem),
      ...game.playItems?.(shell) ?? [],
      modes.some((mode) => mode.online) && {
        label: "Invite a friend",
        detail: "Play together from two devices.",
        picture: pictureOf(CHOICES.invite),
        opens: "invite",
        run: invite,
      },
      ...Object.keys(options).filter((key) => options[key].quick)
        .map((key) => optionItem(shell, id, key)),
      {
        ...helpItem(shell, () => game.help(shell)),
        label: shell.devices.inHand === "keyboard" ? "Rules and keys" : "Rules and controls",
      },
      ...game.learningItems?.(shell) ?? [],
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
    // These have no button of their own, but their addresses still open.
    shortcuts: [muteItem(shell), ...others.filter(needsArena).map(modeItem)],
  }));

  return Object.assign(menu, {
    isGameMenu: true,
    route: () => `/menu/${id}`,
    openNamed(name: string) {
      if (name.startsWith("scores-")) {
        showScores(name.slice("scores-".length));
      }
    },
    switchGame(other: GameId) {
      const { stack } = shell;
      const replace = (it: Game<unknown>) => stack[stack.indexOf(menu)] = gameMenu(shell, it);
      // If the other game can't be loaded, this menu stays.
      if (other !== id) whenReady(shell, menu, loadGame(other), replace, () => {});
    },
    music: () => game.menuMusic,
    reveal(closed: Screen) {
      listed = undefined;
      if (closed.play) menu.select!(idOf(menu.items()[0]));
    },
  });
}
