/** Battle City's controls, for the campaign, play online and the editor's test play. */
import { MARCH } from "../../../assets/tunes.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { canSteerTwo } from "../devices.ts";
import { keysFor, type KeySources } from "../menus/help.ts";
import type { SteeredDriver } from "../play/driver.ts";
import type { Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { TANK_COLOURS, TANK_SIGNS, tipOf } from "./words.ts";

export const MOVES = ["up", "left", "down", "right"] as const;

export const CONTROLS = { pad: [...MOVES, "fire"] as const, music: MARCH };

type Driver = Pick<SteeredDriver<BattleCityState>, "state" | "steering">;

export function respawnItems(shell: KeySources, { state, steering }: Driver): Items {
  const { outcome, players } = state();
  return steering.players.map((id, keys) =>
    outcome === "unfinished" && !players[id].alive && players[id].lives > 0 && {
      label: steering.players.length === 2 ? `Respawn player ${id + 1}` : "Respawn",
      hint: keysFor(shell, ["respawn"], keys),
      run: () => steering.tap(keys, "respawn"),
    }
  );
}

/** How to play, with the keys in force, and the stage's tip. */
export function guideOf(
  shell: KeySources & Pick<Shell, "releases">,
  { state, steering }: Driver,
): Pick<PlayView, "keys" | "notes"> {
  const playerRow = (id: number): [string, string] => [
    `${keysFor(shell, MOVES, id)} ${keysFor(shell, ["fire"], id)}`,
    `${TANK_SIGNS[id]} P${id + 1} ${TANK_COLOURS[id]}`,
  ];
  const steersTwo = steering.players.length === 2;
  const keys: PlayView["keys"] = steersTwo
    ? [playerRow(0), playerRow(1)]
    : [[keysFor(shell, MOVES), "Move"], [keysFor(shell, ["fire"], 0), "Fire"]];
  const cruising = shell.settings.cruise || steersTwo && !shell.releases;
  if (cruising) keys.push([keysFor(shell, ["stop"]), "Stop"]);
  if (steersTwo && !canSteerTwo(shell.devices)) {
    return { keys, notes: [{ title: "Player 2", text: "needs a keyboard or a second gamepad." }] };
  }
  const tip = tipOf(state().stage);
  return { keys, notes: tip ? [{ title: "Tip", text: tip }] : [] };
}
