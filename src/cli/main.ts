/** Runs a command line, and turns whatever goes wrong into one line and an exit status. */
import config from "../../deno.json" with { type: "json" };
import { messageOf, plain } from "../core/problem.ts";
import { type Call, isOn, parseCall, UsageError } from "./call.ts";
import type { CommandName } from "./commands.ts";

/** Gives the exit status, or nothing for 0. */
export type Runner = (call: Call) => Promise<number | void> | number | void;

/** Each command's code is loaded only when it is called. */
export type Runners = Record<CommandName, (call: Call) => Promise<Runner>>;

export async function main(args: string[], runners: Runners): Promise<number> {
  try {
    const call = parseCall(args);
    if (isOn(call, "version")) console.log(`tricade ${config.version}`);
    else if (isOn(call, "help")) console.log((await import("./help.ts")).helpText(call.command));
    else return await (await runners[call.command ?? "tui"](call))(call) ?? 0;
    return 0;
  } catch (error) {
    complain(messageOf(error));
    return error instanceof UsageError ? 2 : 1;
  }
}

export function complain(message: string): void {
  console.error("%s", plain(`tricade: ${message}`));
}
