/** Finds and starts the machine's own Chromium. */
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const NO_CHROMIUM =
  "No Chromium found: install it (apt install chromium), or set CHROMIUM to its path.";

const chosen = Deno.env.get("CHROMIUM");
const onPath = (Deno.env.get("PATH") ?? "").split(delimiter)
  .flatMap((folder) => (chosen ? [chosen] : NAMES).map((name) => resolve(folder, name)));

export const CHROMIUM: string | undefined = onPath.find((path) => existsSync(path));

export function launch(...flags: string[]): Promise<Browser> {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: [...FLAGS, ...flags] });
}
