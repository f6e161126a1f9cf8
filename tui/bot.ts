/** `tui --bot`: a bot plays in its own process, and the terminal shows it. */
import process from "node:process";
import type { Opener } from "../src/app/app.ts";
import { botScreen } from "../src/app/play/bot_screen.ts";
import { menusOf } from "../src/app/routes/stacks.ts";
import { readLineup } from "../src/cli/bots/lineup.ts";
import { startLiveGame } from "../src/cli/bots/live.ts";
import { type Call, UsageError } from "../src/cli/call.ts";
import type { GameCall } from "../src/cli/game_flags.ts";
import { complain } from "../src/cli/main.ts";

/** On the terminal itself, the text would spoil the screen. */
function printIfRedirected(text: string): void {
  if (!Deno.stderr.isTerminal()) process.stderr.write(text);
}

/** Tells of a fault again once the terminal is given back, where it can be read and copied. */
function complainAtExit(message: string): void {
  addEventListener("unload", () => {
    Deno.exitCode ||= 1;
    complain(message);
  });
}

/** Throws if the flags are wrong. Undefined without `--bot`. */
export function botOpener(call: Call, gameCall: GameCall): Opener | undefined {
  const lineup = readLineup(call, gameCall.game);
  if (!lineup) return undefined;
  if (!gameCall.game && !gameCall.load) {
    throw new UsageError(`--bot needs a game, as in: tui invaders --bot ${lineup.bot}`);
  }
  return async (shell) => {
    const { game, bots } = await startLiveGame(shell, gameCall, {
      lineup,
      recordedAs: call.flags.record,
      onPrint: printIfRedirected,
      onFault: complainAtExit,
    });
    return [...menusOf(shell, game), botScreen(shell, game, bots)];
  };
}
