/**
 * The quick save: a file for each mode, which S writes and L loads. It is kept where a player can
 * edit it.
 */
import { positionOf } from "../../core/compare.ts";
import { messageOf } from "../../core/problem.ts";
import { addMark, hashState, parseSaveText, type Save } from "../../core/save.ts";
import { seek } from "../../core/timeline.ts";
import { MAIN } from "../files/bundle.ts";
import { gameName, quickSaveName } from "../files/entries.ts";
import { firstId } from "../files/game_ids.ts";
import { exportSave, gameFiles, mark } from "../files/playthrough.ts";
import { moveAside, peek } from "../files/store.ts";
import { displace } from "../menus/deleting.ts";
import { ask, confirmLoss } from "../menus/dialogs.ts";
import { openOverGameMenu, whileLoading } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { playSound } from "../sound.ts";
import { storeAll } from "../stack.ts";
import { asDeleted } from "./entry_words.ts";
import type { Launch } from "./game.ts";
import { importSave } from "./import_save.ts";
import { resumedScreen } from "./launch.ts";
import { readSaveFile } from "./reopen.ts";
import { storeGame } from "./saver.ts";

function isOfGame<State>({ playthrough }: Launch<State>, { id = "" }: Save<State>): boolean {
  return firstId(id) === firstId(playthrough.id);
}

/** The position in the current game's log at which it was in the save's state, if it ever was. */
function placeOf<State>(launch: Launch<State>, save: Save<State>): number | undefined {
  return isOfGame(launch, save) ? positionOf(launch.playthrough.timeline, save.state) : undefined;
}

/**
 * The old quick save that S is about to overwrite, ready for the bin. Undefined if the current game
 * passed through it, since nothing is lost then.
 */
function displacedBy<State>(launch: Launch<State>, old: Save<State>, text: string) {
  const { game } = launch;
  if (placeOf(launch, old) !== undefined) return undefined;
  const { state, id = hashState(game.rules, state) } = old;
  return asDeleted(game, state, { name: gameName(game.id, id), files: { [MAIN]: text } });
}

export function quickSave<State>(shell: Shell, launch: Launch<State>): void {
  const { game, playthrough } = launch;
  const { storage } = shell.ports;
  const mode = game.modeOf(playthrough.timeline.state);
  const name = quickSaveName(game.id, mode, playthrough.marks.includes("debug"));
  if (!playthrough.stored) storeGame(shell, game, playthrough);
  storeAll(shell.stack);
  const write = () => storage.write(name, exportSave(playthrough));
  function tellSaved(binFile?: string) {
    if (binFile) say(shell.notices, "The save that was there is in Recently deleted.");
    say(shell.notices, `Saved to ${storage.describe(name)}`);
    playSound(shell, "saved");
  }
  try {
    const text = peek(shell, name)?.text;
    const old = text === undefined ? undefined : parseSaveText(game.rules, text);
    const displaced = old?.ok && displacedBy(launch, old.value, text!);
    if (displaced) return displace(shell, displaced, "the save", write, tellSaved);
    if (old?.ok === false) {
      const aside = storage.describe(moveAside(shell.ports, name));
      say(shell.notices, `The unreadable file that was there is now ${aside}`);
    }
    write();
    tellSaved();
  } catch (error) {
    say(shell.notices, `Couldn't save to ${storage.describe(name)}: ${messageOf(error)}`);
    playSound(shell, "refuse");
  }
}

/** Takes the game in play back, as a rewind would. The play since then goes to the bin. */
function goBackTo<State>(shell: Shell, { game, playthrough }: Launch<State>, position: number) {
  const { id, timeline, finished } = playthrough;
  const resume = () => openOverGameMenu(shell, () => resumedScreen(shell, game, playthrough));
  if (position === timeline.position) return resume();
  const line = "This takes back the play since you saved, and marks the game as assisted.";
  ask(shell, "Load the save?", [line], "Load the save", () => {
    const time = shell.ports.time();
    const files = gameFiles(playthrough, { order: time, time, finished });
    const deleted = asDeleted(game, timeline.state, { name: gameName(game.id, id), files });
    function goBack() {
      seek(timeline, position);
      mark(playthrough, "assisted");
    }
    displace(shell, deleted, "the play since you saved", goBack, resume);
  });
}

export function loadQuickSave<State>(shell: Shell, launch: Launch<State>): void {
  const { game, playthrough: { marks, timeline } } = launch;
  const name = [marks.includes("debug"), false]
    .map((isDebug) => quickSaveName(game.id, game.modeOf(timeline.state), isDebug))
    .find((it) => peek(shell, it));
  if (!name) return say(shell.notices, "There is no save to load yet.");
  whileLoading(shell, () => readSaveFile(shell, game.rules, name).save, (save) => {
    const position = placeOf(launch, save);
    if (position !== undefined) return goBackTo(shell, launch, position);
    // Loading a save of this game keeps the game's marks, so that it can't be used to remove one,
    // such as an undo's.
    if (isOfGame(launch, save)) save.marks = addMark(save.marks, ...marks);
    confirmLoss(shell, "Load the save", () =>
      openOverGameMenu(shell, async (runJob) => {
        storeAll(shell.stack);
        return resumedScreen(shell, game, await importSave(shell, game, save, runJob));
      }));
  });
}
