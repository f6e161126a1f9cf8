/** Battle City, as the app knows it. */
import { CHOICES } from "../../../assets/choices.ts";
import type { Goal } from "../../core/mode.ts";
import {
  type BattleCityMode,
  type BattleCityState,
  COUNTDOWN_TICKS,
  type Difficulty,
  MODE_ROWS,
  newGame,
  rules,
} from "../../games/battle_city/mod.ts";
import { STAGE_MODES } from "../../games/battle_city/mode_list.ts";
import { loadGenerator } from "../files/generated_packs.ts";
import { byScore, topTen } from "../files/scoring.ts";
import { withModule } from "../menus/loading.ts";
import { pictureOf } from "../picture.ts";
import { isOwnTick } from "../play/action_game.ts";
import type { Game, Setup } from "../play/game.ts";
import type { Pack } from "../ports.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { findArena } from "./arenas.ts";
import { firstPlayable, type FoundStage, listStages } from "./campaign.ts";
import { loadComputer } from "./computer.ts";
import { isDebugging, usesDebugStages } from "./debug.ts";
import { packOf } from "./pack.ts";
import { battleCityPresenter } from "./presenter.ts";
import { battleCityScreen } from "./screen.ts";
import { summarize } from "./summary.ts";
import { versusScreen } from "./versus/screen.ts";

const DEBUG_LIVES = 99;

const SCREENS: Record<Goal, Game<BattleCityState>["screen"]> = {
  score: battleCityScreen,
  duel: versusScreen,
};

async function findStage(setup: Setup, asked: number | undefined): Promise<FoundStage> {
  const { stages, warn } = setup;
  const all = await listStages(stages, usesDebugStages(setup));
  if (all.length === 0) {
    throw new Error("there are no stages to play");
  }
  const entries = all.filter(({ number }) => number === (asked ?? number));
  const found = await firstPlayable(stages, entries, warn);
  if (!found && entries.length > 0) {
    const which = asked === undefined ? "every stage here" : `stage ${asked}`;
    throw new Error(`${which} is an arena, which is only for versus`);
  }
  if (!found) {
    throw new Error(
      `there is no stage ${asked}; they run from ${all[0].number} to ${all.at(-1)!.number}`,
    );
  }
  return found;
}

async function begin(setup: Setup): Promise<BattleCityState> {
  const { stages, retry: asked = setup.stage, seed, warn } = setup;
  const mode = setup.mode as BattleCityMode;
  const found = MODE_ROWS[mode].goal === "duel"
    ? await findArena(stages, asked, warn)
    : await findStage(setup, asked);
  return newGame(found.stage, {
    seed,
    number: found.number,
    mode,
    difficulty: setup.options.difficulty as Difficulty,
    lives: isDebugging(setup) ? DEBUG_LIVES : undefined,
  });
}

function tier({ stage, difficulty }: BattleCityState) {
  const detail = `stage ${stage.level}${difficulty === "normal" ? "" : `, ${difficulty}`}`;
  return { tier: stage.level, detail };
}

export const game: Game<BattleCityState> = {
  id: "battle-city",
  rules,
  modeOf: (state) => state.mode,
  optionsOf: ({ difficulty }) => ({ difficulty }),
  begin,
  packOf,
  isOwnTurn: (timeline, at, player) =>
    isOwnTick(timeline, at, player, MODE_ROWS[timeline.state.mode].people),
  summarize,
  sidesOf: (state) => state.versus && [1, 2],
  loadComputer,
  leadInTicks: COUNTDOWN_TICKS,
  ticksPerTurn: 1,
  stageNoun: (state) => state.versus ? "round" : "stage",
  presenter: battleCityPresenter,
  screen: (shell, launch) =>
    SCREENS[MODE_ROWS[launch.playthrough.timeline.state.mode].goal](shell, launch),
  help: async (shell, mode) => (await import("./help.ts")).helpPages(shell, mode as BattleCityMode),
  loadChallengeRules: async () => (await import("./challenge.ts")).challengeRules,
  scoring: { ...topTen(tier, byScore), modes: STAGE_MODES.map((mode) => mode.id) },
  playItems: (shell) => [endlessItem(shell), pickerItem(shell, shell.ports.stages.pack)],
};

function endlessItem(shell: Shell): Item {
  return {
    label: "Endless",
    detail: "New stages from a seed, until you lose.",
    picture: pictureOf(CHOICES.endless),
    opens: "endless",
    run: () =>
      withModule(
        shell,
        Promise.all([import("./endless_menu.ts"), loadGenerator()]),
        ([menu, { generateStage }]) => menu.showEndlessMenu(shell, game, generateStage),
      ),
  };
}

export function pickerItem(shell: Shell, pack: Pack): Item {
  return {
    label: "Stages",
    detail: "Start from a stage that you have reached.",
    opens: "stages",
    run: () => withModule(shell, import("./picker.ts"), (it) => it.showPicker(shell, game, pack)),
  };
}
