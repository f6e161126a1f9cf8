/** Lets the player judge whether a terminal draws pixel art properly, and keeps the answer. */
import { say } from "../notices.ts";
import type { PictureSupport } from "../ports.ts";
import type { Screen } from "../screen.ts";
import { type Protocol, PROTOCOLS } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { backItem, showMenu } from "./menu.ts";
import { changeSettings } from "./preferences.ts";

/** The card may garble the whole screen, so it goes away by itself. */
const SHOWN_SECONDS = 10;

const LABELS: Record<Protocol, string> = { kitty: "By kitty's protocol", sixel: "By sixel" };

function keepAnswer(shell: Shell, name: string, protocol: Protocol, looksRight: boolean): void {
  changeSettings(shell, ({ terminals }) => {
    const answers = terminals[name] = { ...terminals[name] };
    // If two protocols both look right, the one approved last should be used. So earlier approvals
    // are dropped.
    for (const other of PROTOCOLS) if (looksRight && answers[other]) delete answers[other];
    answers[protocol] = looksRight;
  });
}

/** `chooser` is the menu of protocols beneath the card, if there is one. */
function showTestCard(shell: Shell, name: string, protocol: Protocol, chooser?: Screen): void {
  const endsAt = shell.now + 1000 * SHOWN_SECONDS;
  const secondsLeft = () => Math.ceil((endsAt - shell.now) / 1000);

  function accept() {
    close(shell.stack, chooser ?? card);
    shell.flags.graphics &&= "auto";
    say(shell.notices, "Pixel art is on in this terminal. Options can turn it off.");
    keepAnswer(shell, name, protocol, true);
  }

  function reject() {
    close(shell.stack, card);
    keepAnswer(shell, name, protocol, false);
  }

  // The selection starts on Back, so that an Enter pressed twice, or pressed blind, gives no
  // answer.
  const card = showMenu(shell, () => ({
    title: `Does this look right? Going back in ${secondsLeft()} s`,
    testCard: protocol,
    lines: [
      "Eight round stones lie on unbroken grass, and only the last one blinks. " +
      "A tank drives under the trees and behind the sign, and leaves no trail.",
    ],
    items: [
      { label: "It looks right", keys: ["y"], run: accept },
      { label: "It looks wrong", keys: ["n"], run: reject },
      backItem(shell),
    ],
  }), { first: "Back" });

  card.update = () => {
    if (secondsLeft() > 0) return endsAt - 1000 * (secondsLeft() - 1);
    close(shell.stack, card);
    say(shell.notices, "The test card had no answer, so nothing has changed.");
    return undefined;
  };
}

export function tryPixelArt(shell: Shell, { name, claimed }: PictureSupport): void {
  if (claimed.length === 1) return showTestCard(shell, name, claimed[0]);

  function verdictOn(protocol: Protocol): string {
    const looksRight = shell.settings.terminals[name]?.[protocol];
    if (looksRight === undefined) return "";
    return looksRight ? "Looked right" : "Looked wrong";
  }

  const chooser: Screen = showMenu(shell, () => ({
    title: "Try pixel art",
    lines: [
      "This terminal claims two ways to show pictures. " +
      "Each shows a test card for ten seconds. If it is garbled, just wait.",
    ],
    items: [
      ...claimed.map((protocol) => ({
        label: LABELS[protocol],
        value: verdictOn(protocol),
        run: () => showTestCard(shell, name, protocol, chooser),
      })),
      backItem(shell),
    ],
  }));
}
