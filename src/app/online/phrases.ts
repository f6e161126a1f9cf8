/** The few things that the players can say to each other. */
import { type Phrase, PHRASES } from "../../online/messages.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { say } from "../notices.ts";
import { closingMenuFirst } from "../play/pause.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { capital } from "../words.ts";
import type { Room } from "./room.ts";
import { friendOf } from "./words.ts";

/** A key for each phrase. The digits before these read out Castle's board. */
const KEYS = "7890";

export function phraseItems({ notices }: Shell, { session, seat }: Room): Item[] {
  function send(phrase: Phrase) {
    session.send({ type: "say", phrase });
    const unheard = `${capital(friendOf(seat))} isn't here to read that.`;
    say(notices, session.isInStep ? `You: ${phrase}` : unheard);
  }
  return PHRASES.map((label, index) => ({ label, keys: [KEYS[index]], run: () => send(label) }));
}

export function sayItem(shell: Shell, room: Room): Item {
  const items = [
    ...phraseItems(shell, room).map((it) => closingMenuFirst(shell, it)),
    backItem(shell),
  ];
  const run = () => showMenu(shell, () => ({ title: "Say", items }), { name: "say" });
  return { label: "Say", keys: ["z"], run };
}
