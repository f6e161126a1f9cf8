/** Tricade in a real terminal, with what the window should show worked out from its output. */
import assert from "node:assert/strict";
import { TRICADE } from "./command.ts";
import { createEmulator, feed, linesOf } from "./emulator.ts";
import type { Folder } from "./folder.ts";
import { BARE, createPictureTerminal } from "./picture_terminal.ts";
import type { Display, TerminalName } from "./real_terminal.ts";
import { crop, findGrid, wrongCells } from "./screenshot_check.ts";
import { eventually, until } from "./wait.ts";

/** By kitty's protocol only the sprites are pictures, so they may cover this little of a window. */
const LEAST_SHARE = 0.005;

const TAPPED = TRICADE.toSpliced(-1, 0, "--preload", `${import.meta.dirname}/output_tap.ts`);

/**
 * It opens on the home screen, because a game would pause as the window is given the focus. Each of
 * `lines` is Tricade's arguments for a later run, which Enter starts.
 */
export async function watchWindow(
  display: Display,
  name: TerminalName,
  folder: Folder,
  lines: string[],
) {
  const commands = ["tui", ...lines].map((
    line,
  ) => [...TAPPED, ...line.split(" "), "--seed", "1", "--mute"]);
  await display.open(name, folder, ...commands);
  await until(() => folder.read("size"), () => `${name} to start`);
  const { columns, rows } = folder.json("size");
  const { grid, cell } = await eventually(() => {
    const grid = findGrid(display.look());
    const cell = { width: grid.width / columns, height: grid.height / rows };
    assert.ok(Object.values(cell).every(Number.isInteger), `a grid at ${JSON.stringify(grid)}`);
    return { grid, cell };
  });
  await display.focus();

  const text = createEmulator(columns, rows);
  const pictures = createPictureTerminal({ width: columns, height: rows }, cell);
  let taken = 0;

  async function catchUp() {
    const output = folder.read("output").replace(/\uFFFD$/, "").slice(taken);
    taken += output.length;
    pictures.write(output);
    await feed(text, output);
  }

  /** Holds the frames back until the window's wrong cells satisfy `check`. */
  async function compare(check: (wrong: string[]) => void) {
    folder.write("hold", "");
    await eventually(async () => {
      await catchUp();
      check(wrongCells(crop(display.look(), grid), pictures.pixels(), text, cell));
    });
    Deno.removeSync(folder.at("hold"));
  }

  return {
    press: (keys: string) => display.act(`key --delay 150 ${keys}`),
    /** Waits until the output has this text, and has either pixel art or no picture at all. */
    see: (pattern: RegExp, drawing: "pixel art" | "characters") =>
      eventually(async () => {
        await catchUp();
        assert.match(linesOf(text).join("\n"), pattern);
        const covered = pictures.pixels().reduce((sum, it) => sum + Number(it !== BARE), 0);
        const share = covered / grid.width / grid.height;
        assert.ok(drawing === "pixel art" ? share > LEAST_SHARE : share === 0, `no ${drawing}`);
      }),
    looksRight: () =>
      compare((wrong) => assert.equal(wrong.join(" "), "", "these cells are wrong")),
    looksWrong: () => compare((wrong) => assert.ok(wrong.length > columns, "it looks right")),
    /** Waits until Tricade has left, and the window has nothing in it but a cursor. */
    isEmpty: () =>
      eventually(async () => {
        await catchUp();
        assert.equal(text.buffer.active.type, "normal");
        const seen = crop(display.look(), grid);
        assert.ok(seen.filter((it) => it !== seen.at(-1)).length <= 2 * cell.width * cell.height);
      }),
  };
}
