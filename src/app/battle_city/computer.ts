/** Battle City's computer player, as a source of turns. */
import { makeInputs } from "../../core/input.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import type { Driver } from "../../games/battle_city/versus/computer/mod.ts";

/** In versus it plays both sides and remembers what it has seen, so load one for each game. */
export async function loadComputer(): Promise<{ chooseTurn(state: BattleCityState): string }> {
  const [{ autoplay }, { newComputer }] = await Promise.all([
    import("../../games/battle_city/autoplay.ts"),
    import("../../games/battle_city/versus/computer/mod.ts"),
  ]);
  let rivals: Driver[] | undefined;
  return {
    chooseTurn(state) {
      if (!state.versus) return makeInputs(autoplay(state));
      rivals ??= state.players.map(({ id }) => newComputer(id, state.difficulty));
      return makeInputs(rivals.map((drive) => drive(state)));
    },
  };
}
