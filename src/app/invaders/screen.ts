/** Playing Invaders. */
import type { Point } from "../../core/grid.ts";
import type { InvadersState } from "../../games/invaders/mod.ts";
import { shortcutLabel, shortcutOf } from "../keys/stroke.ts";
import { keysFor } from "../menus/help.ts";
import { actionScreen } from "../play/action_screen.ts";
import { restart } from "../play/commands.ts";
import { enterDebugMode, outcomeOf, type Session } from "../play/session.ts";
import type { Screen } from "../screen.ts";
import { audienceOf, isMuted, type Shell } from "../shell.ts";
import { invadersViewer } from "./viewer.ts";

export function invadersScreen(shell: Shell, session: Session<InvadersState>): Screen {
  if (shell.flags.debug) enterDebugMode(session);
  const finished = () => outcomeOf(session) !== "unfinished";
  let lastKey = "none";

  function overlay(): string[] {
    const { field, tick, ship, laser, shots, heading, outcome } = session.state;
    const room = shell.ports.size();
    const place = ({ x, y }: Point) => `${x},${y}`;
    return [
      `window ${room.width}x${room.height}  field ${field.width}x${field.height}  tick ${tick}`,
      `key ${lastKey}  ship ${place(ship)}  laser ${laser ? place(laser) : "none"}`,
      `alien lasers ${shots.map(place).join(" ") || "none"}`,
      `direction ${heading}  status ${outcome === "unfinished" ? "playing" : outcome}`,
    ];
  }

  return actionScreen(shell, session, {
    viewer: invadersViewer(audienceOf(shell)),
    players: 1,
    pad: ["left", "right", "fire"],
    finished,
    offers: () => [
      finished() && {
        label: "Restart",
        keys: ["r"],
        run: () => restart(shell, session),
      },
    ],
    overhear: (stroke) => lastKey = shortcutLabel(shortcutOf(stroke)),
    dress: ({ stats }) => ({
      stats: stats.toSpliced(1, 0, ["Sound", isMuted(shell) ? "off" : "on"]),
      keys: [[keysFor(shell, ["left", "right"]), "Move"], [keysFor(shell, ["fire"], 0), "Fire"]],
      log: shell.flags.debug ? overlay() : undefined,
    }),
  });
}
