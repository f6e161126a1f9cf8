/** The ways into a terminal's test card, which loads on demand. */
import { graphicsOf, trustedProtocol } from "../pixel_art.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { withModule } from "./loading.ts";

/**
 * The item that opens the test card. Options shows it whenever the terminal claims to support a
 * protocol.
 */
export function tryPixelArtItem(shell: Shell): Item | undefined {
  const support = shell.ports.terminal?.pictureSupport?.();
  if (!support?.claimed.length || graphicsOf(shell) === "text") return undefined;
  return {
    label: "Try pixel art",
    detail: "Shows a test card for ten seconds. If it is garbled, just wait.",
    run: () => withModule(shell, import("./test_card.ts"), (it) => it.tryPixelArt(shell, support)),
  };
}

/**
 * The home screen's offer of pixel art. It is shown until pixel art is in use, or the player has
 * rejected every protocol.
 */
export function pixelArtOffer(shell: Shell): Item | undefined {
  const { ports, settings } = shell;
  const support = ports.terminal?.pictureSupport?.();
  if (graphicsOf(shell) !== "auto" || trustedProtocol(support, settings)) return undefined;
  const hasUntried = support?.claimed.some((it) =>
    settings.terminals[support.name]?.[it] !== false
  );
  return hasUntried ? tryPixelArtItem(shell) : undefined;
}
