/** Going on to something that must load first, and asking before play is dropped. */
import { messageOf } from "../core/problem.ts";
import { notLoaded } from "./games.ts";
import { ask, tell } from "./menus/dialogs.ts";
import type { Screen } from "./screen.ts";
import { close, push, replaceAll, type Shell, whenReady } from "./shell.ts";

/**
 * Holds the screen still until `next` is ready, and then hands it over; or tells why it can't be
 * had. Going anywhere else meanwhile drops the answer.
 */
export function awaiting<T>(shell: Shell, next: Promise<T>, then: (value: T) => void): void {
  const waiting: Screen = {
    items: () => [{ label: "Cancel", keys: ["Escape"], run: () => close(shell, waiting) }],
  };
  push(shell, waiting);
  whenReady(shell, waiting, next, (value) => {
    close(shell, waiting);
    then(value);
  }, (error) => {
    close(shell, waiting);
    tell(shell, "That didn't open", [messageOf(error)]);
  });
}

/** The same for code that few visits need, and that the site's first load therefore leaves out. */
export function withModule<T>(shell: Shell, module: Promise<T>, then: (module: T) => void): void {
  awaiting(shell, module.catch(notLoaded), then);
}

/** Goes to a screen, in place of all that is up, once it is ready. */
export function enter(shell: Shell, next: Promise<Screen>): void {
  awaiting(shell, next, (screen) => replaceAll(shell, screen));
}

/** Does it at once if nothing would be lost; otherwise asks first. */
export function confirmLoss(shell: Shell, yes: string, act: () => void): void {
  if (!shell.stack.some((screen) => screen.unsaved?.())) return act();
  ask(shell, `${yes}?`, ["This game has moves that you haven't saved."], yes, act);
}
