/** How a game of Castle looks and sounds, and the sentences that tell how it stands. */
import {
  capturedStones,
  type CastleState,
  makeMove,
  opponent,
  parseMove,
  play,
  throneThreats,
  type Verdict,
  verdict,
} from "../../games/castle/mod.ts";
import type { Audience, Viewer } from "../game.ts";
import type { SoundName } from "../shell.ts";
import type { Display } from "../view.ts";
import { boardScene, type Handling, SIDE_NAMES } from "./scene.ts";

const REASONS: Record<Verdict["reason"], string> = {
  "throne": "the throne is taken",
  "no-moves": "the other side can't move",
  "no-stones": "every stone is captured",
  "resigned": "the other side resigned",
  "repetition": "the same position three times",
  "no-captures": "200 moves without a capture",
};

function standing(state: CastleState): string {
  const ending = verdict(state);
  if (ending) {
    const result = ending.winner ? `${SIDE_NAMES[ending.winner]} wins` : "A draw";
    return `${result}: ${REASONS[ending.reason]}.`;
  }
  const { position } = state;
  const threatened = new Set(
    throneThreats(position).map((it) => opponent(position.stones[it.from]!)),
  );
  const warnings = [...threatened].map((side) => ` ${SIDE_NAMES[side]}'s throne can be taken!`);
  return `${SIDE_NAMES[position.turn]} to move.${warnings.join("")}`;
}

export function displayOf(state: CastleState, handling: Handling): Display {
  const lost = capturedStones(state);
  const last = state.moves.at(-1);
  const played = last && `${SIDE_NAMES[opponent(state.position.turn)]} played ${makeMove(last)}. `;
  return {
    scene: boardScene(state, handling),
    title: "Castle",
    stats: [
      ["Black took", "○".repeat(lost.white) || "none"],
      ["White took", "●".repeat(lost.black) || "none"],
    ],
    message: (played ?? "") + standing(state),
  };
}

function soundOf(state: CastleState, captured: boolean): SoundName {
  const ending = verdict(state);
  if (!ending) {
    return throneThreats(state.position).length ? "warning" : captured ? "capture" : "move";
  }
  if (!ending.winner) return "draw";
  return state.mode === "vs-computer" && ending.winner !== state.human ? "loss" : "win";
}

export function castleViewer({ hear }: Audience): Viewer<CastleState> {
  let shown: { state: CastleState; display: Display } | undefined;
  return {
    advance(state, turn) {
      const move = parseMove(state.position, turn);
      const next = play(state, move);
      hear(soundOf(next, state.position.stones[move.to] !== null));
      return next;
    },
    animate: () => false,
    show(state) {
      if (shown?.state !== state) shown = { state, display: displayOf(state, { flipped: false }) };
      return shown.display;
    },
  };
}
