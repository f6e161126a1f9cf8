/** The one screen for studying a game of Castle: its moves, its mistakes, and any line beside them. */
import { type CastleState, verdict } from "../../../games/castle/mod.ts";
import { moveNumber } from "../../../games/castle/numbers.ts";
import { arrowOf } from "../../keys/key_press.ts";
import type { Game } from "../../play/game.ts";
import type { Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { playSound } from "../../sound.ts";
import { close } from "../../stack.ts";
import { boardInput } from "../board_input.ts";
import { studyPlace, takeBottomSide, takeStudyPlace } from "../link.ts";
import { REPLY_MS, stopThinking } from "../thinking.ts";
import { hasJustCaptured, soundOf } from "../presenter.ts";
import { boardScene, type CastleScene } from "../scene.ts";
import { sideScreen } from "../side_screen.ts";
import { analyse, graphOf, mistakesOf } from "./analysis.ts";
import { studyButtons } from "./buttons.ts";
import { playOn } from "./leaving.ts";
import {
  followLines,
  newStudy,
  nextMove,
  placeInGame,
  showGame,
  showMove,
  shownMistake,
  shownState,
  type Study,
  type Subject,
  tryMove,
} from "./study.ts";
import { describeBestLine, describeCounts, describeStudy, STUDY_HELP } from "./words.ts";

/** A tap this near a mistake, as a share of the graph's width, means that mistake. */
const TAP_REACH = 0.02;

/**
 * The board, with a suggested move. At a mistake, it marks the mistake and the better move.
 * Otherwise it marks the side line's next move, or else the computer's best.
 */
function sceneOf(study: Study): CastleScene {
  const { selection, sideLine, lines } = study;
  const state = shownState(study);
  const mistake = shownMistake(study);
  const hint = mistake?.best ?? (sideLine && nextMove(study)) ?? lines.get(state)?.moves[0];
  const isChoosing = selection.chosen !== undefined;
  return boardScene(state, isChoosing ? selection : { ...selection, hint, mistake: mistake?.move });
}

export function studyScreen(shell: Shell, castle: Game<CastleState>, subject: Subject): Screen {
  const study = newStudy(subject);
  const { length } = subject.game.moves;
  const state = () => shownState(study);
  const buttons = studyButtons(shell, castle, study, () => close(shell.stack, screen));
  const input = boardInput(shell, study.selection, {
    state,
    mayMove: () => !verdict(state()),
    play: (move) => tryMove(study, move),
  });
  /**
   * How many moves the board showed at the last update. A move's sound plays only when the board
   * goes exactly one move further.
   */
  let heard = study.shown;

  const screen = sideScreen(shell, {
    ...buttons,
    name: () => "review",
    place() {
      const bottom = study.selection.flipped ? "white" : "black";
      const isUsual = bottom === (study.own ?? "black");
      return studyPlace(placeInGame(study), isUsual ? undefined : bottom);
    },
    takePlace(query) {
      showGame(study, takeStudyPlace(query, study.game) ?? study.shown);
      heard = study.shown;
      const bottom = takeBottomSide(query);
      if (bottom) study.selection.flipped = bottom === "white";
    },
    help: STUDY_HELP,
    shortcuts: () => [...buttons.shortcuts(), ...input.items()],
    view() {
      const position = placeInGame(study);
      const label = `Move ${moveNumber(position)} of ${moveNumber(length)}`;
      return {
        ...input.view(describeStudy(study)),
        scene: sceneOf(study),
        title: "Study",
        stats: [study.unfinished ? ["Computer", "off"] : describeCounts(study)],
        notes: study.unfinished ? undefined : [describeBestLine(study, state())],
        timeBar: { position, length, stageStarts: [], label, graph: graphOf(study, position) },
      };
    },
    key(press) {
      const isPointing = arrowOf(press) || !input.isTyping() && ["Enter", " "].includes(press.name);
      return !(study.selection.hidesCursor && isPointing) && input.key(press);
    },
    cell: input.cell,
    text: input.text,
    seek(fraction) {
      const distance = (count: number) => Math.abs(count / length - fraction);
      const [nearest] = mistakesOf(study).map(({ count }) => count)
        .sort((a, b) => distance(a) - distance(b));
      showGame(study, distance(nearest) <= TAP_REACH ? nearest : Math.round(fraction * length));
    },
    // Older releases had the route `try-N`, for playing a better move in place of move N. This
    // keeps such links working.
    openNamed(name) {
      const before = study.played[Number(name.match(/^try-(\d+)$/)?.[1]) - 1];
      if (before && !study.unfinished && !verdict(before)) playOn(shell, castle, before);
    },
    update(onTop) {
      followLines(study);
      if (onTop && study.nextAt && shell.now >= study.nextAt) {
        showMove(study, study.shown + 1);
        if (nextMove(study)) study.nextAt = shell.now + REPLY_MS;
      }
      if (study.shown === heard + 1) {
        playSound(shell, soundOf(state(), hasJustCaptured(state()), study.own));
      }
      heard = study.shown;
      const wanted = study.sideLine?.isGrowing ? study.listed.at(-1)! : state();
      if (!study.unfinished) analyse(shell, screen, study, wanted);
      return onTop ? study.nextAt : undefined;
    },
    hide: () => study.nextAt = undefined,
    close: () => stopThinking(study, true),
  });
  return screen;
}
