/** Starts the machine's own Chromium. */
import { type Browser, chromium } from "playwright-core";
import { CHROMIUM } from "./programs.ts";

export const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launch(flags: string[] = [], executablePath = CHROMIUM): Promise<Browser> {
  if (!executablePath) {
    throw new Error("No Chromium was found: install it, or set CHROMIUM to its path.");
  }
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}
