/** A whole game in an address: `#/castle?moves=c8-c9,c12-c11`. */
import { messageOf } from "../../core/problem.ts";
import {
  type CastleState,
  makeMove,
  makePosition,
  newGame,
  parsePosition,
  playAll,
  startPosition,
} from "../../games/castle/mod.ts";

/** Longer than any game that the draw rules allow. */
const MAX_LINK_LENGTH = 32_000;

export function makeLink({ start, moves }: CastleState): string {
  const position = makePosition(start);
  const usual = position === makePosition(startPosition());
  const from = usual ? "" : `position=${position.replace(" ", "+")}&`;
  return `/castle?${from}moves=${moves.map(makeMove).join(",")}`;
}

export function holdsGame(query: URLSearchParams | undefined): query is URLSearchParams {
  return Boolean(query?.has("moves") || query?.has("position"));
}

/** The game in a link, played under the mode and level of `fresh`; or `fresh`, if there is none. */
export function followLink(query: URLSearchParams | undefined, fresh: CastleState): CastleState {
  if (!holdsGame(query)) return fresh;
  try {
    if (query.toString().length > MAX_LINK_LENGTH) {
      throw new Error(`a link is at most ${MAX_LINK_LENGTH} characters`);
    }
    const text = query.get("position");
    const position = text === null ? startPosition() : parsePosition(text);
    return playAll(newGame({ ...fresh, position }), query.get("moves") ?? "");
  } catch (error) {
    throw new Error(`The link is damaged: ${messageOf(error)}`);
  }
}
