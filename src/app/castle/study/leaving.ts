/** The ways to take a position out of a study: as a game against the computer, or as a link. */
import { timelineAt } from "../../../core/timeline.ts";
import type { CastleState } from "../../../games/castle/mod.ts";
import { newId } from "../../files/game_ids.ts";
import type { Playthrough } from "../../files/playthrough.ts";
import { shareLink, tell } from "../../menus/dialogs.ts";
import type { Game } from "../../play/game.ts";
import { resumedScreen } from "../../play/launch.ts";
import { storeGame } from "../../play/saver.ts";
import type { Shell } from "../../shell.ts";
import { push } from "../../stack.ts";

/**
 * Starts a game against the computer, in which the player has the side to move. Its screen is
 * pushed over the study, so Esc returns there.
 */
export function playOn(shell: Shell, game: Game<CastleState>, from: CastleState): void {
  const level = from.mode === "vs-computer" ? from.level : +shell.settings.options.castle.level;
  const state: CastleState = { ...from, mode: "vs-computer", human: from.position.turn, level };
  const playthrough: Playthrough<CastleState> = {
    id: newId(shell.ports),
    marks: ["assisted"],
    timeline: timelineAt(game.rules, state),
    finished: false,
  };
  storeGame(shell, game, playthrough);
  push(shell.stack, resumedScreen(shell, game, playthrough));
}

export function sendLink(shell: Shell, route: string): void {
  const { terminal, network } = shell.ports;
  if (!terminal) return shareLink(shell, route);
  const link = `${network.relay?.site ?? ""}#${route}`;
  terminal.copy(link);
  tell(shell, "Your link", ["The terminal was asked to copy it. Paste it at any menu.", link]);
}
