/** Castle, as the app knows it. */
import { CHOICES } from "../../../assets/choices.ts";
import { CASTLE_TUNE } from "../../../assets/tunes.ts";
import { pick } from "../../core/random.ts";
import {
  type CastleMode,
  type CastleState,
  legalMoves,
  makeMove,
  newGame,
  rules,
  type Side,
  startPosition,
} from "../../games/castle/mod.ts";
import { notLoaded, withModule } from "../menus/loading.ts";
import { pictureOf } from "../picture.ts";
import type { Game } from "../play/game.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { helpPages } from "./help.ts";
import { isOwnTurn } from "./history.ts";
import { lessonsItem, welcomeItem } from "./learn/lessons_menu.ts";
import { isNewcomer } from "./learn/progress.ts";
import { readLink } from "./link.ts";
import { localGameScreen } from "./local_game.ts";
import { castlePresenter } from "./presenter.ts";
import { record } from "./record.ts";
import { summarize } from "./summary.ts";

/** Any capture, or else any move: enough to show how stones go, with no search to load. */
function sampleMove({ position, moves: played }: CastleState): string {
  const moves = legalMoves(position);
  const captures = moves.filter((move) => position.stones[move.to]);
  return makeMove(pick({ random: played.length }, captures.length > 0 ? captures : moves));
}

/** A newcomer is offered the lessons at the top of the menu, so they aren't listed again here. */
function learningItems(shell: Shell): Item[] {
  const puzzles = {
    label: "Puzzles",
    detail: "Find the win. There is one for each day.",
    picture: pictureOf(CHOICES.puzzles),
    opens: "puzzles",
    run: () => withModule(shell, import("./learn/puzzles_menu.ts"), (it) => it.showPuzzles(shell)),
  };
  return isNewcomer(shell.ports) ? [puzzles] : [lessonsItem(shell), puzzles];
}

const loadStudy = () => import("./study/mod.ts").catch(notLoaded);

export const game: Game<CastleState> = {
  id: "castle",
  rules,
  modeOf: (state) => state.mode,
  optionsOf: ({ level, human, start }) => ({ level: `${level}`, colour: human, first: start.turn }),
  begin: ({ mode, options }) =>
    newGame({
      mode: mode as CastleMode,
      level: Number(options.level),
      human: options.colour as Side,
      position: startPosition(options.first as Side),
    }),
  async loadComputer() {
    const { autoplay } = await import("../../games/castle/engine/mod.ts");
    return { chooseTurn: (state) => makeMove(autoplay(state)) };
  },
  readLink,
  isOwnTurn,
  summarize,
  sidesOf: () => ["black", "white"],
  previewTurn: sampleMove,
  ticksPerTurn: 45,
  presenter: castlePresenter,
  screen: localGameScreen,
  help: (shell) => helpPages(shell.devices.inHand),
  scoring: record,
  welcomeItem,
  learningItems,
  studyScreen: async (shell, state, stored) =>
    (await loadStudy()).recordedStudy(shell, game, state, stored),
  linkedStudy: async (shell, query) => (await loadStudy()).linkedStudy(shell, game, query),
  menuMusic: CASTLE_TUNE,
};
