/** The people who play at this device: whether they are ready, and their keys from tick to tick. */
import type { Button, Input } from "../../core/input.ts";
import type { KeyPress } from "../events.ts";
import { applyPress, newHeldKeys, takeInput } from "../keys/held_keys.ts";
import type { Control } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { type CruiseOffer, cruiseOffer } from "./cruise.ts";
import type { Opening } from "./game.ts";

export interface Steering {
  /** The game's players who are steered here. The first has player one's keys. */
  players: readonly number[];
  /** False while the game waits for a key. */
  isReady: boolean;
  /** For how many more ticks "Ready" holds the game, and whether a key cuts that short. */
  countdown: { ticks: number; endsAtKey?: boolean };
  cruise: CruiseOffer;
  /** Set by the screen: whether automatic fire must hold off. */
  isRiskyShot?(player: number, input: Input): boolean;
  /** `keys` says whose set of keys it is. A lone player has both sets. */
  press(press: KeyPress, keys: number, control: Exclude<Control, "rewind">): void;
  /** Works a control as if its key were tapped. */
  tap(keys: number, button: Button): void;
  /**
   * Each player's input for a tick, or nothing while "Ready" holds the game. A tap is given once,
   * and a held key stays held.
   */
  takeInputs(): Input[] | undefined;
  release(): void;
}

export function createSteering(shell: Shell, players: number[], opening: Opening): Steering {
  let heldKeys = players.map(newHeldKeys);
  const release = () => heldKeys = players.map(newHeldKeys);

  function withAutoFire(input: Input, keys: number): Input {
    const fires = shell.settings.autoFire && !input.held.includes("fire") &&
      !steering.isRiskyShot?.(players[keys], input);
    return fires ? { ...input, held: ["fire", ...input.held] } : input;
  }

  const steering: Steering = {
    players,
    isReady: opening === "running",
    countdown: { ticks: 0 },
    cruise: cruiseOffer(shell, players.length, release),
    release,
    press(press, keys, control) {
      steering.isReady ||= press.phase === "down";
      if (press.phase === "down" && steering.countdown.endsAtKey) steering.countdown.ticks = 0;
      if (press.typed) steering.cruise.notePress(control);
      const cruises = !press.pad && (shell.settings.cruise || players.length > 1 && !!press.typed);
      applyPress(heldKeys[keys] ?? heldKeys[0], control, press, shell.now, cruises);
    },
    tap(keys, button) {
      steering.isReady = true;
      heldKeys[keys].pressed.push(button);
    },
    takeInputs() {
      // Taps during "Ready" are dropped, so that they don't all count at once afterwards.
      const inputs = heldKeys.map((keys) => takeInput(keys, shell.now));
      if (steering.countdown.ticks === 0) return inputs.map(withAutoFire);
      steering.countdown.ticks--;
    },
  };
  return steering;
}
