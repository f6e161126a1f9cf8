/** A game's score tables. A row's game can be watched, and its score signed. */
import { cycle } from "../../core/grid.ts";
import { expectValue } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import { idIn, REPLAY } from "../files/bundle.ts";
import { listCopies, listEntries, saveIn } from "../files/entries.ts";
import { ENDLESS, isEndless } from "../files/generated_packs.ts";
import { readScores, type Score, scoreFolder, writeScore } from "../files/scores.ts";
import { INITIALS_LENGTH, tidyInitials } from "../files/settings.ts";
import { GAMES, modeName } from "../games.ts";
import { askText } from "../menus/dialogs.ts";
import type { JobRunner } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { changeSettings } from "../menus/preferences.ts";
import { say, tryStoring } from "../notices.ts";
import { packName } from "../files/find_pack.ts";
import { CAMPAIGN, type Pack } from "../ports.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import type { Game } from "./game.ts";
import { readPlaythrough } from "./reopen.ts";
import { type Watched, watchItem } from "./replay_screen.ts";
import { isResultOf } from "./results.ts";

function refusalOfInitials(text: string): string | undefined {
  const isUsable = /^[\p{L}\p{N}\s]+$/u.test(text) && tidyInitials(text) !== "";
  return isUsable ? undefined : `Initials are 1 to ${INITIALS_LENGTH} letters or digits.`;
}

export function askToSign(shell: Shell, score: Score, place: number, onSigned: () => void): void {
  const textInput = { label: "Initials", text: score.initials, length: INITIALS_LENGTH };
  askText(shell, `High score #${place}`, textInput, (text) => {
    score.initials = tidyInitials(text);
    score.signed = shell.ports.time();
    changeSettings(shell, (settings) => settings.initials = score.initials);
    tryStoring(shell, "the score", () => writeScore(shell.ports.storage, score));
    onSigned();
  }, refusalOfInitials);
}

async function readGameOf<State>(
  shell: Shell,
  game: Game<State>,
  score: Score,
  runJob: JobRunner,
): Promise<Watched<State>> {
  const { storage } = shell.ports;
  const name = score.name + REPLAY;
  const replay = storage.read(name);
  if (replay) {
    return expectValue(storage.describe(name), await runJob(parseReplay(game.rules, replay.text)));
  }
  const entry = listCopies(shell, game.id, score.game).find((entry) => {
    const save = saveIn(game.rules, entry);
    return save && isResultOf(score, game, { ...save, id: entry.id });
  });
  if (!entry) throw new Error("That game is no longer stored");
  return readPlaythrough(shell, game, entry, runJob);
}

/** The part of an address that names a score. */
function stepOf({ name }: Score): string {
  return idIn(name).toLowerCase();
}

function footnotesOf<State>({ scoring: { footnote } }: Game<State>, cells: string[]): string[] {
  return footnote && cells.some((cell) => cell.includes("*")) ? [footnote] : [];
}

function showScore<State>(shell: Shell, game: Game<State>, score: Score, cells: string[]): void {
  const sign = () => askToSign(shell, score, Number(cells[0]), () => close(shell.stack, menu));
  const menu = showMenu(shell, () => ({
    title: game.scoring.title,
    lines: footnotesOf(game, cells),
    table: [
      ...game.scoring.head.map((heading, index) => [heading, cells[index]]),
      ...score.seed === undefined ? [] : [["Seed", `${score.seed}`]],
    ],
    items: [
      watchItem(shell, game, (runJob) => readGameOf(shell, game, score, runJob)),
      game.scoring.signed && { label: "Sign", keys: ["h"], opens: "initials", run: sign },
      backItem(shell),
    ],
  }), { name: stepOf(score) });
}

/** Without a `mode`, it opens on the one played last. `first` names the score to start on. */
export function showScores<State>(
  shell: Shell,
  game: Game<State>,
  asked: { mode?: string; pack?: Pack; first?: string } = {},
): void {
  const { title, head, modes = GAMES[game.id].modes.map((it) => it.id) } = game.scoring;
  const { storage, stages } = shell.ports;
  const pack = GAMES[game.id].staged ? asked.pack ?? stages.pack : undefined;
  const folderOf = (mode: string) => scoreFolder(game.id, mode, pack);
  const playedLast = () => listEntries(shell, game.id).find((it) => modes.includes(it.mode))?.mode;
  let mode = modes.find((it) => it === asked.mode) ?? playedLast() ??
    modes.find((it) => storage.list(folderOf(it)).length > 0) ?? modes[0];
  const readRows = () => {
    const { scores, faults } = readScores(storage, folderOf(mode));
    for (const fault of faults) say(shell.notices, fault);
    return game.scoring.rows(scores, mode);
  };
  let rows = readRows();

  const changeMode = (by: number) => {
    mode = cycle(modes, mode, by);
    rows = readRows();
  };
  const whose = isEndless(pack)
    ? ENDLESS.title
    : pack && pack.id !== CAMPAIGN
    ? pack.title ?? packName(pack.id)
    : GAMES[game.id].title;
  const invitation = `Choose a row to watch ${
    game.scoring.signed ? "or sign it" : "its latest game"
  }.`;

  const firstScore = rows.find((row) => row.score)?.score;
  const menu = showMenu(shell, () => ({
    title: `${whose}: ${title.toLowerCase()}`,
    lines: [
      rows.some((row) => row.score) ? invitation : "No games yet.",
      ...footnotesOf(game, rows.flatMap((row) => row.cells)),
    ],
    head,
    items: [
      modes.length > 1 &&
      { label: "Mode", value: modeName(game.id, mode), adjustable: true, run: changeMode },
      ...rows.map(({ cells, score }) => ({
        id: score?.name,
        label: cells.join(" "),
        cells,
        disabled: !score,
        opens: score && stepOf(score),
        run: () => showScore(shell, game, score!, cells),
      })),
      backItem(shell),
    ],
  }), { first: asked.first ?? (modes.length > 1 ? undefined : firstScore?.name) });
  const menuOfPack = isEndless(pack) ? "/endless" : `/packs/${pack?.id}`;
  const owner = !pack || pack.id === stages.pack.id ? "" : menuOfPack;
  menu.route = () => `/menu/${game.id}${owner}/scores-${mode}`;
  menu.reveal = () => rows = readRows();
}
