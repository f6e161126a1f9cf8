/** The menu of Endless: its seed, who plays, and its scores. */
import { cycle } from "../../core/grid.ts";
import type { BattleCityState, Stage } from "../../games/battle_city/mod.ts";
import { STAGE_MODES } from "../../games/battle_city/mode_list.ts";
import { canSteerTwo } from "../devices.ts";
import { ENDLESS, endlessPack, shortSeed } from "../files/generated_packs.ts";
import { openOverGameMenu, withModule } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { optionItem } from "../menus/preferences.ts";
import type { Game } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Shell } from "../shell.ts";
import { openingScene } from "./field.ts";
import { seedItem } from "./seed_item.ts";
import { thumbnailOf } from "./summary.ts";

export function showEndlessMenu(
  shell: Shell,
  game: Game<BattleCityState>,
  generateStage: (seed: number, number: number) => Stage,
): void {
  const runOf = (seed: number) => ({ seed, stage: generateStage(seed, 1) });
  let run = runOf(shell.flags.seed ?? shortSeed(shell.ports));
  let [mode] = STAGE_MODES;

  const start = () =>
    openOverGameMenu(
      shell,
      () => newGameScreen(shell, game, { mode: mode.id, pack: endlessPack(run.seed) }),
    );
  const showScores = (mode?: string) =>
    withModule(
      shell,
      import("../play/score_table.ts"),
      (it) => it.showScores(shell, game, { mode, pack: ENDLESS }),
    );

  function takeSeed(seed: number) {
    run = runOf(seed);
    menu.select!("Start");
  }

  const menu = showMenu(shell, () => ({
    title: "Endless",
    picture: thumbnailOf(run.stage.map),
    lines: ["New stages until you lose, with a boss at every fifth."],
    items: [
      { label: "Start", run: start },
      seedItem(shell, run.seed, takeSeed),
      { label: "Another seed", keys: ["n"], run: () => run = runOf(shortSeed(shell.ports)) },
      canSteerTwo(shell.devices) && {
        label: "Players",
        value: mode.players === 1 ? "One" : "Two",
        adjustable: true,
        run: () => mode = cycle(STAGE_MODES, mode),
      },
      optionItem(shell, game.id, "difficulty"),
      { label: game.scoring.title, run: () => showScores() },
      backItem(shell),
    ],
  }), { name: "endless" });
  menu.preview = () => openingScene(run.stage);
  menu.openNamed = (name) => name.startsWith("scores-") && showScores(name.slice("scores-".length));
}
