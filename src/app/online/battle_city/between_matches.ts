/** After a match of versus. Another begins once both ask for it, on the arena that the host picks. */
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import { nextArena } from "../../battle_city/versus/screen.ts";
import { whileLoading } from "../../menus/loading.ts";
import type { Launch } from "../../play/game.ts";
import type { Shell } from "../../shell.ts";
import type { Room } from "../room.ts";
import type { Between } from "./between_stages.ts";

export function createBetweenMatches(
  shell: Shell,
  room: Room,
  launch: Launch<BattleCityState>,
): Between {
  const { session, seat } = room;
  const { playthrough } = launch;
  const { mode, number } = playthrough.timeline.state;
  let arena = number;
  const isFinished = () => playthrough.timeline.state.outcome !== "unfinished";

  function askFor(wanted: number) {
    arena = wanted;
    between.wantsMore = true;
  }
  const moveOn = () => whileLoading(shell, () => nextArena(shell, launch), askFor);

  const between: Between = {
    wantsMore: false,
    isFinished,
    offers: () =>
      !isFinished() || between.wantsMore ? [] : [
        { label: "Rematch", keys: ["Enter", "r"], run: () => askFor(number) },
        seat.role === "host" && { label: "Next arena", keys: ["n"], run: moveOn },
      ],
    update(owner) {
      between.wantsMore &&= isFinished();
      const isAgreed = between.wantsMore && session.partner?.stance === "again";
      if (seat.role === "guest" || !isAgreed || shell.stack.at(-1) !== owner) return;
      const request = { mode, retry: arena, pack: playthrough.pack };
      room.rematch!(request, seat.player, () => between.wantsMore = false);
    },
    receive() {
      throw new Error("a match has no stages");
    },
  };
  return between;
}
