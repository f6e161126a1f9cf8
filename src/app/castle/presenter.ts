/** How a game of Castle looks and sounds, and the sentences that tell how it stands. */
import {
  capturedStones,
  type CastleState,
  makeMove,
  opponent,
  throneThreats,
  type Verdict,
  verdict,
} from "../../games/castle/mod.ts";
import { SIDE_NAME } from "../../games/castle/position.ts";
import type { CastleEvent } from "../../games/castle/rules.ts";
import type { Presenter, PresenterOptions } from "../play/presenter.ts";
import type { SoundName } from "../sound.ts";
import type { Display, Page } from "../view.ts";
import { capital } from "../words.ts";
import { boardScene, type Highlights } from "./scene.ts";

/** Who won, and why. */
function ending({ winner, reason }: Verdict): [string, string] {
  const loser = winner && SIDE_NAME[opponent(winner)];
  const reasons: Record<Verdict["reason"], string> = {
    "throne": "the throne is taken",
    "no-stones": `${loser} has no stones left`,
    "resigned": `${loser} resigned`,
    "agreed": "both sides agreed",
    "repetition": "the same position three times",
    "no-captures": "100 moves each without a capture",
  };
  return [winner ? `${SIDE_NAME[winner]} wins` : "A draw", reasons[reason]];
}

/** Whose turn it is, or else how the game ended. */
export function describeTurn(state: CastleState): string {
  const result = verdict(state);
  return result ? `${ending(result).join(": ")}.` : `${SIDE_NAME[state.position.turn]} to move.`;
}

export function hasJustCaptured({ moves, sinceCapture }: CastleState): boolean {
  return moves.length > 0 && sinceCapture.length === 1;
}

export function describeLastMove(state: CastleState, verb = "played"): string {
  const last = state.moves.at(-1);
  if (!last) return "";
  const capture = hasJustCaptured(state) ? ", taking a stone" : "";
  return `${SIDE_NAME[opponent(state.position.turn)]} ${verb} ${makeMove(last)}${capture}.`;
}

export function warningsOf(state: CastleState): string[] {
  const { position } = state;
  const threats = verdict(state) ? [] : throneThreats(position);
  const sides = new Set(threats.map((it) => opponent(position.stones[it.from]!)));
  return [...sides].map((side) => `${SIDE_NAME[side]}'s throne can be taken!`);
}

/** The result, from the person's side if only one is playing. */
export function cardOf(state: CastleState): Page | undefined {
  const result = verdict(state);
  if (!result) return undefined;
  const [title, reason] = ending(result);
  const own = state.mode === "vs-computer" && result.winner;
  const lines = [`${capital(reason)}.`];
  return { title: own ? own === state.human ? "You win!" : "The computer wins" : title, lines };
}

export function displayOf(state: CastleState, highlights: Highlights): Display {
  const lost = capturedStones(state);
  const some = (count: number) => count ? `${count} ${"•".repeat(count)}` : "none";
  return {
    scene: boardScene(state, highlights),
    title: "Castle",
    stats: [
      ["Black took", some(lost.white)],
      ["White took", some(lost.black)],
    ],
    message: [describeLastMove(state), describeTurn(state), ...warningsOf(state)].join(" ").trim(),
  };
}

/** `own` is the player's side, if the player has only one. */
export function soundOf(
  state: CastleState,
  captured: boolean,
  own = state.mode === "vs-computer" ? state.human : undefined,
): SoundName {
  const result = verdict(state);
  if (!result) {
    return throneThreats(state.position).length ? "warning" : captured ? "capture" : "move";
  }
  if (!result.winner) return "draw";
  return own && result.winner !== own ? "loss" : "win";
}

export function castlePresenter({ playSound }: PresenterOptions): Presenter<CastleState> {
  let shown: { state: CastleState; display: Display } | undefined;
  return {
    watch(state, events: CastleEvent[]) {
      for (const event of events) playSound(soundOf(state, event.type === "captured"));
    },
    reset() {},
    animate: () => false,
    show(state) {
      if (shown?.state !== state) shown = { state, display: displayOf(state, { flipped: false }) };
      return shown.display;
    },
  };
}
