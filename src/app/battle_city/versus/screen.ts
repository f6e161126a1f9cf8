/** A match of versus at this device: two people, or one and the computer. */
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import { stagesOf } from "../../files/find_pack.ts";
import { mark } from "../../files/playthrough.ts";
import { whileLoading } from "../../menus/loading.ts";
import { say } from "../../notices.ts";
import { actionGameScreen } from "../../play/action_game.ts";
import { restart } from "../../play/commands.ts";
import type { Launch } from "../../play/game.ts";
import type { Items, Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { listArenas } from "../arenas.ts";
import { CONTROLS, guideOf, localDriver } from "../controls.ts";
import { newPoll, pollStage, STAGE_CHANGED } from "../reload.ts";

/** The number of the arena that follows the one in play. After the last comes the first. */
export async function nextArena(
  { ports, notices }: Shell,
  { playthrough }: Launch<BattleCityState>,
): Promise<number> {
  const arenas = await listArenas(stagesOf(ports, playthrough.pack!), (it) => say(notices, it));
  return (arenas.find((it) => it.number > playthrough.timeline.state.number) ?? arenas[0]).number;
}

export function versusScreen(shell: Shell, opened: Launch<BattleCityState>): Screen {
  const { playthrough } = opened;
  const { timeline } = playthrough;
  const { number, mode } = timeline.state;
  // A new game is on the same arena, even if this one was continued from the store.
  const launch = { ...opened, request: opened.request ?? { stage: number } };
  const poll = newPoll(stagesOf(shell.ports, playthrough.pack!), { number, mode });
  const driver = localDriver(shell, launch);
  const isFinished = () => driver.outcome() !== "unfinished";
  const moveOn = () =>
    whileLoading(
      shell,
      () => nextArena(shell, launch),
      (stage) => restart(shell, launch, { stage }),
    );
  let hasOtherArenas = true;
  // If the arenas can't be listed, Next arena will say why.
  nextArena(shell, launch).then((next) => hasOtherArenas = next !== number, () => {});
  const resultItems = (): Items => [
    {
      label: "Rematch",
      keys: ["Enter", "r"],
      run: () => restart(shell, launch, { stage: number }),
    },
    hasOtherArenas && { label: "Next arena", keys: ["n"], run: moveOn },
  ];

  const screen: Screen = actionGameScreen(shell, launch, driver, {
    ...CONTROLS,
    offers: () => isFinished() ? resultItems() : [],
    decorateView: ({ message }) => ({ ...guideOf(shell, driver), message: poll.fault ?? message }),
    update: () =>
      pollStage(shell, screen, poll, (stage) => {
        mark(playthrough, "edited");
        const command = { command: "retry", number, stage };
        driver.playCommand(command);
        say(shell.notices, STAGE_CHANGED);
      }),
  });
  return screen;
}
