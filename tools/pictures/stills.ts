/** Takes the still pictures from the real site, a real pty, and real kitty and xterm. */
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { rgbOf } from "../../assets/palette.ts";
import { battleCity } from "../../mod.ts";
import { loadStage } from "../../src/games/battle_city/testing.ts";
import { DEVICES, type Setting } from "../../web/e2e/site.ts";
import { TRICADE, tricade } from "../../testing/command.ts";
import type { Emulator } from "../../testing/emulator.ts";
import { type Folder, tempFolder } from "../../testing/folder.ts";
import { play } from "../../testing/pty.ts";
import { type Screenshot, startDisplay, type TerminalName } from "../../testing/real_terminal.ts";
import { until } from "../../testing/wait.ts";

const PAPER = 0x121212;
const SETTLE_MS = 3000;
/** How long to wait between pressing a key and taking the screenshot. */
const SHOT_MS = 500;
const CELL = { width: 9, height: 18 };

/** A stage in which the player has stood still for a while, so that the enemies are about. */
function besieged(level: number, ticks: number): string {
  const stage = loadStage(new URL(`../../levels/level${level}.json`, import.meta.url));
  const state = battleCity.newGame(stage, { seed: 2 });
  while (state.tick < ticks) battleCity.step(state, []);
  return battleCity.save(state);
}

async function sitePicture({ open }: Setting, folder: Folder, save: string, device: object) {
  const player = await open("", { ...device, reducedMotion: "reduce" });
  await player.drop("save.json", folder.read(save));
  await player.page.locator(".play :is(.pixels, .board)").waitFor();
  await player.press("Space");
  await player.settle();
  return `data:image/png;base64,${(await player.page.screenshot()).toString("base64")}`;
}

/** The emulator's cells, each in a box of its own so that no font can put them out of line. */
function terminalHtml({ cols, rows, buffer }: Emulator): string {
  const cells = Array.from({ length: cols * rows }, (_, index) => {
    const cell = buffer.active.getLine(Math.floor(index / cols))!.getCell(index % cols)!;
    const [ink, paper] = [cell.getFgColor(), cell.getBgColor()].map((it) => `rgb(${rgbOf(it)})`);
    const style = `color:${ink};background:${paper};font-weight:${cell.isBold() ? 700 : 400}`;
    return `<span style="${style}">&#${cell.getCode() || 32};</span>`;
  });
  const grid = `repeat(${rows},${CELL.height}px)/repeat(${cols},${CELL.width}px)`;
  const font = `15px/${CELL.height}px 'DejaVu Sans Mono',monospace`;
  return `<div style="display:grid;grid-template:${grid};font:${font}">${cells.join("")}</div>`;
}

async function terminalPicture(folder: Folder, save: string): Promise<string> {
  await using terminal = play(folder, `tui --load ${save}`);
  await terminal.see("Pause");
  await terminal.press(" ");
  await terminal.lose("to go on");
  return terminalHtml(terminal.emulator);
}

function bitmapUrl({ width, height, pixels }: Screenshot): string {
  // After `BM`: the file's size, where its pixels start, and their layout, top row first.
  const header = Int32Array.of(54 + pixels.byteLength, 0, 54, 40, width, -height, 32 << 16 | 1);
  const parts = [Buffer.from("BM"), Buffer.from(header.buffer), Buffer.alloc(24)];
  const file = Buffer.concat([...parts, Buffer.from(pixels.buffer)]);
  return `data:image/bmp;base64,${file.toString("base64")}`;
}

async function pixelArtPicture(name: TerminalName, folder: Folder, save: string) {
  await using display = await startDisplay("800x480");
  await display.open(name, folder, [...TRICADE, "tui", "--load", save, "--mute"]);
  await until(() => display.look().pixels.includes(PAPER));
  await sleep(SETTLE_MS);
  await display.focus();
  await display.act("key space");
  await sleep(SHOT_MS);
  return `<img src="${bitmapUrl(display.look())}">`;
}

export async function takeStills(browser: Browser, setting: Setting, out: string): Promise<void> {
  using folder = tempFolder();
  folder.write("tanks", besieged(30, 340));
  folder.write("mirrors", besieged(31, 340));
  await tricade(folder.path, "autoplay invaders --mode arcade --ticks 300 --save fleet");
  await tricade(folder.path, "autoplay castle --ticks 4 --save board");

  const shot = async (save: string, device: object) =>
    `<img height="720" src="${await sitePicture(setting, folder, save, device)}">`;
  const sheets = {
    pixel_art: [
      await pixelArtPicture("kitty", folder, "tanks"),
      await pixelArtPicture("xterm", folder, "board"),
    ],
    site: [await shot("tanks", DEVICES.desktop), await shot("board", DEVICES.phone)],
    terminal: [await terminalPicture(folder, "mirrors"), await terminalPicture(folder, "fleet")],
  };
  const page = await browser.newPage();
  for (const [name, parts] of Object.entries(sheets)) {
    await page.setContent(
      `<main style="display:flex;gap:12px;width:max-content">${parts.join("")}</main>`,
    );
    await page.locator("main").screenshot({ path: `${out}/${name}.png`, omitBackground: true });
  }
}
