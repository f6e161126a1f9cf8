/** Rebinding keys. */
import {
  clashOf,
  codeFor,
  type Control,
  controlName,
  DEFAULT_BINDINGS,
  EVERY_CONTROL,
} from "../keys/bindings.ts";
import { codeLabel } from "../keys/stroke.ts";
import { changeSettings } from "../preferences.ts";
import { close, say, type Shell, sound } from "../shell.ts";
import { backItem, showMenu } from "./menu.ts";

export function showKeys(shell: Shell): void {
  const reset = () => {
    changeSettings(shell, (settings) => settings.keys = structuredClone(DEFAULT_BINDINGS));
    say(shell, "The keys are back to their defaults.");
  };
  showMenu(shell, () => ({
    title: "Keys",
    lines: ["Playing alone, you have both sets."],
    items: [
      ...EVERY_CONTROL.map(({ player, control }) => ({
        label: controlName(player, control),
        value: codeLabel(shell.settings.keys[player][control]),
        run: () => askKey(shell, player, control),
      })),
      { label: "Reset all", run: reset },
      backItem(shell),
    ],
  }));
}

function askKey(shell: Shell, player: number, control: Control): void {
  let line = "Press the new key.";
  const dialog = showMenu(shell, () => ({
    title: controlName(player, control),
    lines: [line],
    items: [backItem(shell, "Cancel")],
  }));
  const usual = dialog.key!;
  dialog.key = (stroke) => {
    if (stroke.pad || stroke.name === "Escape") return usual(stroke);
    if (stroke.phase !== "down" || stroke.ctrl) return false;
    const code = codeFor(control, stroke);
    const clash = clashOf(shell.settings.keys, player, control, code);
    if (clash) {
      line = `${clash}. Press another key.`;
      sound(shell, "refuse");
    } else {
      changeSettings(shell, (settings) => settings.keys[player][control] = code);
      close(shell, dialog);
    }
    return true;
  };
}
