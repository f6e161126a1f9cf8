/** Calling a player who may be looking elsewhere: words for the title, a sound and a bell. */
import type { Shell } from "../shell.ts";
import { isMuted, playSound } from "../sound.ts";
import type { HostsRoom, VisitorsRoom } from "./room.ts";
import { asksToPlay } from "./words.ts";

/** Gives a function that sounds whatever is new in the room, and returns the words for the title. */
export function createCaller(shell: Shell): (room: HostsRoom | VisitorsRoom) => string | undefined {
  /** Each visitor is heard only once, or they could pester the host by asking again and again. */
  const heardAskers = new Set<string>();
  let last: { request?: string; call?: string } = {};

  return (room) => {
    const asker = room.role === "host" ? room.asker() : undefined;
    const [request, call] = [room.request(), room.call()];
    const isNewAsker = asker && !heardAskers.has(asker.digest);
    const isNewRequest = isNewAsker || request && request !== last.request;
    const isNewCall = call && call !== last.call;
    if (asker) heardAskers.add(asker.digest);
    last = { request, call };

    // A friend's arrival and their moves have sounds of their own.
    if (isNewRequest) playSound(shell, "select");
    if ((isNewRequest || isNewCall) && !isMuted(shell)) shell.ports.terminal?.ringBell();
    return asker ? asksToPlay(asker) : request ?? call;
  };
}
