/**
 * Offers cruise during play. In a terminal with no key releases, firing cuts a held direction
 * short. With cruise on, a direction holds until another is pressed.
 */
import { isDirection } from "../../core/grid.ts";
import { keysFor } from "../menus/help.ts";
import { changeSettings } from "../menus/preferences.ts";
import type { Item } from "../screen.ts";
import type { Control } from "../settings.ts";
import type { Shell } from "../shell.ts";

/** A shot this soon after a direction may have come before the direction began to repeat. */
const CUT_SHORT_MS = 700;

const MESSAGE_MS = 5000;

/** The runs of the app in which the tip has been given. It is given only once in each. */
const tipGiven = new WeakSet<Shell>();

export interface CruiseOffer {
  /** The switch, if this keyboard needs one. */
  item(): Item | undefined;
  /** Sees each play key, and gives the tip when a shot seems to have cut a hold short. */
  notePress(control: Control): void;
  /** The tip, or the answer to it. It goes in the game's own line, since a notice would cover play. */
  message(): string | undefined;
}

/** Makes the offer. Two players who share such a keyboard always cruise, so they get no offer. */
export function cruiseOffer(shell: Shell, players: number, releaseKeys: () => void): CruiseOffer {
  let steeredAt = -Infinity;
  let said = { text: "", until: 0 };
  const say = (text: string) => said = { text, until: shell.now + MESSAGE_MS };
  const isNeeded = () => !shell.releases && players === 1;
  /** Whether C is free to switch cruise. The player may have bound it to a control. */
  const hasKey = () => !shell.settings.keys.some((codes) => Object.values(codes).includes("KeyC"));

  function toggle() {
    const cruise = !shell.settings.cruise;
    changeSettings(shell, (settings) => settings.cruise = cruise);
    releaseKeys();
    tipGiven.add(shell);
    const stop = keysFor(shell, ["stop"], 0);
    say(cruise ? `Cruise is on: a direction holds until another, or ${stop}.` : "Cruise is off.");
  }

  return {
    message: () => shell.now < said.until ? said.text : undefined,
    item() {
      if (!isNeeded()) return undefined;
      const keys = hasKey() ? ["c"] : undefined;
      return { label: "Cruise", on: shell.settings.cruise, keys, run: toggle };
    },
    notePress(control) {
      if (isDirection(control)) steeredAt = shell.now;
      if (control !== "fire" || shell.now - steeredAt > CUT_SHORT_MS) return;
      if (!isNeeded() || !hasKey() || shell.settings.cruise || tipGiven.has(shell)) return;
      tipGiven.add(shell);
      say("Firing stops a held key here. Press C to cruise.");
    },
  };
}
