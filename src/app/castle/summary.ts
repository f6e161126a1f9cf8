/** A game of Castle in a list of stored games. */
import { PALETTE } from "../../../assets/palette.ts";
import { SIZE, terrainAt } from "../../games/castle/board.ts";
import { type CastleState, makeMove } from "../../games/castle/mod.ts";
import { moveNumber } from "../../games/castle/numbers.ts";
import { SIDE_NAME } from "../../games/castle/position.ts";
import type { Summary } from "../play/game.ts";
import { counted } from "../words.ts";
import { cardOf } from "./presenter.ts";

const COLOURS = {
  ground: PALETTE.A,
  wall: PALETTE.u,
  throne: PALETTE.y,
  black: PALETTE.K,
  white: PALETTE.W,
};

export function summarize(state: CastleState): Summary {
  const { mode, level, human, moves, position: { stones, turn } } = state;
  const colours = stones.map((stone, square) => COLOURS[stone ?? terrainAt(square)]);
  const opponent = {
    "two-players": "two players",
    "vs-computer": `you play ${SIDE_NAME[human]} against level ${level}`,
    "watch": `level ${level} against itself`,
  }[mode];
  const count = counted(moveNumber(moves.length), "move");
  return {
    picture: Array.from({ length: SIZE }, (_, y) => colours.slice(y * SIZE, (y + 1) * SIZE)),
    label: `${count}${moves.length > 0 ? `, to ${makeMove(moves.at(-1)!)}` : ""}`,
    details: [cardOf(state)?.title.replace("!", "") ?? `${SIDE_NAME[turn]} to move`, opponent],
  };
}
