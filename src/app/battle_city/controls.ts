/** Battle City's controls, for both the campaign and the editor's test play. */
import { MARCH } from "../../../assets/tunes.ts";
import type { Button } from "../../core/input.ts";
import { type BattleCityState, MODE_ROWS } from "../../games/battle_city/mod.ts";
import { canSteerTwo } from "../devices.ts";
import { keysFor, type KeySources } from "../menus/help.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { TANK_COLOURS, TANK_SIGNS, tipOf } from "./words.ts";

export const MOVES = ["up", "left", "down", "right"] as const;

export function controlsOf(state: BattleCityState) {
  return { players: state.players.length, pad: [...MOVES, "fire"] as const, music: MARCH };
}

export function respawnItems(
  shell: KeySources,
  { outcome, players, mode }: BattleCityState,
  tap: (player: number, button: Button) => void,
): Item[] {
  const waiting = players.filter((it) => outcome === "unfinished" && !it.alive && it.lives > 0);
  return waiting.map(({ id }) => ({
    label: MODE_ROWS[mode].people === 2 ? `Respawn player ${id + 1}` : "Respawn",
    hint: keysFor(shell, ["respawn"], id),
    run: () => tap(id, "respawn"),
  }));
}

/** How to play, with the keys in force, and the stage's tip. */
export function guideOf(
  shell: KeySources & Pick<Shell, "releases">,
  { mode, stage }: BattleCityState,
): Pick<PlayView, "keys" | "notes"> {
  const playerRow = (id: number): [string, string] => [
    `${keysFor(shell, MOVES, id)} ${keysFor(shell, ["fire"], id)}`,
    `${TANK_SIGNS[id]} P${id + 1} ${TANK_COLOURS[id]}`,
  ];
  const { steersTwo } = MODE_ROWS[mode];
  const keys: PlayView["keys"] = steersTwo
    ? [playerRow(0), playerRow(1)]
    : [[keysFor(shell, MOVES), "Move"], [keysFor(shell, ["fire"], 0), "Fire"]];
  const cruising = shell.settings.cruise || steersTwo && !shell.releases;
  if (cruising) keys.push([keysFor(shell, ["stop"]), "Stop"]);
  if (steersTwo && !canSteerTwo(shell.devices)) {
    return { keys, notes: [{ title: "Player 2", text: "needs a keyboard or a second gamepad." }] };
  }
  const tip = tipOf(stage);
  return { keys, notes: tip ? [{ title: "Tip", text: tip }] : [] };
}
