/**
 * The program in which a module runs as a bot. It keeps a copy of the game and is sent only the
 * turns, which is far quicker than the whole state. Each line that it writes is a `HostLine`, so
 * what the module prints can't pass for a turn.
 */
import { Console } from "node:console";
import process from "node:process";
import { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
// In a contest a bot may not read the library's files. Loading them here first lets the bot import
// them all the same.
import "../../games/battle_city/library.ts";
import "../../games/castle/library.ts";
import "../../games/invaders/library.ts";
import type { GameId } from "../../app/games.ts";
import { copyData } from "../../core/copy.ts";
import type { Rules, Turn } from "../../core/rules.ts";
import { rules as battleCity } from "../../games/battle_city/rules.ts";
import { rules as castle } from "../../games/castle/rules.ts";
import { rules as invaders } from "../../games/invaders/rules.ts";
import { describeValue } from "../../core/library.ts";
import { describeError, loadBot, NOT_LOADED } from "./module.ts";

export interface HostQuestion {
  /** Only in the first question. */
  start?: { game: GameId; state: unknown };
  /** What has been played since the last question. */
  turns: Turn[];
  player: number;
}

/** The first line that is not `printed` says whether the module loaded. */
export type HostLine =
  | { printed: string }
  | { turn?: unknown; fault?: { did: string; detail: string } };

const RULES: Record<GameId, Rules<unknown>> = { "battle-city": battleCity, castle, invaders };

const { exit } = Deno;
const encoder = new TextEncoder();

function send(line: HostLine): void {
  let bytes = encoder.encode(`${JSON.stringify(line)}\n`);
  while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

function fail(did: string, detail: string): never {
  send({ fault: { did, detail } });
  return exit(1);
}

/** Reads questions from standard input. A blocking read wakes sooner than an asynchronous one. */
function* questions(): Generator<HostQuestion> {
  const [buffer, decoder] = [new Uint8Array(2 ** 16), new TextDecoder()];
  let text = "";
  for (let count; (count = Deno.stdin.readSync(buffer));) {
    text += decoder.decode(buffer.subarray(0, count), { stream: true });
    if (!text.endsWith("\n")) continue;
    yield JSON.parse(text);
    text = "";
  }
}

/** An error from a bot's timer, or from a promise that it didn't wait for, is a fault too. */
addEventListener("error", ({ error }) => fail("threw", describeError(error)));
addEventListener("unhandledrejection", ({ reason }) => fail("threw", describeError(reason)));

/** Deno ends a program that has nothing left to wait for, which means that the bot is stuck. */
addEventListener(
  "beforeunload",
  () => fail("got stuck", "it awaits a promise that can never settle"),
);

const printed = new Writable({
  write(chunk, _encoding, done) {
    send({ printed: String(chunk) });
    done();
  },
});
globalThis.console = new Console(printed, printed);
for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: printed });
Deno.exit = process.exit = () => {
  throw new Error("a bot can't exit");
};
// Deno asks no permission for these two, and they would keep data on disk from game to game.
for (const name of ["localStorage", "caches"]) Reflect.deleteProperty(globalThis, name);

async function play(file: string): Promise<never> {
  const bot = await loadBot(file).catch((error) => fail(NOT_LOADED, describeError(error)));
  send({});
  let [rules, state]: [Rules<unknown>?, unknown?] = [];
  for (const { start, turns, player } of questions()) {
    if (start) [rules, state] = [RULES[start.game], start.state];
    for (const played of turns) state = rules!.advance(state, played).state;
    let turn;
    try {
      // The bot gets a copy, so that it can't change the state that the host keeps.
      turn = await bot(copyData(state), player);
    } catch (error) {
      fail("threw", describeError(error));
    }
    // This lets the bot's timers run, and any unhandled rejection be reported in this turn.
    await setImmediate();
    try {
      send({ turn });
    } catch {
      fail("gave a bad turn", `${describeValue(turn)} is not plain data`);
    }
  }
  return exit(0);
}

// If this were awaited, Deno would report a stuck bot itself, as an error in this file.
play(Deno.args[0]);
