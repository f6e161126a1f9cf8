/** What a game of the campaign and the editor's test play have in common. */
import { MARCH } from "../../../assets/tunes.ts";
import type { Button } from "../../core/input.ts";
import type { BattleCityMode, BattleCityState, Stage } from "../../games/battle_city/mod.ts";
import { keysFor } from "../menus/help.ts";
import type { Item } from "../screen.ts";
import { betweenEvents, type Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { tipOf } from "./words.ts";

export const MOVES = ["up", "left", "down", "right"] as const;

export function fixedParts(state: BattleCityState) {
  return { players: state.players.length, pad: [...MOVES, "fire"] as const, music: MARCH };
}

export function respawnItems(
  shell: Shell,
  { outcome, players, mode }: BattleCityState,
  press: (player: number, button: Button) => void,
): Item[] {
  return players.filter((it) => outcome === "unfinished" && !it.alive && it.lives > 0).map((
    { id },
  ) => ({
    label: mode === "coop" ? `Respawn player ${id + 1}` : "Respawn",
    hint: keysFor(shell, ["respawn"], id),
    run: () => press(id, "respawn"),
  }));
}

/** Gives how to play, with the keys in force, and the stage's tip. */
export function guide(
  shell: Shell,
  mode: BattleCityMode,
): (stage: Stage) => Pick<PlayView, "keys" | "notes"> {
  const keys = betweenEvents(shell, () => {
    const row = (id: number): [string, string] => [
      `${keysFor(shell, MOVES, id)} ${keysFor(shell, ["fire"], id)}`,
      `Player ${id + 1}`,
    ];
    const rows: PlayView["keys"] = mode === "coop"
      ? [row(0), row(1)]
      : [[keysFor(shell, MOVES), "Move"], [keysFor(shell, ["fire"], 0), "Fire"]];
    const cruising = shell.settings.cruise || mode === "coop" && !shell.releases;
    if (cruising) rows.push([keysFor(shell, ["stop"]), "Stop"]);
    return rows;
  });
  return (stage) => {
    const text = tipOf(stage);
    return { keys: keys(), notes: text ? [{ title: "Tip", text }] : [] };
  };
}
