/** Space Invaders, as the app knows it. */
import type { Size } from "../../core/grid.ts";
import { makeInputs } from "../../core/input.ts";
import {
  FIELD_LIMITS,
  fieldFor,
  formationSize,
  type InvadersMode,
  type InvadersState,
  justCleared,
  newGame,
  rules,
} from "../../games/invaders/mod.ts";
import { DAILY_LENGTH, originOf } from "../files/generated_packs.ts";
import { byScore, type Ranking, topTen } from "../files/scoring.ts";
import { isOwnTick } from "../play/action_game.ts";
import type { Game, Setup } from "../play/game.ts";
import { invadersPresenter } from "./presenter.ts";
import { invadersScreen } from "./screen.ts";
import { summarize } from "./summary.ts";

function chooseField({ field, options, terminalSize }: Setup): Size {
  if (field) return field;
  const [width, height] = options.field.split("x").map(Number);
  return height ? { width, height } : terminalSize ? fieldFor(terminalSize) : FIELD_LIMITS.min;
}

/**
 * Every classic win with the same formation has the same score, so wins rank by formation and then
 * by time.
 */
const ranking: Ranking = (a, b, mode) => {
  const [aWon, bWon] = [a, b].map((it) => Number(it.outcome === "won"));
  if (mode === "arcade" || aWon + bWon === 0) return byScore(a, b);
  return bWon - aWon || b.tier - a.tier || a.ticks - b.ticks;
};

function tier(state: InvadersState) {
  if (state.mode === "arcade") return { tier: state.wave, detail: `wave ${state.wave}` };
  const size = formationSize(state);
  return { tier: size, detail: `${size}×${size} ${state.outcome}` };
}

export const game: Game<InvadersState> = {
  id: "invaders",
  rules,
  modeOf: (state) => state.mode,
  optionsOf: ({ field }) => ({ field: `${field.width}x${field.height}` }),
  begin: (setup) =>
    newGame({
      seed: setup.seed,
      mode: setup.mode as InvadersMode,
      field: chooseField(setup),
      lastWave: originOf(setup.pack)?.date ? DAILY_LENGTH : undefined,
    }),
  packOf: (_ports, { lastWave }, known) => lastWave && originOf(known)?.date ? known : undefined,
  async loadComputer() {
    const { autoplay } = await import("../../games/invaders/autoplay.ts");
    return { chooseTurn: (state) => makeInputs(autoplay(state)) };
  },
  justCleared,
  isOwnTurn: isOwnTick,
  summarize,
  ticksPerTurn: 1,
  stageNoun: () => "wave",
  presenter: invadersPresenter,
  screen: invadersScreen,
  loadChallengeRules: async () => (await import("./challenge.ts")).challengeRules,
  scoring: topTen(tier, ranking),
  help: async (shell) => (await import("./help.ts")).helpPages(shell),
};
