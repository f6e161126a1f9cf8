/** Battle City's debug mode: when it is on, and its log. */
import type { GameEvent } from "../../core/rules.ts";
import type { Ports } from "../ports.ts";
import type { Flags } from "../shell.ts";

const LOG_LINES = 40;

/**
 * `--debug` turns debug mode on for every game. Pressing Delete five times turns it on for Battle
 * City alone.
 */
export function isDebugging(flags: Flags): boolean {
  return Boolean(flags.debug || flags.debugOn);
}

export function usesDebugStages(flags: Flags): boolean {
  return isDebugging(flags) && flags.debugOn !== "regular stages";
}

export interface DebugLog {
  /** The latest lines, for the pane on the screen. The log port gets every line. */
  lines: string[];
  write(line: string): void;
  event(tick: number, event: GameEvent): void;
}

export function createLog(ports: Pick<Ports, "log">): DebugLog {
  const log: DebugLog = {
    lines: [],
    write(line) {
      log.lines = [...log.lines, line].slice(-LOG_LINES);
      ports.log(line);
    },
    event(tick, { type, ...facts }) {
      const words = Object.entries(facts).map(([key, value]) => ` ${key}=${value}`);
      log.write(`${tick} ${type}${words.join("")}`);
    },
  };
  return log;
}
