/** Your games: every stored game of one kind, to continue, watch, export or delete. */
import { findLink, MAX_MESSAGE_LENGTH } from "../../core/address.ts";
import { plain } from "../../core/problem.ts";
import { readBundle, removeBundle } from "../files/bundle.ts";
import { type Entry, gameName, listEntries, readEntry, saveIn } from "../files/entries.ts";
import { deleteThing } from "../menus/deleting.ts";
import { askText } from "../menus/dialogs.ts";
import { type JobRunner, openOverGameMenu, whileLoading } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { tilesOf } from "../menus/pages.ts";
import { say } from "../notices.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { capital } from "../words.ts";
import { ageOf, asDeleted, notesOn, UNREADABLE } from "./entry_words.ts";
import { exportItems } from "./exports.ts";
import type { Game } from "./game.ts";
import { giveReplayToResult } from "./results.ts";
import { storedGameScreen } from "./resume.ts";
import { readPlaythrough } from "./reopen.ts";
import { watchItem } from "./replay_screen.ts";

type Tile = Required<Pick<Item, "label" | "detail" | "picture">>;

function summarize<State>(shell: Shell, game: Game<State>, entry: Entry): Tile {
  const save = saveIn(game.rules, entry);
  const { picture, label, details } = save ? game.summarize(save.state) : UNREADABLE;
  const words = [...details, ...notesOn(entry), ...save?.marks ?? [], ageOf(shell.ports, entry)];
  return { picture, label: plain(label), detail: plain(`${capital(words.join(", "))}.`) };
}

/** It deletes the game as it is stored now, since another window may have played on in it. */
function deleteGame<State>(
  shell: Shell,
  game: Game<State>,
  id: string,
  closeMenu: () => void,
): void {
  const entry = readEntry(shell, game.id, id);
  const bundle = readBundle(shell, gameName(game.id, id));
  if (!entry || !bundle) {
    say(shell.notices, "That game is no longer stored.");
    return closeMenu();
  }
  deleteThing(shell, asDeleted(game, saveIn(game.rules, entry)?.state, bundle), () => {
    shell.ports.storage.remove(entry.name);
    giveReplayToResult(shell, game, entry);
    removeBundle(shell, bundle.name);
    closeMenu();
  });
}

/** The screens that this menu leads to and may not import, since they are in higher layers. */
export interface Links {
  /** Opens Recently deleted. */
  showBin(): void;
  /** Goes on with an unfinished game, which may be waiting in a room. */
  goOn(entry: Entry): void;
}

function showEntry<State>(shell: Shell, game: Game<State>, entry: Entry, links: Links): void {
  const { label, detail } = summarize(shell, game, entry);
  const read = (runJob: JobRunner) => readPlaythrough(shell, game, entry, runJob);
  const showResult = () =>
    openOverGameMenu(shell, (runJob) => storedGameScreen(shell, game, [entry], runJob));
  const watch = watchItem(shell, game, read);
  const remove = () => deleteGame(shell, game, entry.id, () => close(shell.stack, menu));

  const menu = showMenu(shell, () => ({
    title: label,
    lines: [detail],
    items: [
      entry.finished
        ? { label: "Show the result", run: showResult }
        : { label: "Continue", run: () => links.goOn(entry) },
      watch,
      ...exportItems<State>(shell, (use) => whileLoading(shell, read, use)),
      { label: "Delete", keys: ["Delete"], run: remove },
      backItem(shell),
    ],
  }), { name: entry.id });
  // An earlier release ended a study's address with `review`, and those addresses must still open.
  menu.openNamed = (name) => name === "review" && game.studyScreen && watch.run(1);
}

function askForCode(shell: Shell): void {
  const textInput = { label: "Code", text: "", length: MAX_MESSAGE_LENGTH };
  const open = (text: string) => shell.takeFile("The code", Promise.resolve(text));
  const refusalOf = (text: string) =>
    findLink(text) ? undefined : 'That is no link, nor a code, which begins "tricade".';
  askText(shell, "Paste a code or a link", textInput, open, refusalOf);
}

export function showYourGames<State>(shell: Shell, game: Game<State>, links: Links): void {
  const { browser } = shell.ports;
  const tiles = tilesOf(() => listEntries(shell, game.id), (entry) => ({
    id: entry.name,
    ...summarize(shell, game, entry),
    run: () => showEntry(shell, game, entry, links),
  }));
  const count = () => tiles.all().length;
  const menu = showMenu(shell, () => ({
    title: `Your games${count() > 0 ? `: ${count()}` : ""}`,
    layout: count() > 0 ? "tiles" : undefined,
    lines: count() > 0 ? undefined : ["None yet. A game is kept from its first move."],
    items: [
      ...tiles.items(),
      browser && { label: "Import a file", detail: "A save or a replay.", run: browser.pickFile },
      { label: "Import a code", detail: "A friend's challenge.", run: () => askForCode(shell) },
      {
        label: "Recently deleted",
        detail: "Bring back a game, a pack, a stage or a draft.",
        opens: "deleted",
        run: links.showBin,
      },
      backItem(shell),
    ],
  }), { name: "games" });
  menu.reveal = () => tiles.readAgain();
  menu.openNamed = (id) => {
    const index = tiles.all().findIndex((entry) => entry.id === id);
    if (index < 0) return;
    tiles.readAgain(index);
    showEntry(shell, game, tiles.all()[index], links);
  };
}
