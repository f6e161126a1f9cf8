/**
 * Asks the terminal what pictures it can show, and tracks how far behind it is in drawing them. The
 * drawing code, in `mod.ts`, loads only when it is needed.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { PictureSupport } from "../../src/app/ports.ts";
import type { Protocol } from "../../src/app/settings.ts";
import type { Writer } from "../output/writer.ts";
import { terminalSize } from "../terminal.ts";
import { supportOf } from "./known_terminals.ts";
import type { createPictures, Pictures } from "./mod.ts";
import { modeOf } from "./mode.ts";
import { type Answers, parseAnswer, queryFor, SIZE_QUERY, windowAnswer } from "./query.ts";
import { ASK_RECEIPT, createReceipts, RECEIPT } from "./receipts.ts";
import { windowInPixels } from "./window_size.ts";

/** How long an answer is expected. A later one still counts. */
const ANSWER_PATIENCE_MS = 1400;
/** How often to look whether the answers have come, or have been given up. */
export const ANSWER_POLL_MS = 20;

interface Parts {
  writer: Writer;
  /** Called when the way of drawing changes. Undefined means drawing in characters. */
  onChange(pictures: Pictures | undefined): void;
}

export interface GraphicsLink {
  /** Asks what the terminal can show, the first time. It says whether it erased the screen to ask. */
  askOnce(): boolean;
  /** Undefined until the terminal has answered. */
  support(): PictureSupport | undefined;
  /**
   * Switches to this protocol, or to characters. Returns promises for any code that must load
   * first.
   */
  use(protocol: Protocol | undefined): Promise<unknown>[];
  /** Asks for the size of a cell again, since the font may have changed. */
  askSize(): void;
  /** Handles a sequence if it is an answer from the terminal, and returns whether it was. */
  take(sequence: string): boolean;
  /** Writes a frame. */
  send(output: string): void;
  expectsAnswer(): boolean;
  /** Whether any frame has been slow to arrive. */
  isSlow(): boolean;
  /** Whether the next frame should be skipped. */
  isBehind(): boolean;
  /** Whether the game should stand still, since the player can't see it. */
  isStalled(): boolean;
  /** Settles once no answer is expected, so that none reaches the shell. */
  settled(): Promise<void>;
}

export function createGraphicsLink({ writer, onChange }: Parts): GraphicsLink {
  const receipts = createReceipts();
  /** Each answer as it comes. */
  const heard: Answers = {};
  /** The latest whole set of answers. */
  let answers: Answers | undefined;
  let support: PictureSupport | undefined;
  let wanted: Protocol | undefined;
  let askedAt: number | undefined;
  let unanswered = 0;
  let create: typeof createPictures | undefined;
  /** The mode that is in use, as JSON. */
  let modeKey: string | undefined;

  const isAsking = () => unanswered > 0 && performance.now() - askedAt! < ANSWER_PATIENCE_MS;
  const expectsAnswer = () => isAsking() || receipts.areDue(performance.now());

  function ask(query: string) {
    askedAt = performance.now();
    unanswered++;
    writer.write(query);
  }

  function kernelAnswer(): Answers {
    const needsSize = !heard.cell && (heard.kitty || heard.sixel || wanted);
    const pixels = needsSize ? windowInPixels() : undefined;
    return pixels ? windowAnswer(pixels, terminalSize()) : {};
  }

  return {
    askOnce() {
      if (askedAt !== undefined) return false;
      ask(queryFor(Deno.env.get("TERM")));
      return true;
    },
    support: () => support,
    use(protocol) {
      wanted = protocol;
      // A forced protocol waits for the size of a cell, unless the terminal never answers.
      const mode = protocol && (answers || !isAsking()) ? modeOf(protocol, answers) : undefined;
      if (mode && !create) return [import("./mod.ts").then((it) => create = it.createPictures)];
      const key = JSON.stringify(mode);
      if (key !== modeKey) onChange(mode && create!(mode));
      modeKey = key;
      return [];
    },
    askSize() {
      if (answers && (answers.kitty || answers.sixel || modeKey)) ask(SIZE_QUERY);
    },
    take(sequence) {
      if (sequence === RECEIPT) {
        receipts.received(performance.now());
        return true;
      }
      const answer = parseAnswer(sequence, terminalSize);
      if (!answer) return false;
      Object.assign(heard, answer);
      if (answer.attributes) {
        unanswered = Math.max(0, unanswered - 1);
        answers = { ...heard, ...kernelAnswer() };
        support = supportOf(answers);
      }
      return true;
    },
    send(output) {
      const wantsReceipt = modeKey !== undefined && answers &&
        receipts.sent(output.length, performance.now());
      writer.write(wantsReceipt ? output + ASK_RECEIPT : output);
    },
    expectsAnswer,
    isSlow: receipts.isSlow,
    isBehind() {
      // A picture made for a font that has since shrunk could scroll the screen.
      const awaitsSize = modeKey !== undefined && answers !== undefined && isAsking();
      return awaitsSize || receipts.isBehind(performance.now());
    },
    isStalled: () => receipts.isStalled(performance.now()),
    async settled() {
      while (expectsAnswer()) await sleep(ANSWER_POLL_MS);
    },
  };
}
