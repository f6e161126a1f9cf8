/**
 * Whether a terminal gets pixel art. Many terminals claim a protocol and have only part of it, so a
 * claim counts only where the protocol is known to look right, or the player has said that it does.
 */
import type { PictureSupport } from "./ports.ts";
import type { Graphics, Protocol, Settings } from "./settings.ts";
import type { Shell } from "./shell.ts";

/** Only the flag can force a protocol. A stored one would follow the player to other terminals. */
export function graphicsOf({ flags, settings }: Pick<Shell, "flags" | "settings">): Graphics {
  return flags.graphics ?? (settings.graphics === "text" ? "text" : "auto");
}

/** The protocol that `auto` draws by. Undefined is the drawing in characters. */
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
