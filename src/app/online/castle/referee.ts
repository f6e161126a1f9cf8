/**
 * Puts both players' actions in one order, which is the host's. A guest asks, and the host does it
 * or refuses, so a move that crosses with a resignation or an offer can't split the game.
 */
import type { CastleState } from "../../../games/castle/mod.ts";
import { otherPlayer, type PlayerIndex, type PlayMessage } from "../../../online/messages.ts";
import type { Playthrough } from "../../files/playthrough.ts";
import type { Room } from "../room.ts";
import { act, mayAct, type Offers } from "./actions.ts";

export interface Referee {
  offers: Offers;
  /** What a guest has asked to do, until the host answers. */
  asked?: { at: number; action: string };
  may(action: string): boolean;
  /** Does what `may` allows. */
  act(action: string): void;
  onInStep(): void;
  /** It throws if the message makes no sense. */
  receive(message: PlayMessage): void;
}

export interface Watcher {
  onAct(player: PlayerIndex, action: string, captured: boolean): void;
  /** The guest's action came too late. */
  onRefusal(): void;
}

export function createReferee(
  { session, seat: { role, player: own } }: Room,
  playthrough: Playthrough<CastleState>,
  watcher: Watcher,
): Referee {
  const allows = (player: PlayerIndex, action: string) =>
    mayAct(referee.offers, playthrough.timeline.state, player, action);

  function apply(player: PlayerIndex, action: string) {
    if (role === "host") session.send({ type: "act", player, action });
    watcher.onAct(player, action, act(referee.offers, playthrough.timeline, player, action));
  }

  const referee: Referee = {
    offers: { made: [] },
    may: (action) => session.isInStep && !referee.asked && allows(own, action),
    act(action) {
      if (!referee.may(action)) return watcher.onRefusal();
      if (role === "host") return apply(own, action);
      referee.asked = { at: playthrough.timeline.position, action };
      session.send({ type: "ask", ...referee.asked });
    },
    onInStep() {
      const { asked } = referee;
      referee.offers = { made: [] };
      referee.asked = undefined;
      if (asked?.at === playthrough.timeline.position && referee.may(asked.action)) {
        referee.act(asked.action);
      }
    },
    receive(message) {
      if (message.type === "ask" && role === "host") {
        const { at, action } = message;
        const isInTime = at === playthrough.timeline.position || action === "resign";
        if (isInTime && allows(otherPlayer(own), action)) apply(otherPlayer(own), action);
        else session.send({ type: "refuse" });
      } else if (message.type === "act" && role === "guest") {
        const { player, action } = message;
        const isUnasked = player === own && action !== referee.asked?.action;
        if (isUnasked || !allows(player, action)) throw new Error("that move is not allowed");
        if (player === own) referee.asked = undefined;
        apply(player, action);
      } else if (message.type === "refuse" && referee.asked) {
        // Two offers of a draw that cross are an agreement.
        const agrees = referee.asked.action === "offer draw" && allows(own, "accept draw");
        referee.asked = undefined;
        if (agrees) referee.act("accept draw");
        else watcher.onRefusal();
      } else throw new Error("that is no message of Castle");
    },
  };
  return referee;
}
