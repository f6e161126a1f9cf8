/** The player's name. It is asked for once, on a menu that Enter gets past with or without it. */
import { NAME_LENGTH, tidyName } from "../../online/shapes.ts";
import { askText } from "../menus/dialogs.ts";
import { changeSettings } from "../menus/preferences.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { MenuView } from "../view.ts";
import type { Room } from "./room.ts";

const LABEL = "Name, if you like";

function setName(shell: Shell, text: string): void {
  changeSettings(shell, (settings) => settings.name = tidyName(text));
}

export interface NameField {
  /** Undefined once the name has been asked for. */
  textInput(): MenuView["textInput"];
  typed(text: string): void;
  /** The player has gone on, so whatever is there is their answer. */
  accept(): void;
}

export function nameField(shell: Shell): NameField {
  let text = "";
  const isDue = () => shell.settings.name === null;
  return {
    textInput: () => isDue() ? { label: LABEL, text, length: NAME_LENGTH } : undefined,
    typed: (typed) => text = typed,
    accept: () => isDue() && setName(shell, text),
  };
}

export function askName(shell: Shell, then: () => void): void {
  const input = { label: "Name", text: shell.settings.name ?? "", length: NAME_LENGTH };
  askText(shell, "Your name, if you like", input, (text) => {
    setName(shell, text);
    then();
  });
}

export function nameItem(shell: Shell, { connection }: Room): Item {
  const run = () => askName(shell, connection.announce);
  return { label: "Your name", value: shell.settings.name || "none", run };
}
