/** Text that is pasted into a terminal. It is never taken for keys. */
import { findLink, unwrapped } from "../../core/address.ts";
import { confirmLoss } from "../menus/dialogs.ts";
import { say } from "../notices.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { followLink } from "./mod.ts";

/** A text input takes any text. Any other menu opens a link. */
export function takePaste(shell: Shell, top: Screen | undefined, text: string): void {
  const menu = top?.menu?.();
  const link = findLink(text);
  if (menu?.textInput) top?.paste?.(link ? unwrapped(text) : text.trim());
  else if (link && menu) confirmLoss(shell, "Open the link", () => followLink(shell, link));
  else if (link) say(shell.notices, "To open a link, paste it at a menu.");
}
