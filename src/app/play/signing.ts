/** The offer to sign a high score, on a finished game's card. */
import { originOf } from "../files/generated_packs.ts";
import { withModule } from "../menus/loading.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Launch } from "./game.ts";
import { isResultOf, scoresOf } from "./results.ts";

/**
 * Returns a function that gives the item for signing the score. There is an item only while the
 * game is finished and has a place in a signed table.
 */
export function signOffer<State>(shell: Shell, launch: Launch<State>): () => Item | undefined {
  let found: { item?: Item } | undefined;
  return () => {
    found = launch.playthrough.finished ? found ?? { item: signItemFor(shell, launch) } : undefined;
    return found?.item;
  };
}

function signItemFor<State>(shell: Shell, { game, playthrough }: Launch<State>): Item | undefined {
  const { id, pack, timeline: { state } } = playthrough;
  const mode = game.modeOf(state);
  // The tries at a day's challenge have no table to show them.
  const rows = game.scoring.signed && !originOf(pack)?.date
    ? game.scoring.rows(scoresOf(shell, game, state, pack), mode)
    : [];
  const place = rows.findIndex((row) => isResultOf(row.score!, game, { id, state })) + 1;
  const score = rows[place - 1]?.score;
  if (!score) return undefined;
  const sign = () =>
    withModule(shell, import("./score_table.ts"), ({ askToSign, showScores }) => {
      askToSign(shell, score, place, () =>
        showScores(shell, game, { mode, pack, first: score.name }));
    });
  return { label: `Sign high score #${place}`, keys: ["h"], opens: "initials", run: sign };
}
