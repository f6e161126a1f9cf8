/** Text that is pasted into a terminal. It is never taken for keys. */
import { findLink, unwrapped } from "../../core/address.ts";
import { confirmLoss } from "../menus/dialogs.ts";
import { say } from "../notices.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { followLink } from "./mod.ts";

/** A menu opens a link, unless it has a text input that is long enough to take it. */
export function takePaste(shell: Shell, top: Screen | undefined, text: string): void {
  const menu = top?.menu?.();
  const link = findLink(text);
  const isForInput = menu?.textInput && (!link || link.route.length < menu.textInput.length);
  if (isForInput) top?.paste?.(link ? unwrapped(text) : text.trim());
  else if (link && menu) confirmLoss(shell, "Open the link", () => followLink(shell, link));
  else if (link) say(shell.notices, "To open a link, paste it at a menu.");
}
