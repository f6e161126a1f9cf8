/** The commands that play online: `host` and `join`. */
import type { Opener } from "../src/app/app.ts";
import { GAME_IDS, ONLINE_GAMES, onlineModes } from "../src/app/games.ts";
import {
  inviteScreen,
  newRoomScreen,
  readInvitation,
  type RoomName,
  roomScreen,
} from "../src/app/online/mod.ts";
import { followLink } from "../src/app/routes/mod.ts";
import { gameStackWith } from "../src/app/routes/stacks.ts";
import { type Call, isOn, oneOf, UsageError } from "../src/cli/call.ts";
import { readGameCall } from "../src/cli/game_flags.ts";
import { showingProgress } from "../src/cli/progress.ts";
import { findLink, type Link } from "../src/core/address.ts";
import { isInvitation } from "../src/online/link.ts";
import { runInTerminal } from "./loop.ts";
import { startupOf } from "./startup.ts";

/**
 * Invites a friend. Unless `--listen` or `--relay` is given, the player is told before any port is
 * opened.
 */
export function host(call: Call): Promise<void> {
  const game = oneOf("game", call.operands[0], GAME_IDS);
  if (!ONLINE_GAMES.includes(game)) {
    throw new UsageError(`${game} is for one player; try ${ONLINE_GAMES.join(" or ")}`);
  }
  const { request: { mode, stage }, flags } = readGameCall(call);
  if (mode) oneOf("mode", mode, onlineModes(game).map((it) => it.id));
  const isDecided = isOn(call, "listen") || isOn(call, "relay");
  return runInTerminal({
    ...startupOf(call),
    flags,
    levels: call.flags.levels,
    opener: (shell) =>
      gameStackWith(
        shell,
        game,
        isDecided
          ? newRoomScreen(shell, { game, mode, stage }, showingProgress)
          : inviteScreen(shell, { game, mode, stage }),
      ),
  });
}

/** Any link of Tricade's opens. A damaged invitation is refused before the screen is taken over. */
export function join(call: Call): Promise<void> {
  const link = findLink(call.operands[0]);
  return runInTerminal({
    ...startupOf(call),
    flags: { mute: isOn(call, "mute") },
    opener: link && !isInvitation(link) ? linkOpener(link) : roomOpener(readInvitation(link)),
  });
}

function roomOpener(room: RoomName): Opener {
  return (shell) => gameStackWith(shell, room.game, roomScreen(shell, room, showingProgress));
}

/** The link's screens open by themselves, as they do when it is pasted. */
function linkOpener(link: Link): Opener {
  return (shell) => {
    followLink(shell, link);
    return Promise.resolve([]);
  };
}
