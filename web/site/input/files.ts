/** Files that come in: picked, dropped on the page, or named by `?load=`. */
import type { AppEvent } from "../../../src/app/events.ts";
import { parseQuery } from "../../../src/core/address.ts";
import { ANY_LIMIT, readStream } from "../../../src/core/limit.ts";
import { fetchText } from "../ports/stages.ts";

type Send = (event: AppEvent) => void;

function sendFiles(send: Send, picked: FileList | null | undefined): void {
  const files = [...picked ?? []]
    .map((file) => ({ name: file.name, text: readStream(file.stream(), ANY_LIMIT) }));
  if (files.length > 0) {
    send(files.length > 1 ? { type: "files", files } : { type: "file", ...files[0] });
  }
}

/** It stays in the document, because iOS may drop the `change` of an input that isn't there. */
const picker = document.body.appendChild(document.createElement("input"));
picker.type = "file";
picker.multiple = true;
picker.hidden = true;

export function pickFile(): void {
  // Otherwise picking the same file twice would be no change.
  picker.value = "";
  picker.click();
}

export function listenForFiles(send: Send): void {
  picker.addEventListener("change", () => sendFiles(send, picker.files));
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof HTMLInputElement) return;
    send({ type: "paste", text: clipboardData?.getData("text") ?? "" });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFiles(send, event.dataTransfer?.files);
  });
}

/** Opens the file that `?load=` names, and removes the parameter so that a reload keeps the game. */
export function loadNamedFile(send: Send): boolean {
  const url = new URL(location.href);
  // A file's name may itself end in a bracket, so only what follows an extension is dropped.
  const tidied = parseQuery(url.search).get("load") ?? "";
  const name = /\.\w+$/.test(tidied) ? tidied : url.searchParams.get("load");
  if (!name) return false;
  url.searchParams.delete("load");
  history.replaceState(history.state, "", url);
  send({ type: "file", name, text: fetchText(name, ANY_LIMIT) });
  return true;
}
