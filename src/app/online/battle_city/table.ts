/** Playing Battle City with a friend elsewhere. It runs only while both are ready. */
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import type { Stance } from "../../../online/messages.ts";
import { controlsOf, guideOf } from "../../battle_city/controls.ts";
import { decorateCard } from "../../battle_city/next_stage.ts";
import { TANK_COLOURS, TANK_SIGNS } from "../../battle_city/words.ts";
import { controlOf } from "../../keys/bindings.ts";
import { showItem } from "../../keys/shortcuts.ts";
import { keysFor } from "../../menus/help.ts";
import { READY } from "../../play/action_screen.ts";
import type { Launch } from "../../play/game.ts";
import { keepingGame } from "../../play/keeper.ts";
import { PAUSE_KEYS } from "../../play/pause.ts";
import { guardResult, type ResultGuard, takeKeyAtResult } from "../../play/result_guard.ts";
import { signOffer } from "../../play/results.ts";
import { createSteering } from "../../play/steering.ts";
import { type Item, present } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import type { Room, Table } from "../room.ts";
import { showTableMenu, tableCommands } from "../table.ts";
import { agreementOf, connectionMessage, friendStat } from "../words.ts";
import { createBetweenStages } from "./between_stages.ts";
import { createLiveGame } from "./live.ts";

export function battleCityTable(shell: Shell, room: Room, launch: Launch<BattleCityState>): Table {
  const { playthrough } = launch;
  const { session, seat: { player } } = room;
  const { pad, music } = controlsOf(playthrough.timeline.state);
  const steering = createSteering(shell, 1);
  const live = createLiveGame(shell, room, launch, steering);
  const between = createBetweenStages(shell, room, launch, live.playCommand);
  let isReady = launch.opening === "running";
  let guard: ResultGuard = { until: 0 };
  let wasInPlay = true;
  const signItem = signOffer(shell, launch);

  const inPlay = () => playthrough.timeline.state.outcome === "unfinished";
  const isRunning = () => inPlay() && isReady && session.partner?.stance === "ready";
  const pause = () => showTableMenu(shell, room, launch, { title: "Paused for both" });

  function stance(onTop: boolean): Stance {
    if (!onTop) return "paused";
    if (inPlay()) return isReady ? "ready" : "unready";
    return between.wantsMore ? "again" : "unready";
  }

  function offers(): Item[] {
    const { alive, lives } = live.state.players[player];
    const respawn = {
      label: "Respawn",
      hint: keysFor(shell, ["respawn"], 0),
      run: () => steering.tap(0, "respawn"),
    };
    return present([
      ...room.offers(),
      inPlay() && !isReady && { label: "I'm ready", keys: ["Enter"], run: () => isReady = true },
      isRunning() && !alive && lives > 0 && respawn,
      between.offer(),
      signItem(),
      between.isFinished() && tableCommands(shell, room, launch).leave,
    ]);
  }

  function buttons(): Item[] {
    const { mute, help } = tableCommands(shell, room, launch);
    const pauseItem = { label: "Pause", keys: PAUSE_KEYS, run: pause };
    return present([pauseItem, inPlay() && steering.cruise.item(), mute, help]);
  }

  function prompt(): string | undefined {
    const partners = session.partner?.stance;
    if (!inPlay()) return between.next?.fault ?? agreementOf(session, between.wantsMore);
    if (!isReady) {
      return `Yours is the ${TANK_COLOURS[player]} tank. Move or fire when ready.`;
    }
    if (partners === "paused") return "Your friend has paused.";
    if (partners !== "ready") return "Waiting for your friend to be ready…";
    if (live.holdUp() === "stall") return "Waiting for your friend's moves to arrive…";
    return live.holdUp() ? READY : steering.cruise.message();
  }

  function guardIfEnded() {
    if (wasInPlay && !inPlay()) {
      steering.release();
      guard = guardResult(shell.now);
    }
    wasInPlay = inPlay();
  }

  const table: Table = {
    name: () => "play",
    wantsMore: () => between.wantsMore,
    onInStep() {
      between.onInStep();
      live.onInStep();
    },
    onPlay(message) {
      if (message.type === "stage" || message.type === "victory") between.receive(message);
      else if (
        message.type === "inputs" || message.type === "hash" || message.type === "mismatch"
      ) {
        live.receive(message);
      } else throw new Error("that is no message of Battle City");
    },
    items: () => [...offers(), ...buttons()],
    play() {
      const { card, stats, message, ...display } = live.show();
      const you: [string, string] = ["You", `${TANK_SIGNS[player]} P${player + 1}`];
      return {
        ...display,
        ...guideOf(shell, { ...live.state, mode: "solo" }),
        stats: [...stats, you, friendStat(session)],
        message: connectionMessage(room) ?? prompt() ?? message,
        card: card && decorateCard(card, between.next),
        offers: offers().map(showItem),
        commands: buttons().map(showItem),
        pad,
      };
    },
    key(press) {
      const { control } = controlOf(shell.settings.keys, press) ?? {};
      if (!control || control === "rewind") return false;
      if (!inPlay()) {
        const result = { guard, isFinal: between.isFinished(), offer: between.offer() };
        return takeKeyAtResult(result, press, control, shell.now);
      }
      isReady ||= press.phase === "down";
      steering.press(press, 0, control);
      return true;
    },
    lostAt: () => playthrough.timeline.state.outcome === "lost" ? guard.shownAt : undefined,
    update(onTop) {
      const wake = onTop ? live.run(isRunning) : live.stop();
      between.update(table);
      // A stage that both have asked for needs no other key.
      isReady ||= between.wantsMore;
      session.setStance(stance(onTop));
      guardIfEnded();
      return wake;
    },
    music: () => isRunning() ? music : undefined,
    releaseKeys: steering.release,
    // Two windows side by side are one way to play, and only one of them has the focus.
    hide(isInSight) {
      if (!isInSight && shell.stack.at(-1) === table && inPlay() && isReady) pause();
    },
  };
  return keepingGame(shell, launch, table, { isFinished: between.isFinished, seat: room.seat });
}
