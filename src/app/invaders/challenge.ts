/** What a challenge link needs to know of Invaders. */
import type { InvadersState } from "../../games/invaders/mod.ts";
import type { ChallengeRules } from "../play/game.ts";
import type { InvadersScene } from "./presenter.ts";

export const challengeRules: ChallengeRules<InvadersState> = {
  diceOf: (state) => state,
  allows: ({ options }) => /^(auto|\d+x\d+)$/.test(options.field),
  describeResult: ({ state: { score, mode, wave, outcome } }) =>
    `${score} points, ${outcome === "won" || mode !== "arcade" ? outcome : `wave ${wave}`}`,
  withGhost: (scene, friend): InvadersScene => ({
    ...scene as InvadersScene,
    ghost: (friend as InvadersScene).ship,
  }),
};
