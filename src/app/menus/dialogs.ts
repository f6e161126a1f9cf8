/** Small menus that give one message or ask one question. */
import { plain } from "../../core/problem.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { close } from "../stack.ts";
import type { MenuView } from "../view.ts";
import { backItem, showMenu } from "./menu.ts";

export function tell(shell: Shell, title: string, lines: string[]): void {
  showMenu(shell, () => ({ title, lines: lines.map(plain), items: [backItem(shell, "OK")] }));
}

/** A `cautious` question starts on Cancel. */
export function ask(
  shell: Shell,
  title: string,
  lines: string[],
  yes: string,
  act: () => void,
  manner?: "cautious",
): void {
  const agree = () => {
    close(shell.stack, dialog);
    act();
  };
  const dialog = showMenu(shell, () => ({
    title,
    lines: lines.map(plain),
    items: [{ label: yes, keys: ["y"], run: agree }, { ...backItem(shell, "Cancel"), keys: ["n"] }],
  }), { first: manner && "Cancel" });
}

/** Goes ahead at once if nothing would be lost, and otherwise asks first. */
export function confirmLoss(shell: Shell, yes: string, act: () => void): void {
  if (!shell.stack.some((screen) => screen.hasUnsavedPlay?.())) return act();
  ask(shell, `${yes}?`, ["Play in debug mode is not kept unless you save it."], yes, act);
}

/** Copies a route's address. It is shown too, since the browser may refuse the clipboard. */
export function shareLink(shell: Shell, route: string): void {
  shell.ports.browser!.copyLink(route).then(({ link, copied }) => {
    if (copied) tell(shell, "Link copied", [link]);
    else tell(shell, "Your link", ["The browser wouldn't copy it, so copy it from here.", link]);
    shell.ports.wake();
  });
}

/** `refusalOf` says why a text can't be used, if it can't. The dialog then stays open. */
export function askText(
  shell: Shell,
  title: string,
  textInput: NonNullable<MenuView["textInput"]>,
  accept: (text: string) => void,
  refusalOf?: (text: string) => string | undefined,
): void {
  let { text } = textInput;
  let refusal: string | undefined;
  const done = () => {
    refusal = refusalOf?.(text);
    if (refusal) return playSound(shell, "refuse");
    close(shell.stack, dialog);
    accept(text);
  };
  const dialog = showMenu(shell, () => ({
    title,
    lines: refusal ? [refusal] : undefined,
    textInput: { ...textInput, text },
    items: [{ label: "OK", hint: "Enter", run: done }, backItem(shell, "Cancel")],
  }), { name: textInput.label.toLowerCase(), typed: (typed) => text = typed });
}

const MAX_PATH_LENGTH = 400;

/** For a terminal, which has no file picker. */
export function askForPath(
  shell: Shell,
  title: string,
  suggestion: string,
  accept: (path: string) => void,
): void {
  askText(shell, title, { label: "File", text: suggestion, length: MAX_PATH_LENGTH }, accept);
}
