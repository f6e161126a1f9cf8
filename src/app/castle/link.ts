/**
 * A whole game in an address. `#/castle?id=ID&moves=c8-c9,c12-c11&resigned=black` is to be played,
 * and `#/study/castle?moves=c8-c9,c12-c11&at=1` is to be studied, from after its first move.
 */
import * as v from "valibot";
import { takeValue } from "../../core/address.ts";
import { messageOf } from "../../core/problem.ts";
import { ID_SHAPE, type Save } from "../../core/save.ts";
import { type Side, SIDES } from "../../games/castle/board.ts";
import { agreeDraw, resign } from "../../games/castle/game.ts";
import {
  type CastleState,
  makeMove,
  makePosition,
  newGame,
  parsePosition,
  playAll,
  startPosition,
} from "../../games/castle/mod.ts";
import type { Playthrough } from "../files/playthrough.ts";

/** Longer than any game that the draw rules allow. */
const MAX_LINK_LENGTH = 32_000;

/**
 * The game as a link's query. Only a resignation or an agreed draw is written, since any other
 * result follows from the moves.
 */
function queryOf({ start, moves, resigned, drawAgreed }: CastleState): string {
  const position = makePosition(start);
  const parts = [
    position !== makePosition(startPosition()) && `position=${position.replace(" ", "+")}`,
    `moves=${moves.map(makeMove).join(",")}`,
    resigned && `resigned=${resigned}`,
    drawAgreed && "draw=agreed",
  ];
  return parts.filter(Boolean).join("&");
}

export function makeLink({ id, timeline }: Playthrough<CastleState>): string {
  return `/castle?id=${id}&${queryOf(timeline.state)}`;
}

export function studyRoute(state: CastleState): string {
  return `/study/castle?${queryOf(state)}`;
}

/** `bottom` is the side whose castle is drawn at the bottom, if the player has chosen one. */
export function studyPlace(shown: number, bottom?: Side): string {
  return `at=${shown}${bottom ? `&bottom=${bottom}` : ""}`;
}

export function makeStudyLink(state: CastleState, shown: number): string {
  return `${studyRoute(state)}&${studyPlace(shown)}`;
}

function gameIn(query: URLSearchParams, like: CastleState): CastleState {
  if (query.toString().length > MAX_LINK_LENGTH) {
    throw new Error(`a link is at most ${MAX_LINK_LENGTH} characters`);
  }
  const text = takeValue(query, "position");
  // The space before the side to move is written as a plus, which some apps then escape.
  const position = text === undefined ? startPosition() : parsePosition(text.replace("+", " "));
  const state = playAll(newGame({ ...like, position }), takeValue(query, "moves") ?? "");
  const resigned = takeValue(query, "resigned")?.toLowerCase();
  if (resigned === undefined) {
    return takeValue(query, "draw") === undefined ? state : agreeDraw(state);
  }
  const side = SIDES.find((it) => it === resigned);
  if (!side) throw new Error("only black or white can have resigned");
  return resign(state, side);
}

function checkedGameIn(query: URLSearchParams, like: CastleState): CastleState {
  try {
    return gameIn(query, like);
  } catch (error) {
    throw new Error(`The link is damaged: ${messageOf(error)}`);
  }
}

export function readLink(query: URLSearchParams, like: CastleState): Save<CastleState> | undefined {
  if (!query.has("moves") && !query.has("position")) return undefined;
  const id = v.parse(v.fallback(v.optional(ID_SHAPE), undefined), query.get("id"));
  if (id) takeValue(query, "id");
  // Against the computer, moves that it didn't choose are not honest play.
  const marks = like.mode === "vs-computer" ? ["edited" as const] : [];
  return { id, marks, state: checkedGameIn(query, like) };
}

export function readStudiedGame(query: URLSearchParams): CastleState {
  return checkedGameIn(query, newGame());
}

/** If `at` isn't a valid count of moves, it is left in the query so that the player is told. */
export function takeStudyPlace(query: URLSearchParams, { moves }: CastleState): number | undefined {
  const at = query.get("at") ?? "";
  const isMove = /^\d+$/.test(at) && Number(at) <= moves.length;
  return isMove ? Number(takeValue(query, "at")) : undefined;
}

/** If `bottom` isn't a side, it is left in the query so that the player is told. */
export function takeBottomSide(query: URLSearchParams): Side | undefined {
  const side = SIDES.find((it) => it === query.get("bottom")?.toLowerCase());
  if (side) takeValue(query, "bottom");
  return side;
}
