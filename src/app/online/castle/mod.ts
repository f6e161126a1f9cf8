/** Castle, as online play knows it. Player one is Black. */
import type { CastleState } from "../../../games/castle/mod.ts";
import { SIDE_NAME } from "../../../games/castle/position.ts";
import { otherPlayer } from "../../../online/messages.ts";
import { game } from "../../castle/mod.ts";
import type { OnlineGame } from "../room.ts";
import { onlineCastleScreen } from "./screen.ts";
import { sideOf } from "./actions.ts";

const KEYS = [
  ["↑←↓→, Enter", "Point; take a stone, or put it down"],
  ["T", "Type a move, such as c8-c9"],
  ["[ ], F", "Look back through the moves; flip the board"],
  ["U, =, X", "Ask to take back, offer a draw, resign"],
  ["P or Esc", "Menu"],
];

export const online: OnlineGame<CastleState> = {
  game,
  sides: [SIDE_NAME.black, SIDE_NAME.white],
  choices(shell, plan) {
    plan.player = shell.settings.options.castle.colour === sideOf(0) ? 0 : 1;
    return () => [{
      label: "Your colour",
      value: SIDE_NAME[sideOf(plan.player)],
      detail: "A rematch swaps the colours.",
      adjustable: true,
      run: () => plan.player = otherPlayer(plan.player),
    }];
  },
  help: ({ devices }) => ({
    title: "Castle online",
    lines: [
      "Take a stone and put it on a marked cell. There are no hints. A draw or a takeback needs " +
      "your friend's yes, and the offer lapses with the next move.",
    ],
    table: devices.inHand === "keyboard" ? KEYS : undefined,
  }),
  screen: onlineCastleScreen,
};
