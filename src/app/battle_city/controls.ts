/** Battle City's controls, for the campaign, versus, play online and the editor's test play. */
import { BOSS_TUNE, MARCH } from "../../../assets/tunes.ts";
import type { GameEvent } from "../../core/rules.ts";
import { type BattleCityState, MODE_ROWS } from "../../games/battle_city/mod.ts";
import { canSteerTwo } from "../devices.ts";
import { keysFor, type KeySources } from "../menus/help.ts";
import { notLoaded } from "../menus/loading.ts";
import type { SteeredDriver } from "../play/driver.ts";
import { type Driven, keysDriver } from "../play/keys_driver.ts";
import { presenterOptions } from "../play/presenter.ts";
import type { Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { isRiskyShot } from "./auto_fire.ts";
import { bossIn } from "./boss.ts";
import { awaitsRespawn } from "./losses.ts";
import { battleCityPresenter } from "./presenter.ts";
import { TANK_COLOURS, TANK_SIGNS, tipOf } from "./words.ts";

export const MOVES = ["up", "left", "down", "right"] as const;

export const CONTROLS = {
  pad: [...MOVES, "fire"] as const,
  music: (state: BattleCityState) => bossIn(state) ? BOSS_TUNE : MARCH,
  awaitsRespawn,
  isRiskyShot,
};

type Driver = Pick<SteeredDriver<BattleCityState>, "state" | "steering">;

/** The game's driver at this device. The mode's row says who is a person and who the computer. */
export function localDriver(
  shell: Shell,
  driven: Driven<BattleCityState>,
  onEvents?: (events: GameEvent[]) => void,
): SteeredDriver<BattleCityState> {
  const { timeline } = driven.playthrough;
  const { mode, difficulty } = timeline.state;
  const { players, people, goal } = MODE_ROWS[mode];
  const loadComputer = async () =>
    (await import("../../games/battle_city/versus/computer/mod.ts").catch(notLoaded))
      .newComputer(people, difficulty);
  return keysDriver(shell, driven, {
    onEvents,
    presenter: battleCityPresenter(presenterOptions(shell, { timeline: () => timeline })),
    players: [0, 1].slice(0, people),
    computer: people < players ? loadComputer() : undefined,
    // Two people can't rewind a duel, since either could take back the other's best shot.
    allowsRewind: goal !== "duel" || people === 1,
  });
}

export function respawnItems(shell: KeySources, { state, steering }: Driver): Items {
  return steering.players.map((id, keys) =>
    awaitsRespawn(state(), id) && {
      label: steering.players.length === 2 ? `Respawn player ${id + 1}` : "Respawn",
      hint: keysFor(shell, ["fire"], keys),
      run: () => steering.tap(keys, "respawn"),
    }
  );
}

/** How to play, with the keys in force, and the stage's tip. */
export function guideOf(
  shell: KeySources & Pick<Shell, "releases">,
  { state, steering }: Driver,
): Pick<PlayView, "keys" | "notes"> {
  // At the end of a row, a bare full stop doesn't look like a key.
  const playerRow = (id: number): [string, string] => [
    `${keysFor(shell, MOVES, id)} ${keysFor(shell, ["fire"], id).replace(/^\.$/, "Dot")}`,
    `${state().versus ? "" : `${TANK_SIGNS[id]} `}P${id + 1} ${TANK_COLOURS[id]}`,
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
