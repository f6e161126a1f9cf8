/** Between two stages, or after a game. Play goes on once both ask for it, from the host's stages. */
import { SAVE_LIMIT } from "../../../core/limit.ts";
import { expectValue } from "../../../core/problem.ts";
import { parseJson } from "../../../core/source.ts";
import {
  type BattleCityCommand,
  parseCommand,
  stageCommand,
} from "../../../games/battle_city/commands.ts";
import type { BattleCityState } from "../../../games/battle_city/mod.ts";
import type { MessageOf } from "../../../online/messages.ts";
import { lookForNext, type Next } from "../../battle_city/next_stage.ts";
import { endlessPack, isEndless, shortSeed } from "../../files/generated_packs.ts";
import type { Launch } from "../../play/game.ts";
import type { Items, Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import type { Room } from "../room.ts";

/** What happens when play stops at a result. */
export interface Between {
  /** Undefined unless a stage is won. A guest knows only of an ending. */
  next?: Next;
  wantsMore: boolean;
  /** Whether nothing is left to play. */
  isFinished(): boolean;
  offers(): Items;
  /** Follows the game. A host goes on with it, if both are ready. */
  update(owner: Screen): void;
  onInStep?(): void;
  /** It throws if the message makes no sense. */
  receive(message: MessageOf<"stage" | "victory">): void;
}

/** `playCommand` plays the command that begins the next stage. */
export function createBetweenStages(
  shell: Shell,
  room: Room,
  { game, playthrough }: Launch<BattleCityState>,
  playCommand: (command: BattleCityCommand) => void,
): Between {
  const { session, seat } = room;
  const state = () => playthrough.timeline.state;
  let hasToldEnding = false;
  /** For a guest. It may come before the winning tick has been confirmed here. */
  let toldEnding: string | undefined;

  function beginStage(command: BattleCityCommand) {
    between.next = toldEnding = undefined;
    between.wantsMore = false;
    playCommand(command);
  }

  function goOn() {
    const { next } = between;
    if (next?.stage) {
      const command = stageCommand(next.stage);
      session.send({ type: "stage", command: JSON.stringify(command) });
      beginStage(command);
    } else if (between.isFinished()) {
      const retry = state().outcome === "lost" ? state().number : undefined;
      const { pack } = playthrough;
      const start = isEndless(pack)
        ? { pack: endlessPack(shortSeed(shell.ports)) }
        : { pack, retry };
      room.rematch!(
        { ...start, mode: state().mode, options: game.optionsOf(state()) },
        seat.player,
        () => between.wantsMore = false,
      );
    }
  }

  function labelOfOffer(): string {
    if (between.isFinished() && isEndless(playthrough.pack)) return "New seed";
    if (state().outcome === "lost") return `Retry stage ${state().stage.level}, score 0`;
    return between.isFinished() ? "Play again" : "Next stage";
  }

  const between: Between = {
    wantsMore: false,
    isFinished: () => state().outcome === "lost" || playthrough.finished || !!between.next?.ending,
    offers() {
      if (between.next?.fault) {
        return [{ label: "Try again", keys: ["Enter"], run: () => between.next = undefined }];
      }
      if (state().outcome === "unfinished" || between.wantsMore) return [];
      return [{ label: labelOfOffer(), keys: ["Enter"], run: () => between.wantsMore = true }];
    },
    update(owner) {
      const { outcome } = state();
      if (outcome === "unfinished") between.wantsMore = false;
      if (outcome !== "won") between.next = undefined;
      else if (seat.role === "guest") between.next = { ending: toldEnding };
      else between.next ??= lookForNext(shell, owner, playthrough);
      if (seat.role === "guest") return;
      const ending = between.next?.ending;
      if (ending && !hasToldEnding) {
        session.send({ type: "victory", ending });
        hasToldEnding = true;
      }
      const isAgreed = between.wantsMore && session.partner?.stance === "again";
      if (isAgreed && shell.stack.at(-1) === owner) goOn();
    },
    onInStep: () => hasToldEnding = false,
    receive(message) {
      if (seat.role === "host") throw new Error("only a host has the stages");
      if (message.type === "victory") {
        toldEnding = message.ending;
        return;
      }
      const command = expectValue(
        "the stage",
        parseJson(message.command, SAVE_LIMIT, parseCommand),
      );
      if (command.command !== "stage" || state().outcome !== "won" || !between.wantsMore) {
        throw new Error("no stage was due");
      }
      beginStage(command);
    },
  };
  return between;
}
