/** The editor on a draft. It is joined to packs here, since the editor itself knows nothing of them. */
import { editLatestDraft, editText } from "../editor/mod.ts";
import { withModule } from "../menus/loading.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";

function addToPack(shell: Shell, text: string): void {
  withModule(shell, import("./menus.ts"), (it) => it.showPackChooser(shell, text));
}

export function draftEditor(shell: Shell): Screen {
  return editLatestDraft(shell, addToPack);
}

export function textEditor(shell: Shell, name: string, text: string): Screen {
  return editText(shell, addToPack, { name, text });
}
