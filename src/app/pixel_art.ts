/**
 * Whether a terminal gets pixel art. Many terminals claim a protocol and have only part of it, so a
 * claim counts only where the protocol is known to look right, or the player has said that it does.
 */
import type { PictureSupport } from "./ports.ts";
import type { Graphics, Protocol, Settings } from "./settings.ts";
import type { Shell } from "./shell.ts";

/**
 * How to draw, by the flag or else by the settings. Only the flag can force a protocol, since a
 * stored protocol would also be used in terminals that lack it.
 */
export function graphicsOf({ flags, settings }: Pick<Shell, "flags" | "settings">): Graphics {
  return flags.graphics ?? (settings.graphics === "text" ? "text" : "auto");
}

/** The protocol that `auto` uses in this terminal. Undefined means drawing in characters. */
export function trustedProtocol(
  support: PictureSupport | undefined,
  { terminals }: Settings,
): Protocol | undefined {
  if (!support) return undefined;
  const { name, claimed, known } = support;
  const looksRight = terminals[name] ?? {};
  return claimed.find((it) => looksRight[it]) ??
    claimed.find((it) => it === known && looksRight[it] !== false);
}
