/** Opens a study of a recorded game, or of a game in a link. */
import type { CastleState } from "../../../games/castle/mod.ts";
import { mark, type Playthrough } from "../../files/playthrough.ts";
import type { Game } from "../../play/game.ts";
import { storeGame } from "../../play/saver.ts";
import type { Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { readStudiedGame, studyRoute } from "../link.ts";
import { studyScreen } from "./screen.ts";

export { studyScreen };

/**
 * A study of a recorded game. `stored` is its playthrough, if the game is in this player's store.
 */
export function recordedStudy(
  shell: Shell,
  castle: Game<CastleState>,
  state: CastleState,
  stored?: Playthrough<CastleState>,
): Screen {
  function takeHelp() {
    mark(stored!, "assisted");
    storeGame(shell, castle, stored!);
  }
  const unfinished = stored && !stored.finished ? { takeHelp } : undefined;
  return Object.assign(studyScreen(shell, castle, { game: state, unfinished }), {
    name: () => "watch",
  });
}

/** A study of the game in a link. The game isn't stored. Throws if the link is damaged. */
export function linkedStudy(
  shell: Shell,
  castle: Game<CastleState>,
  query: URLSearchParams,
): Screen {
  const game = readStudiedGame(query);
  const route = studyRoute(game);
  const screen = studyScreen(shell, castle, { game, shown: game.moves.length });
  return Object.assign(screen, { route: () => route });
}
