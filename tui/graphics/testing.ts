/** An app on a screen with pictures, and the same pictures painted plainly to compare with. */
import { BACKGROUND, rgbOf } from "../../assets/palette.ts";
import { pictureOf, rotateSprite } from "../../src/app/picture.ts";
import { BARE, packRgb } from "../../testing/picture_terminal.ts";
import { pictureNumberOf } from "../output/canvas.ts";
import { createScreen } from "../screen.ts";
import { scenesOf } from "../views/frame.ts";
import { loadView, missingViews } from "../views/scenes.ts";
import { shadeOf } from "../views/theme.ts";
import { createPictures } from "./mod.ts";

export function screenWith(mode, window) {
  const screen = createScreen({ colours: 256, ascii: false }, () => window);
  screen.usePictures(createPictures(mode));
  return {
    ...screen,
    async show(view, now = 0) {
      const scenes = scenesOf(view);
      await Promise.all([...missingViews(scenes).map(loadView), ...screen.pictures().load(scenes)]);
      return screen.show(view, now, { isMoving: true, isSlow: false });
    },
  };
}

function colourIn(shape, x, y, width, height, rows) {
  if (!rows) return shape.faint && (x % 2 || y % 2) ? null : shape.colour;
  const row = rows[Math.floor((y + 0.5) * rows.length / height)];
  return row[Math.floor((x + 0.5) * row.length / width)];
}

/** Every shape of every picture in the latest frame, in order, pixel by pixel. */
export function paintPlainly(screen) {
  const canvas = screen.canvas();
  const { cell, protocol } = screen.pictures().mode;
  const stride = canvas.width * cell.width;
  const pixels = new Int32Array(stride * canvas.height * cell.height).fill(BARE);
  // Sixel gives each level in hundredths.
  const level = (it) => protocol === "sixel" ? Math.round(it / 2.55) * 2.55 + 0.5 : it;
  const rgb = Array.from({ length: 256 }, (_, it) => packRgb(rgbOf(Math.max(16, it)).map(level)));
  const ownerAt = (x, y) =>
    pictureNumberOf(canvas.styles[(y / cell.height | 0) * canvas.width + (x / cell.width | 0)]);

  // Where kitty has no picture, the cell's own paper shows.
  if (protocol === "sixel") {
    for (let y = 0; y < canvas.height * cell.height; y++) {
      for (let x = 0; x < stride; x += cell.width) {
        const start = y * stride + x;
        if (ownerAt(x, y)) pixels.fill(rgb[BACKGROUND], start, start + cell.width);
      }
    }
  }
  screen.pictures().placed().forEach(({ drawing, origin, scale, faded }, index) => {
    for (const shape of [...drawing.back, ...drawing.front]) {
      const rows = shape.picture ??
        (shape.sprite && pictureOf(rotateSprite(shape.sprite, shape.facing ?? "up")));
      const [width, height] = [shape.width, shape.height].map((it) => Math.ceil(it * scale));
      const left = Math.floor(shape.x * scale) + Math.round((drawing.shake ?? 0) * scale);
      const top = Math.floor(shape.y * scale);
      for (let y = Math.max(0, top); y < Math.min(top + height, drawing.height * scale); y++) {
        for (let x = Math.max(0, left); x < Math.min(left + width, drawing.width * scale); x++) {
          const colour = colourIn(shape, x - left, y - top, width, height, rows);
          if (colour === null || ownerAt(origin.x + x, origin.y + y) !== index + 1) continue;
          pixels[(origin.y + y) * stride + origin.x + x] = rgb[faded ? shadeOf(colour) : colour];
        }
      }
    }
  });
  return pixels;
}
