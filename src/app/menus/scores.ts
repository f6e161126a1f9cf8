/** A game's score tables. Choosing a row plays its replay. */
import { cycle } from "../../core/grid.ts";
import { expectValue } from "../../core/problem.ts";
import { parseReplay } from "../files/replay.ts";
import { readScores, replayName, type Score, scoreFolder } from "../files/scores.ts";
import type { Game } from "../game.ts";
import { GAMES, modeName } from "../games.ts";
import { awaiting } from "../navigation.ts";
import { replayScreen } from "../play/replay_screen.ts";
import type { Screen } from "../screen.ts";
import { close, push, say, type Shell } from "../shell.ts";
import { backItem, showMenu } from "./menu.ts";

/** `first` is the name of the entry to start on. */
export function showScores<State>(
  shell: Shell,
  game: Game<State>,
  asked?: string,
  first?: string,
): void {
  const { title, head, modes = GAMES[game.id].modes.map((it) => it.id) } = game.scoring;
  let mode = asked ?? modes[0];
  const { storage } = shell.ports;
  const readRows = () => {
    const { scores, faults } = readScores(storage, scoreFolder(game.id, mode));
    for (const fault of faults) say(shell, fault);
    return game.scoring.rows(scores, mode);
  };
  let rows = readRows();

  const turn = (by: number) => {
    mode = cycle(modes, mode, by);
    rows = readRows();
  };
  const watch = (score: Score) => {
    const name = replayName(score);
    const replay = Promise.resolve().then(() => {
      const stored = storage.read(name);
      if (!stored) throw new Error(`${storage.describe(name)} is missing`);
      return expectValue(storage.describe(name), parseReplay(game.rules, stored.text));
    });
    awaiting(shell, replay, (value) => {
      const screen: Screen = replayScreen(shell, game, value, () => close(shell, screen));
      push(shell, screen);
    });
  };

  showMenu(shell, () => ({
    title: `${GAMES[game.id].title}: ${title.toLowerCase()}`,
    lines: [rows.some((row) => row.score) ? "Choose a row to watch that game." : "No games yet."],
    head,
    items: [
      modes.length > 1 && { label: "Mode", value: modeName(mode), turns: true, run: turn },
      ...rows.map(({ cells, score }) => ({
        id: score?.name,
        label: cells.join(" "),
        cells,
        disabled: !score,
        run: () => watch(score!),
      })),
      backItem(shell),
    ],
  }), { first });
}
