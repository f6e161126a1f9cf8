// deno-lint-ignore-file no-control-regex
/** Decodes kitty's graphics and sixel into pixels, as their specifications say. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import type { Size } from "../src/core/grid.ts";
import type { Emulator } from "./emulator.ts";

export const CELL = { width: 10, height: 20 };
/** A pixel that no picture covers. Any other is 0xRRGGBB. */
export const BARE = -1;

const TOKEN =
  /\x1b_G([^\x1b]*)\x1b\\|\x1bP([^\x1b]*)\x1b\\|\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[=>]|([^\x1b])/y;

export const packRgb = ([red, green, blue]: ArrayLike<number> & Iterable<number>) =>
  red << 16 | green << 8 | blue;

export function createPictureTerminal(window: Size, cell = CELL) {
  const width = window.width * cell.width;
  const height = window.height * cell.height;
  const sixels = new Int32Array(width * height).fill(BARE);
  const images = new Map();
  const placements = new Map();
  const cursor = { x: 0, y: 0 };
  let arriving: { i: number; s: number; v: number; data: string } | undefined;
  let unread = "";

  function takeKitty(body: string) {
    const [head, data = ""] = body.split(";");
    const keys = Object.fromEntries(
      head.split(",").map((it) => it.split("=")).map(([k, v]) => [k, isNaN(+v) ? v : +v]),
    );
    if (keys.a === "q") return;
    assert.equal(keys.q, 2, "a command that the terminal would answer");
    assert.ok(data.length <= 4096);
    if (keys.a === "t") arriving = { i: +keys.i, s: +keys.s, v: +keys.v, data: "" };
    if (arriving) {
      arriving.data += data;
      if (keys.m) return;
      assert.ok(!images.has(arriving.i), "new data under an id that is in use");
      const rgba = inflateSync(Buffer.from(arriving.data, "base64"));
      assert.equal(rgba.length, 4 * arriving.s * arriving.v);
      images.set(arriving.i, { width: arriving.s, height: arriving.v, rgba });
      arriving = undefined;
    } else if (keys.a === "p") {
      const [X, Y] = [Number(keys.X ?? 0), Number(keys.Y ?? 0)];
      assert.ok(images.has(keys.i) && X < cell.width && Y < cell.height && keys.C === 1);
      const at = { left: cursor.x * cell.width + X, top: cursor.y * cell.height + Y };
      placements.set(`${keys.i} ${keys.p}`, { z: 0, x: 0, y: 0, ...keys, ...at });
    } else if (keys.d === "i") placements.delete(`${keys.i} ${keys.p}`);
    else {
      assert.equal(keys.d, "I");
      images.delete(keys.i);
      for (const [key, it] of placements) if (it.i === keys.i) placements.delete(key);
    }
  }

  function takeSixel(body: string) {
    const [head, , rows] = body.match(/^9;1q"1;1;(\d+);(\d+)/)!;
    assert.ok(cursor.y * cell.height + +rows <= height - cell.height, "an image in the last row");
    const registers = [];
    let [x, y, colour] = [0, 0, BARE];
    const parts = body.slice(head.length).matchAll(
      /#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?([?-~])|(.)/g,
    );
    for (const [, register, levels, count = 1, sixel, control] of parts) {
      if (levels) registers[+register] = packRgb(levels.split(";").map((it) => +it * 2.55 + 0.5));
      if (register) colour = registers[+register];
      if (control) {
        assert.match(control, /[$-]/);
        x = 0;
        if (control === "-") y += 6;
      }
      if (!sixel) continue;
      for (let bit = 0; bit < 6; bit++) {
        const start = (cursor.y * cell.height + y + bit) * width + cursor.x * cell.width + x;
        if (sixel.charCodeAt(0) - 63 >> bit & 1) sixels.fill(colour, start, start + +count);
      }
      x += +count;
    }
  }

  /** Text wipes the sixel pixels of its cell, and leaves kitty's pictures over it. */
  function takeCharacter() {
    for (let y = cursor.y * cell.height; y < (cursor.y + 1) * cell.height; y++) {
      const start = y * width + cursor.x * cell.width;
      sixels.fill(BARE, start, start + cell.width);
    }
    cursor.x = Math.min(cursor.x + 1, window.width - 1);
  }

  function takeControl(list: string, final: string) {
    const [first, second] = list.split(";").map((it) => +it || 1);
    if (final === "H") Object.assign(cursor, { x: (second ?? 1) - 1, y: first - 1 });
    if (final === "C") cursor.x += first;
    if (final === "J") sixels.fill(BARE, cursor.y * cell.height * width);
  }

  return {
    width,
    height,
    /** How many of kitty's images it holds. */
    imageCount: () => images.size,
    write(output: string) {
      const text = unread + output;
      let at = TOKEN.lastIndex = 0;
      for (let found; (found = TOKEN.exec(text)); at = TOKEN.lastIndex) {
        const [, kitty, sixel, list, final, character] = found;
        if (kitty) takeKitty(kitty);
        if (sixel) takeSixel(sixel);
        if (final) takeControl(list, final);
        if (character) takeCharacter();
      }
      unread = text.slice(at);
    },
    /** What the pictures show, in reading order. */
    pixels(): Int32Array {
      const pixels = sixels.slice();
      for (const it of [...placements.values()].sort((a, b) => a.z - b.z || a.i - b.i)) {
        const { rgba, ...size } = images.get(it.i);
        for (let y = 0; y < (it.h ?? size.height); y++) {
          for (let x = 0; x < (it.w ?? size.width); x++) {
            const i = 4 * ((it.y + y) * size.width + it.x + x);
            if (rgba[i + 3] === 0) continue;
            pixels[(it.top + y) * width + it.left + x] = rgba[i] << 16 | rgba[i + 1] << 8 |
              rgba[i + 2];
          }
        }
      }
      return pixels;
    },
  };
}

const USUAL_NAMES: Record<string, string> = { kitty: "kitty(0.26.5)", sixel: "XTerm(379)" };

/** A pty test's `prepare`: the emulator answers as a terminal that claims these protocols would. */
export function claiming(protocols: string, { cell = CELL, name = USUAL_NAMES[protocols] } = {}) {
  return (emulator: Emulator) => {
    emulator.parser.registerCsiHandler({ final: "c" }, () => {
      const answers = [
        protocols.includes("kitty") && "\x1b_Gi=1;OK\x1b\\",
        name && `\x1bP>|${name}\x1b\\`,
        `\x1b[6;${cell.height};${cell.width}t`,
        protocols.includes("sixel") ? "\x1b[?62;4c" : "\x1b[?62c",
      ];
      emulator.input(answers.filter(Boolean).join(""));
      return true;
    });
  };
}
