/**
 * A terminal made of xterm.js and its image add-on, as VS Code's is with images on. Its arguments
 * are the path of Chromium, and the program to run.
 */
import { fileURLToPath } from "node:url";
import { spawn } from "@lydell/node-pty";
import { chromium } from "playwright-core";
import { FLAGS } from "../web/e2e/chromium.ts";

const SIZE = { cols: 80, rows: 24 };

const [executablePath, program] = Deno.args;
const fileOf = (name: string) => ({ path: fileURLToPath(import.meta.resolve(`@xterm/${name}`)) });

const args = [...FLAGS, "--window-position=0,0", "--window-size=1000,700"];
const browser = await chromium.launch({ executablePath, args, headless: false });
browser.on("disconnected", () => Deno.exit());
const page = await browser.newPage({ viewport: null });
await page.addStyleTag(fileOf("xterm/css/xterm.css"));
await page.addScriptTag(fileOf("xterm/lib/xterm.js"));
await page.addScriptTag(fileOf("addon-image/lib/addon-image.js"));
await page.exposeFunction("send", (keys: string) => pty.write(keys));
const terminal = await page.evaluateHandle((size) => {
  const font = { fontFamily: "DejaVu Sans Mono", fontSize: 16.61 };
  const terminal = new Terminal({ ...size, ...font, allowProposedApi: true });
  terminal.loadAddon(new ImageAddon.ImageAddon());
  terminal.open(document.body);
  terminal.onData(send);
  terminal.focus();
  return terminal;
}, SIZE);

const pty = spawn(program, [], { ...SIZE, name: "xterm-256color" });
pty.onData((output) => terminal.evaluate((it, output) => it.write(output), output).catch(() => {}));
