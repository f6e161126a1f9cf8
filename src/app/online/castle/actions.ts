/** What two players of Castle may do, and in what order. Each side applies the same actions. */
import { cutFuture, playTurn, seek, type Timeline } from "../../../core/timeline.ts";
import { SIDES } from "../../../games/castle/board.ts";
import { type CastleState, parseMove, type Side, verdict } from "../../../games/castle/mod.ts";
import type { CastleCommand } from "../../../games/castle/rules.ts";
import type { PlayerIndex } from "../../../online/messages.ts";

export type OfferKind = "draw" | "takeback";

/** Any other action is a move. */
export type Action = "resign" | "decline" | `${"offer" | "accept"} ${OfferKind}`;

export interface Offers {
  /** The offer that is waiting for an answer. It lapses when a move is made. */
  open?: { kind: OfferKind; by: PlayerIndex };
  /** The offers made since the latest move. None may be made twice. */
  made: { kind: OfferKind; by: PlayerIndex }[];
}

export function isMove(action: string): boolean {
  return !/^(resign|decline|offer|accept)/.test(action);
}

export function sideOf(player: PlayerIndex): Side {
  return SIDES[player];
}

/** How many moves stand once the player's latest is taken back. It is negative if there is none. */
function movesBeforeLatest({ moves, position }: CastleState, player: PlayerIndex): number {
  return moves.length - (position.turn === sideOf(player) ? 2 : 1);
}

function isLegalMove({ position }: CastleState, player: PlayerIndex, text: string): boolean {
  try {
    parseMove(position, text);
    return position.turn === sideOf(player);
  } catch {
    return false;
  }
}

export function mayAct(
  offers: Offers,
  state: CastleState,
  player: PlayerIndex,
  action: string,
): boolean {
  if (verdict(state)) return false;
  const { open, made } = offers;
  const isAsked = open !== undefined && open.by !== player;
  const mayOffer = (kind: OfferKind) =>
    !open && !made.some((it) => it.kind === kind && it.by === player);
  switch (action) {
    case "resign":
      return true;
    case "offer draw":
      return mayOffer("draw");
    case "offer takeback":
      return mayOffer("takeback") && movesBeforeLatest(state, player) >= 0;
    case "accept draw":
    case "accept takeback":
      return isAsked && action === `accept ${open.kind}`;
    case "decline":
      return isAsked;
    default:
      return isLegalMove(state, player, action);
  }
}

/** Does what `mayAct` allows, and says whether it captured a stone. */
export function act(
  offers: Offers,
  timeline: Timeline<CastleState>,
  player: PlayerIndex,
  action: string,
): boolean {
  const { open } = offers;
  offers.open = undefined;
  if (action === "decline") return false;
  if (action === "offer draw" || action === "offer takeback") {
    offers.open = { kind: action === "offer draw" ? "draw" : "takeback", by: player };
    offers.made.push(offers.open);
    return false;
  }
  offers.made = [];
  if (action === "accept takeback") {
    seek(timeline, movesBeforeLatest(timeline.state, open!.by));
    cutFuture(timeline);
    return false;
  }
  const turn: string | CastleCommand = action === "resign"
    ? { command: "resign", side: sideOf(player) }
    : action === "accept draw"
    ? { command: "draw" }
    : action;
  return playTurn(timeline, turn).some(({ type }) => type === "captured");
}
