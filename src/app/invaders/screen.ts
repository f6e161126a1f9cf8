/** Playing Invaders. */
import type { Point } from "../../core/grid.ts";
import type { InvadersState } from "../../games/invaders/mod.ts";
import type { Device } from "../devices.ts";
import { readScores, scoreFolder } from "../files/scores.ts";
import { shortcutLabel, shortcutOf } from "../keys/key_press.ts";
import { keysFor } from "../menus/help.ts";
import { actionGameScreen } from "../play/action_game.ts";
import { READY } from "../play/action_screen.ts";
import { restart } from "../play/commands.ts";
import type { Launch } from "../play/game.ts";
import { againLabel, dateOf } from "../play/generated_games.ts";
import { startDebugging } from "../play/keeper.ts";
import { keysDriver } from "../play/keys_driver.ts";
import { presenterOptions } from "../play/presenter.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { isMuted } from "../sound.ts";
import type { Display } from "../view.ts";
import { invadersPresenter, type InvadersScene } from "./presenter.ts";

/** The last line of a result's banner. A touch screen has only buttons, which speak for themselves. */
const WHAT_NEXT: Record<Device, string[]> = {
  keyboard: ["R restarts, Q leaves"],
  touch: [],
  gamepad: ["A restarts"],
};

/**
 * Adds `WHAT_NEXT` to the banner. A day's challenge goes without, since its button already says
 * whether the next game is practice.
 */
function withWhatNext(scene: InvadersScene, device: Device, isDaily: boolean): InvadersScene {
  const { banner } = scene;
  if (!banner || isDaily) return scene;
  return { ...scene, banner: { ...banner, lines: [...banner.lines, ...WHAT_NEXT[device]] } };
}

function bestArcadeScore({ ports }: Shell): number {
  const { scores } = readScores(ports.storage, scoreFolder("invaders", "arcade"));
  return Math.max(0, ...scores.map((it) => it.score));
}

export function invadersScreen(shell: Shell, launch: Launch<InvadersState>): Screen {
  const { timeline } = launch.playthrough;
  if (shell.flags.debug) startDebugging(shell, launch.playthrough);
  const isFinished = () => timeline.state.outcome !== "unfinished";
  const isDaily = dateOf(launch) !== undefined;
  let lastKey = "none";

  const isEndless = timeline.state.mode === "arcade" && !timeline.state.lastWave;
  const best = isEndless ? bestArcadeScore(shell) : 0;

  /** The score to beat, which follows the player's own once that has passed it. */
  function bestStat(): Display["stats"] {
    return isEndless ? [["Best", `${Math.max(best, timeline.state.score)}`]] : [];
  }

  /**
   * A day's challenge leaves this figure out. It has a Try figure too, and a phone's row can't hold
   * both.
   */
  function soundStat(): Display["stats"] {
    return isDaily ? [] : [["Sound", isMuted(shell) ? "off" : "on"]];
  }

  function overlay(): string[] {
    const { field, tick, ship, laser, shots, heading, outcome } = timeline.state;
    const room = shell.ports.size();
    const place = ({ x, y }: Point) => `${x},${y}`;
    return [
      `window ${room.width}x${room.height}  field ${field.width}x${field.height}  tick ${tick}`,
      `key ${lastKey}  ship ${place(ship)}  laser ${laser ? place(laser) : "none"}`,
      `alien lasers ${shots.map(place).join(" ") || "none"}`,
      `direction ${heading}  status ${outcome === "unfinished" ? "playing" : outcome}`,
    ];
  }

  const driver = keysDriver(shell, launch, {
    presenter: invadersPresenter(presenterOptions(shell)),
    players: [0],
    needsReadyAfter: (events) => events.some((event) => event.type === "ship-hit"),
  });
  return actionGameScreen(shell, launch, driver, {
    pad: ["left", "right", "fire"],
    offers: () => [
      isFinished() && {
        label: isDaily ? againLabel(shell, launch) : "Restart",
        keys: ["r"],
        run: () => restart(shell, launch),
      },
    ],
    onAnyKey: (press) => lastKey = shortcutLabel(shortcutOf(press)),
    decorateView: ({ scene, stats, message }) => ({
      scene: {
        ...withWhatNext(scene as InvadersScene, shell.devices.inHand, isDaily),
        ...message === READY && { sign: READY },
      },
      stats: [...stats.toSpliced(1, 0, ...soundStat()), ...bestStat()],
      keys: [[keysFor(shell, ["left", "right"]), "Move"], [keysFor(shell, ["fire"], 0), "Fire"]],
      log: shell.flags.debug ? overlay() : undefined,
    }),
  });
}
