/** Battle City's debug mode: when it is on, and its log. */
import type { BattleCityEvent } from "../../games/battle_city/mod.ts";
import type { Flags, Shell } from "../shell.ts";

const LOG_LINES = 40;

/** `--debug` is for every game. Delete five times is for this one alone. */
export function isDebugging(flags: Flags): boolean {
  return Boolean(flags.debug || flags.debugOn);
}

export function usesDebugStages(flags: Flags): boolean {
  return isDebugging(flags) && flags.debugOn !== "regular stages";
}

export interface DebugLog {
  /** The latest lines, for the pane. The port gets them all. */
  lines: string[];
  write(line: string): void;
  event(tick: number, event: BattleCityEvent): void;
}

export function createLog({ ports }: Shell): DebugLog {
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
