/** Rebinding keys. */
import {
  codeFor,
  controlName,
  DEFAULT_BINDINGS,
  EVERY_CONTROL,
  keysLabel,
  refusalOf,
} from "../keys/bindings.ts";
import { say } from "../notices.ts";
import type { Control } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { close } from "../stack.ts";
import { backItem, showMenu } from "./menu.ts";
import { changeSettings, refreshSettings } from "./preferences.ts";

const NO_MODIFIERS =
  "Shift, Ctrl and Alt can't be used: held with another key, they would make it a shortcut.";

export function showKeys(shell: Shell): void {
  const reset = () => {
    changeSettings(shell, (settings) => settings.keys = structuredClone(DEFAULT_BINDINGS));
    say(shell.notices, "The keys are back to their defaults.");
  };
  showMenu(shell, () => ({
    title: "Keys",
    lines: ["Playing alone, you have both sets."],
    items: [
      ...EVERY_CONTROL.map(({ player, control }) => ({
        label: controlName(player, control),
        value: keysLabel(shell.layout, shell.settings.keys[player], [control]),
        run: () => askKey(shell, player, control),
      })),
      { label: "Reset the keys", run: reset },
      backItem(shell),
    ],
  }), { name: "keys" });
}

function askKey(shell: Shell, player: number, control: Control): void {
  let line = "Press the new key.";
  const dialog = showMenu(shell, () => ({
    title: controlName(player, control),
    lines: [line, NO_MODIFIERS],
    items: [backItem(shell, "Cancel")],
  }));
  function refuse(why: string) {
    line = `${why}. Press another key.`;
    playSound(shell, "refuse");
  }
  dialog.spareKey = () => refuse("That key can't be used here");
  const usual = dialog.key!;
  dialog.key = (press) => {
    if (press.pad || press.name === "Escape") return usual(press);
    if (press.phase === "down" && press.ctrl) refuse("A key with Ctrl is a shortcut");
    if (press.phase !== "down" || press.ctrl) return false;
    refreshSettings(shell);
    const refusal = refusalOf(shell.settings.keys, player, control, press);
    if (refusal) refuse(refusal);
    else {
      changeSettings(shell, (settings) => settings.keys[player][control] = codeFor(press));
      close(shell.stack, dialog);
    }
    return true;
  };
}
