/**
 * The thread in which bots run. It plays a copy of the game and sends out each turn, so a bot that
 * is slow, prints or never answers can't hold up a screen or spoil a command's output.
 */
import { Console } from "node:console";
import process from "node:process";
import { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { autoplay } from "../../app/play/autoplay.ts";
import type { Game } from "../../app/play/game.ts";
import { loadGame } from "../../app/routes/load_game.ts";
import { messageOf } from "../../core/problem.ts";
import { newTimeline } from "../../core/timeline.ts";
import type { BotRequest, BotResponse } from "./messages.ts";
import { describeError } from "./module.ts";
import { BotError, type ChooseTurn, loadPlayers } from "./players.ts";

const send = (response: BotResponse) => self.postMessage(response);

let match: { game: Game<unknown>; players: ChooseTurn<unknown> };
/** How many more turns a paced game may play, and what wakes it when that goes up. */
const allowance = { turns: 0, wake() {} };
let botFile = "";

async function load({ game, lineup, seed }: BotRequest & { type: "load" }): Promise<void> {
  botFile = lineup.against?.file ? `${lineup.bot} or ${lineup.against.file}` : lineup.bot;
  match = { game: await loadGame(game), players: await loadPlayers(game, lineup, seed) };
}

async function takeAllowance(): Promise<void> {
  while (allowance.turns === 0) await new Promise<void>((resolve) => allowance.wake = resolve);
  allowance.turns--;
}

function play({ state, turns, paced }: BotRequest & { type: "play" }): Promise<void> {
  const { game, players } = match;
  async function chooseTurn(state: unknown) {
    if (paced) await takeAllowance();
    const turn = await players(state);
    // This lets a bot's timers run, and a promise that it left to reject be reported in this turn.
    await setImmediate();
    send({ type: "turn", turn });
    return turn;
  }
  return autoplay(game, chooseTurn, newTimeline(game.rules, state), turns);
}

async function handleRequest(request: BotRequest): Promise<void> {
  if (request.type === "allow") {
    allowance.turns += request.turns;
    return allowance.wake();
  }
  try {
    await (request.type === "load" ? load(request) : play(request));
    send({ type: "done" });
  } catch (error) {
    if (error instanceof BotError) send({ type: "fault", fault: error.fault });
    else send({ type: "failed", message: messageOf(error) });
  }
}

/** An error from a bot's timer, or from a promise that it didn't wait for. */
function sendStray(event: Event, error: unknown): void {
  event.preventDefault();
  send({ type: "fault", fault: { who: botFile, did: "threw", detail: describeError(error) } });
}

const printed = new Writable({
  write(chunk, _encoding, done) {
    send({ type: "printed", text: String(chunk) });
    done();
  },
});
globalThis.console = new Console(printed, printed);
for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: printed });
// Either would end this thread without a word, and leave the command waiting.
Deno.exit = process.exit = () => {
  throw new Error("a bot can't exit");
};
addEventListener("error", (event) => sendStray(event, event.error));
addEventListener("unhandledrejection", (event) => sendStray(event, event.reason));
self.onmessage = ({ data }) => handleRequest(data);
