/** Battle City with a friend elsewhere: the action screen, driven through a room. */
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import type { Stance } from "../../../online/messages.ts";
import { CONTROLS, guideOf, respawnItems } from "../../battle_city/controls.ts";
import { decorateCard } from "../../battle_city/next_stage.ts";
import { battleCityPresenter } from "../../battle_city/presenter.ts";
import { TANK_COLOURS, TANK_SIGNS } from "../../battle_city/words.ts";
import { actionGameScreen } from "../../play/action_game.ts";
import type { Launch } from "../../play/game.ts";
import { presenterOptions } from "../../play/presenter.ts";
import type { Shell } from "../../shell.ts";
import { friendDriver } from "../friend_driver.ts";
import type { OnlineScreen, Room } from "../room.ts";
import { agreementOf, connectionMessage, roomStats } from "../words.ts";
import { createBetweenMatches } from "./between_matches.ts";
import { createBetweenStages } from "./between_stages.ts";

/** A tank that a correction moves by up to this many cells glides there. */
const GLIDE_REACH = 16;

export function onlineBattleCityScreen(
  shell: Shell,
  room: Room,
  launch: Launch<BattleCityState>,
): OnlineScreen {
  const { session, seat: { player } } = room;
  const { playthrough } = launch;
  const { versus } = playthrough.timeline.state;
  const options = presenterOptions(shell, {
    player,
    friend: () => room.seat.friend,
    timeline: () => playthrough.timeline,
  });
  const presenter = battleCityPresenter(options, GLIDE_REACH);
  const driver = friendDriver(shell, room, launch, presenter);
  const between = versus
    ? createBetweenMatches(shell, room, launch)
    : createBetweenStages(shell, room, launch, driver.playCommand);
  const ownTank: [string, string] = ["You", `${TANK_SIGNS[player]} P${player + 1}`];
  const { steering } = driver;
  const inPlay = () => driver.outcome() === "unfinished";

  function stance(onTop: boolean): Stance {
    if (!onTop) return "paused";
    if (inPlay()) return steering.isReady ? "ready" : "unready";
    return between.wantsMore ? "again" : "unready";
  }

  function prompt(): string | undefined {
    if (!inPlay()) return between.next?.fault ?? agreementOf(room, between.wantsMore);
    if (steering.isReady) return undefined;
    return `Yours is the ${TANK_COLOURS[player]} tank${
      versus ? `, number ${player + 1}` : ""
    }. Move or fire when ready.`;
  }

  const screen = actionGameScreen(shell, launch, driver, {
    ...CONTROLS,
    isFinished: between.isFinished,
    offers: () => [...driver.isRunning() ? respawnItems(shell, driver) : [], ...between.offers()],
    decorateView: ({ stats, message, card }) => ({
      ...guideOf(shell, driver),
      stats: [...stats, ...versus ? [] : [ownTank], ...roomStats(room)],
      message: connectionMessage(room) ?? prompt() ?? message,
      card: card && decorateCard(card, between.next),
    }),
    update(onTop): undefined {
      between.update(screen);
      // A stage that both have asked for needs no other key.
      steering.isReady ||= between.wantsMore;
      session.setStance(stance(onTop));
    },
  });

  return Object.assign<typeof screen, Omit<OnlineScreen, "items">>(screen, {
    name: () => "play",
    wantsMore: () => between.wantsMore,
    isAwaited: () =>
      stance(true) === "unready" && session.partner?.stance === (inPlay() ? "ready" : "again"),
    onInStep() {
      between.onInStep?.();
      driver.onInStep();
    },
    onPlay(message) {
      if (message.type === "stage" || message.type === "victory") between.receive(message);
      else driver.receive(message);
    },
  });
}
