/** Where the machine's own browsers are, if it has them. */
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** The first of some programs that is on `PATH`, or the one that an environment variable names. */
function find(variable: string, ...names: string[]): string | undefined {
  const chosen = Deno.env.get(variable);
  return (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => (chosen ? [chosen] : names).map((name) => resolve(folder, name)))
    .find((path) => existsSync(path));
}

export const CHROMIUM = find(
  "CHROMIUM",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
);
/** Chromium without its own windows and toolbars. A test costs half as much in it. */
export const HEADLESS_SHELL = find("HEADLESS_SHELL", "chromium-headless-shell");
export const FIREFOX = find("FIREFOX", "firefox-esr", "firefox", "firefox.exe");
export const WEBKIT_DRIVER = find("WEBKIT_DRIVER", "WebKitWebDriver");
export const XVFB = find("XVFB", "Xvfb");
export const KITTY = find("KITTY", "kitty");
export const XTERM = find("XTERM", "xterm");
export const KONSOLE = find("KONSOLE", "konsole");
export const MLTERM = find("MLTERM", "mlterm");
export const FOOT = find("FOOT", "foot");
export const WESTON = find("WESTON", "weston");
export const ZELLIJ = find("ZELLIJ", "zellij");
export const XDOTOOL = find("XDOTOOL", "xdotool");
