/** What a player can set. `files/stored_settings.ts` loads and stores it. */
import type { Button } from "../core/input.ts";
import type { GameId } from "./games.ts";

export const MAX_VOLUME = 10;

/** The action games' speed, in per cent. */
export const FULL_SPEED = 100;
export const LEAST_SPEED = 50;

/** What a key can be bound to. `stop` ends a cruise. */
export type Control = Button | "stop" | "rewind";

/** Key positions, for player one and player two. */
export type Bindings = Record<Control, string>[];

/** The ways of sending pictures to a terminal, the better one first. */
export const PROTOCOLS = ["kitty", "sixel"] as const;
export type Protocol = typeof PROTOCOLS[number];

export const GRAPHICS = ["auto", ...PROTOCOLS, "text"] as const;

/** How a terminal draws the games. */
export type Graphics = typeof GRAPHICS[number];

/** The settings that are either on or off. */
export const SWITCHES = [
  "sound",
  "cruise",
  "reducedMotion",
  "autoFire",
  "largeText",
  "leftHanded",
] as const;
export type Switch = typeof SWITCHES[number];

export interface Settings {
  sound: boolean;
  music: number;
  effects: number;
  cruise: boolean;
  /** From `LEAST_SPEED` to `FULL_SPEED`. Play online ignores it. */
  speed: number;
  autoFire: boolean;
  /** For a browser. */
  largeText: boolean;
  /** For a touch screen: Fire is on the left, and the pad on the right. */
  leftHanded: boolean;
  /** For a terminal. A browser follows its system's own setting. */
  reducedMotion: boolean;
  /** Earlier versions could store a protocol here. It now counts as `auto`. */
  graphics: Graphics;
  /** By each terminal's name, whether the player said that a protocol's test card looked right. */
  terminals: Record<string, Partial<Record<Protocol, boolean>>>;
  /** The initials that last signed a high score. */
  initials: string;
  /** The name that friends see online. It is null until it has been asked for. */
  name: string | null;
  keys: Bindings;
  options: Record<GameId, Record<string, string>>;
}
