/** Which key works which control. A lone player can use both players' keys. */
import type { KeyPress } from "../events.ts";
import type { Bindings, Control } from "../settings.ts";
import { codeLabel, codeOf, isNonLatinLetter, letterOf } from "./key_press.ts";
import { labelAt, type Layout } from "./layout.ts";

const CONTROLS: readonly Control[] = [
  "up",
  "left",
  "down",
  "right",
  "fire",
  "respawn",
  "stop",
  "rewind",
];

export const DEFAULT_BINDINGS: Bindings = [
  ["KeyW", "KeyA", "KeyS", "KeyD", "Space", "KeyR", "KeyX", "Backspace"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Period", "Slash", "Comma", "Backslash"],
].map((codes) => Object.fromEntries(CONTROLS.map((it, i) => [it, codes[i]])) as Bindings[number]);

export const EVERY_CONTROL = [0, 1].flatMap((player) =>
  CONTROLS.map((control) => ({ player, control }))
);

/** The keys that are reserved for commands during play. */
const RESERVED: Record<string, string> = {
  KeyP: "pause",
  Escape: "pause",
  KeyM: "mute",
  KeyN: "a new game",
  KeyQ: "leaving",
  Enter: "going on",
  NumpadEnter: "going on",
  Tab: "moving the focus",
  Delete: "debug mode",
  F1: "debug mode",
};

export function controlName(player: number, control: Control): string {
  return `Player ${player + 1} ${control}`;
}

/** The control that a press works, and whose it is. */
export function controlOf(
  bindings: Bindings,
  press: KeyPress,
): { player: number; control: Control } | undefined {
  const { pad } = press;
  if (pad) return pad.button === "pause" ? undefined : { player: pad.player, control: pad.button };
  if (press.phase !== "up" && (press.ctrl || press.name === "?")) return undefined;
  // A settings file may name a key by a letter that the US layout lacks, such as в.
  const isBoundByName = isNonLatinLetter(press.name) &&
    bindings.some((codes) => Object.values(codes).includes(press.name));
  const code = isBoundByName ? press.name : codeFor(press);
  for (const [player, codes] of bindings.entries()) {
    const control = CONTROLS.find((it) =>
      followsLetter(codes, it) ? !isBoundByName && letterOf(press) === "r" : codes[it] === code
    );
    if (control) return { player, control };
  }
}

/**
 * Whether a binding goes by the key's letter and not its position. Only R for respawn does, since
 * it is a mnemonic like the commands' keys.
 */
function followsLetter(codes: Bindings[number], control: Control): boolean {
  return control === "respawn" && codes.respawn === "KeyR";
}

/**
 * The name under which a pressed key is bound, which is its position, such as `KeyW`. A position
 * such as `KeyQ` is reserved for a command. If the layout has another letter there, as AZERTY does,
 * the key is named `PlaceQ` so that it can still be bound.
 */
export function codeFor(press: KeyPress): string {
  const { code } = press;
  const isMoved = code in RESERVED && code !== codeOf(letterOf(press));
  return isMoved ? code.replace("Key", "Place") : code;
}

/** Why the pressed key can't be bound to a control, or undefined if it can. */
export function refusalOf(
  bindings: Bindings,
  player: number,
  control: Control,
  press: KeyPress,
): string | undefined {
  const code = codeOf(letterOf(press));
  const label = press.name === "?" ? "?" : codeLabel(code);
  const command = press.name === "?" ? "help" : RESERVED[code];
  const isDefault = !press.shift && press.code === DEFAULT_BINDINGS[player][control];
  if (command && !isDefault) return `${label} is kept for ${command}`;
  const owner = controlOf(bindings, press);
  if (!owner || owner.player === player && owner.control === control) return undefined;
  return `${label} is already ${controlName(owner.player, owner.control).toLowerCase()}`;
}

/** Why a key from a settings file can't be bound to a control, or undefined if it can. */
export function clashOf(
  bindings: Bindings,
  player: number,
  control: Control,
  code: string,
): string | undefined {
  if (Object.hasOwn(RESERVED, code)) return `${codeLabel(code)} is kept for ${RESERVED[code]}`;
  for (const [other, codes] of bindings.entries()) {
    const taken = CONTROLS.find((it) => codes[it] === code && (other !== player || it !== control));
    if (taken) return `${codeLabel(code)} is already ${controlName(other, taken).toLowerCase()}`;
  }
}

/** The keys of some controls as a sidebar shows them, such as `WASD` or `Space`. */
export function keysLabel(
  layout: Layout,
  codes: Bindings[number],
  controls: readonly Control[],
): string {
  const labels = controls.map((it) => followsLetter(codes, it) ? "R" : labelAt(layout, codes[it]));
  return labels.join(labels.every((label) => label.length === 1) ? "" : " ");
}
