/** Writes the replay that `--record` asks for. */
import { makeReplayText } from "../../core/replay/format_2.ts";
import { type Playthrough, saveOf } from "../files/playthrough.ts";
import { say, tryStoring } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Game } from "./game.ts";

/** Adds a game to the replay of this run, if `--record` asks for one. */
export function recordGame<State>(
  shell: Shell,
  game: Game<State>,
  playthrough: Playthrough<State>,
): void {
  const record = shell.ports.terminal?.record;
  if (!record) return;
  // A game that is opened again has its whole history, so it replaces its earlier recording.
  const others = (shell.recorded.get(game.id) ?? []).filter(({ id }) => id !== playthrough.id);
  const all = [...others, playthrough];
  shell.recorded.set(game.id, all);
  tryStoring(shell, "the replay", () => {
    const kept = record(game.id, makeReplayText(all.map((it) => it.timeline), saveOf(playthrough)));
    if (kept) say(shell.notices, kept);
  });
}
