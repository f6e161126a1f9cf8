/** Playing Castle with a friend elsewhere. */
import { type CastleState, makeMove, verdict } from "../../../games/castle/mod.ts";
import { SIDE_NAME } from "../../../games/castle/position.ts";
import { otherPlayer, type PlayerIndex } from "../../../online/messages.ts";
import { gameBoard } from "../../castle/game_board.ts";
import { soundOf } from "../../castle/presenter.ts";
import { castleScreen } from "../../castle/screen.ts";
import type { Selection } from "../../castle/selection.ts";
import { mark } from "../../files/playthrough.ts";
import { ask } from "../../menus/dialogs.ts";
import { say } from "../../notices.ts";
import type { Launch } from "../../play/game.ts";
import type { Item, Items } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { playSound } from "../../sound.ts";
import { capital } from "../../words.ts";
import type { OnlineScreen, Room } from "../room.ts";
import { agreementOf, connectionMessage, friendOf, roomStats } from "../words.ts";
import { createReferee } from "./referee.ts";
import { type Action, isMove, sideOf } from "./actions.ts";

const OFFERS = {
  draw: { own: "You have offered a draw.", friends: "offers a draw." },
  takeback: {
    own: "You have asked to take your move back.",
    friends: "asks to take their move back.",
  },
};

export function onlineCastleScreen(
  shell: Shell,
  room: Room,
  launch: Launch<CastleState>,
): OnlineScreen {
  const { game, playthrough } = launch;
  const { session, seat: { role, player } } = room;
  const side = sideOf(player);
  const state = () => playthrough.timeline.state;
  const friend = () => capital(friendOf(room.seat));
  const isFinished = () => verdict(state()) !== null;
  const isOwnTurn = () => !isFinished() && shownState().position.turn === side;
  const selection: Selection = {
    flipped: side === "white",
    cursor: Math.max(0, state().position.stones.indexOf(side)),
  };
  let wantsMore = false;

  const referee = createReferee(room, playthrough, {
    onAct,
    onRefusal: () => say(shell.notices, "That didn't go through: the game had changed."),
  });
  const board = gameBoard(shell, selection, {
    state: shownState,
    mayMove: () => isOwnTurn() && session.isInStep && !referee.asked,
    play(move) {
      referee.act(makeMove(move));
      selection.chosen = undefined;
    },
  });

  /** A guest's move shows while the host is being asked, unless it would end the game. */
  function shownState(): CastleState {
    const { at, action } = referee.asked ?? {};
    if (at !== playthrough.timeline.position || !isMove(action!) || isFinished()) return state();
    const after = game.rules.advance(state(), action!).state;
    return verdict(after) ? state() : after;
  }

  function onAct(by: PlayerIndex, action: string, captured: boolean) {
    if (action === "decline" || referee.offers.open) {
      board.showLatest();
      if (by !== player) playSound(shell, "select");
      if (by !== player && action === "decline") say(shell.notices, `${friend()} says no.`);
      return;
    }
    if (action === "accept takeback") {
      mark(playthrough, "assisted");
      say(shell.notices, "The move is taken back.");
    }
    playSound(shell, soundOf(state(), captured, side));
    board.showLatest();
    board.afterChange();
  }

  function actionItem(label: string, key: string, action: Action): Item {
    return { label, keys: [key], disabled: !referee.may(action), run: () => referee.act(action) };
  }

  function offers(): Items {
    const { open } = referee.offers;
    if (open && open.by !== player) {
      // While a move is being typed, N types a column's letter, so Esc must come first.
      const hint = board.isTyping() ? "Esc N" : undefined;
      const accept = actionItem(`Accept the ${open.kind}`, "y", `accept ${open.kind}`);
      return [accept, { ...actionItem("Decline", "n", "decline"), hint }];
    }
    const rematch = { label: "Rematch", keys: ["r"], run: () => wantsMore = true };
    return [isFinished() && !wantsMore && rematch];
  }

  function buttons(): Item[] {
    const resign = actionItem("Resign", "x", "resign");
    const askFirst = () => ask(shell, "Resign this game?", [], "Resign", () => resign.run(1));
    return [
      actionItem("Take back", "u", "offer takeback"),
      actionItem("Offer a draw", "=", "offer draw"),
      { ...resign, run: askFirst },
    ];
  }

  function words(): string | undefined {
    const { open } = referee.offers;
    if (isFinished()) return agreementOf(room, wantsMore);
    if (open?.by === player) return OFFERS[open.kind].own;
    if (open) return `${friend()} ${OFFERS[open.kind].friends}`;
    return isOwnTurn() ? "It is your move." : undefined;
  }

  const screen = castleScreen(shell, launch, {
    board,
    offers,
    buttons,
    menuItems: () => [],
    view() {
      const { card, stats, ...view } = board.view([connectionMessage(room) ?? words()]);
      const winner = verdict(state())?.winner;
      const title = winner && (winner === side ? "You win!" : `${friend()} wins`);
      return {
        ...view,
        card: card && { ...card, title: title ?? card.title },
        stats: [["You play", SIDE_NAME[side]], ...roomStats(room), ...stats],
      };
    },
    update() {
      session.setStance(wantsMore ? "again" : "ready");
      if (role === "host" && wantsMore && session.partner?.stance === "again") {
        room.rematch!(
          { options: game.optionsOf(state()) },
          otherPlayer(player),
          () => wantsMore = false,
        );
      }
      return undefined;
    },
  });
  return Object.assign(screen, {
    name: () => "play",
    wantsMore: () => wantsMore,
    isAwaited: () => !wantsMore && session.partner?.stance === "again",
    call() {
      const { open } = referee.offers;
      if (open && open.by !== player) return `${friend()} ${OFFERS[open.kind].friends}`;
      return isOwnTurn() ? "Your move" : undefined;
    },
    onInStep() {
      if (referee.offers.open) say(shell.notices, "The offer has lapsed with the link.");
      referee.onInStep();
      board.showLatest();
      if (!isOwnTurn()) selection.chosen = undefined;
    },
    onPlay: referee.receive,
  });
}
