/**
 * The Share dialog of a result. It copies or shares the message at once, and says whether that
 * worked.
 */
import { isLocalUrl } from "../../../online/link.ts";
import { exportFile } from "../../menus/export_file.ts";
import { type JobRunner, whileLoading } from "../../menus/loading.ts";
import { backItem, showMenu } from "../../menus/menu.ts";
import type { Ports } from "../../ports.ts";
import { type Shell, whenReady } from "../../shell.ts";
import { exportItems } from "../exports.ts";
import type { Launch } from "../game.ts";
import { isPractice } from "../generated_games.ts";
import { makeMessage, type Message, Unlinkable } from "./making.ts";

/** Once a link has been copied or shared, the dialog shows only this many of its characters. */
const SHOWN_LENGTH = 60;

/** An address that only this machine can open is no use to a friend. */
function publicSite({ browser, network }: Ports): string | undefined {
  const site = network.relay?.site ?? browser?.site;
  return site && !isLocalUrl(site) ? site : undefined;
}

function offerFile<State>(shell: Shell, { playthrough }: Launch<State>, why: string): void {
  const [, replayItem] = exportItems<State>(shell, (use) => use(playthrough));
  showMenu(shell, () => ({
    title: "Share",
    lines: [`${why}. Its replay is a file that your friend can import and watch.`],
    items: [replayItem, backItem(shell)],
  }));
}

function showMessage(shell: Shell, { text, link }: Message, hasSite: boolean): void {
  const { browser, terminal } = shell.ports;
  let outcome: string | undefined;
  let showsAll = false;

  function copy() {
    if (!browser) {
      terminal!.copy(text);
      outcome = "The terminal was asked to copy it. If it hasn't, save it as a file.";
      return;
    }
    whenReady(shell, dialog, browser.copyText(text), (copied) => {
      showsAll = !copied;
      outcome = copied ? "Copied." : "The browser wouldn't copy it, so copy it from here.";
    }, () => {});
  }

  // If the sheet is dismissed or refused, the dialog's buttons are still there.
  const share = browser?.share && (() => void browser.share!(text).catch(() => {}));
  const dialog = showMenu(shell, () => ({
    title: "Share",
    lines: [
      text.split("\n")[0],
      showsAll ? link : `${link.slice(0, SHOWN_LENGTH)}…`,
      ...hasSite ? [] : [
        "There is no public site to link to, so this is a code. " +
        'Import, in Your games, and "tricade replay" take it.',
      ],
      ...outcome ? [outcome] : [],
    ],
    items: [
      share && { label: "Send", run: share },
      { label: "Copy", keys: ["c"], run: copy },
      { label: "Save as a file", run: () => exportFile(shell, "challenge.txt", `${text}\n`) },
      backItem(shell),
    ],
  }));
  (share ?? copy)();
}

/** `comparison` is a sentence about the challenge that this game answers, if it answers one. */
export function shareResult<State>(shell: Shell, launch: Launch<State>, comparison?: string): void {
  const { ports } = shell;
  const site = publicSite(ports);
  const load = (runJob: JobRunner) =>
    makeMessage(ports, launch.game, launch.playthrough, { day: ports.today(), site, runJob })
      .catch((error) => error instanceof Unlinkable ? error : Promise.reject(error));
  whileLoading(shell, load, (made) => {
    if (made instanceof Unlinkable) return offerFile(shell, launch, made.message);
    const notes = [isPractice(shell, launch) && "This was practice", comparison].filter(Boolean);
    const text = made.text.replace("\n", `${["", ...notes].join(". ")}\n`);
    showMessage(shell, { ...made, text }, site !== undefined);
  });
}
