/** What Castle's tests share: the known answers, and games and positions made to order. */
import * as fc from "fast-check";
import { type Side, SQUARES } from "./board.ts";
import { type CastleState, newGame, play, verdict } from "./game.ts";
import { legalMoves } from "./moves.ts";
import { type Position, positionFault, STONES_A_SIDE } from "./position.ts";

/** Worked out by a separate program. */
export { default as KNOWN } from "./fixtures/known_answers.json" with { type: "json" };

export { place } from "./position.ts";

/** Any square, but often one in or near a castle, where stones get in each other's way. */
const anySquare = fc.oneof(
  fc.nat(SQUARES - 1),
  fc.tuple(fc.integer({ min: 6, max: 12 }), fc.nat(6), fc.boolean()).map(([x, y, below]) =>
    (below ? 18 - y : y) * 19 + x
  ),
);
const anyArmy = fc.array(anySquare, { minLength: 1, maxLength: STONES_A_SIDE, size: "max" });

export const anyPosition: fc.Arbitrary<Position> = fc
  .tuple(anyArmy, anyArmy, fc.constantFrom<Side>("black", "white"))
  .map(([black, white, turn]) => ({
    stones: Array.from(
      { length: SQUARES },
      (_, square): Side | null =>
        black.includes(square) ? "black" : white.includes(square) ? "white" : null,
    ),
    turn,
  }))
  .filter((position) => !positionFault(position));

/** Plays the legal move that each number picks, for as long as the game lasts. */
export function playChoices(state: CastleState, choices: readonly number[]): CastleState {
  return choices.reduce((game, choice) => {
    const moves = legalMoves(game.position);
    return verdict(game) ? game : play(game, moves[choice % moves.length]);
  }, state);
}

export const anyGame: fc.Arbitrary<CastleState> = fc
  .tuple(
    fc.option(anyPosition, { nil: undefined }),
    fc.array(fc.nat(), { maxLength: 40, size: "max" }),
  )
  .map(([position, choices]) => playChoices(newGame({ position }), choices));

/** The game after `count` more moves that capture nothing, win nothing and repeat nothing. */
export function dawdle(state: CastleState, count: number): CastleState {
  for (let i = 0; i < count; i++) {
    const { position, sinceCapture } = state;
    const moves = legalMoves(position).filter(({ to }) => !position.stones[to]);
    state = moves.values().map((move) => play(state, move)).find((next) =>
      !sinceCapture.includes(next.sinceCapture.at(-1)!) && !verdict(next)?.winner
    )!;
  }
  return state;
}
