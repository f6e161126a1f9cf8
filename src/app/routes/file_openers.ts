/** What opens each kind of file that a player brings in. */
import { findLink, MAX_MESSAGE_LENGTH } from "../../core/address.ts";
import { aboutFile } from "../../core/problem.ts";
import type { ReadFile } from "../events.ts";
import { kindOf } from "../files/file_kind.ts";
import { confirmLoss } from "../menus/dialogs.ts";
import { type JobRunner, notLoaded, openStack } from "../menus/loading.ts";
import type { ShowPack } from "../packs/import.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { storeAll } from "../stack.ts";
import { loadGames } from "./load_game.ts";
import { followLink, followRoute } from "./mod.ts";
import type { OpenedFile } from "./open_file.ts";
import { editorStack } from "./stacks.ts";

const loadSavedStacks = () => import("./saved_stacks.ts").catch(notLoaded);

async function importing(shell: Shell, files: ReadFile[]): Promise<() => void> {
  const top = shell.stack.at(-1);
  if (top?.importFiles) return () => top.importFiles!(files);
  const { importFiles } = await import("../packs/import.ts").catch(notLoaded);
  const showPack: ShowPack = (id, then) =>
    confirmLoss(
      shell,
      "Open the pack",
      () => followRoute(shell, `/menu/battle-city/packs/${id}`, false, then),
    );
  return () => importFiles(shell, files, showPack);
}

function opening(shell: Shell, load: (runJob: JobRunner) => Promise<Screen[]>): () => void {
  return () =>
    confirmLoss(shell, "Open the file", () => {
      // The game in play may be another moment of the one in the file, so it is stored first.
      storeAll(shell.stack);
      openStack(shell, load);
    });
}

/** Files that were picked together. Saves and replays are all stored, and a save among them opens. */
export async function openerOfMany(
  shell: Shell,
  files: ReadFile[],
  runJob: JobRunner,
): Promise<() => void> {
  const games = (["replay", "save"] as const).flatMap((kind) =>
    files.flatMap((it) => "text" in it && kindOf(it.text) === kind ? it : [])
  );
  if (games.length === 0) return importing(shell, files);
  const other = files.find((it) => !games.includes(it as typeof games[number]));
  if (other) throw aboutFile(other.name, "this is not a save or a replay, so import it by itself");

  const { importGame, importStack, readGameFile } = await loadSavedStacks();
  const opened: OpenedFile[] = [];
  for (const file of games) opened.push(await readGameFile(shell, file, runJob));
  return opening(shell, async (runJob) => {
    for (const it of opened.slice(0, -1)) await importGame(shell, it, runJob);
    return importStack(shell, opened.at(-1)!, runJob);
  });
}

/** Gives the function that opens the file. Whatever is wrong with it is thrown first. */
export async function openerOf(
  shell: Shell,
  name: string,
  text: string,
  runJob: JobRunner,
): Promise<() => void> {
  const kind = kindOf(text);
  const link = !kind && findLink(text.slice(0, MAX_MESSAGE_LENGTH));
  if (link) return () => confirmLoss(shell, "Open the link", () => followLink(shell, link));
  const wantsStages = shell.stack.at(-1)?.importFiles !== undefined;
  if (wantsStages && (!kind || kind === "stage")) return importing(shell, [{ name, text }]);
  if (!kind) throw aboutFile(name, "this is not a Tricade save, replay, stage, pack or backup");
  if (kind === "stage") {
    return opening(shell, () => editorStack(shell, (it) => it.textEditor(shell, name, text)));
  }
  if (kind === "pack" || kind === "foreign") return importing(shell, [{ name, text }]);
  if (kind === "backup") {
    const { backupOpener } = await import("../restore/restore_screen.ts").catch(notLoaded);
    return backupOpener(shell, name, text, await loadGames());
  }
  const { importStack, readGameFile } = await loadSavedStacks();
  const opened = await readGameFile(shell, { name, text }, runJob);
  return opening(shell, (runJob) => importStack(shell, opened, runJob));
}
