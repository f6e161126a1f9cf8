/** Invaders' field, with its border and its banner. */
import type { InvadersScene } from "../../../src/app/invaders/presenter.ts";
import { frameAt } from "../../../src/app/picture.ts";
import { isInside, type Point } from "../../../src/core/grid.ts";
import { type Canvas, fill, grown, outline, put, type Rect, style } from "../../output/canvas.ts";
import { widthOf, writeCentred } from "../../output/text.ts";
import { scrollTo } from "../scroll.ts";
import type { Art } from "./art.ts";

export const bold = (colour: number) => style(colour, undefined, true);

const BORDERS = { plain: ["*", 226], hit: ["X", 196], won: ["+", 46] } as const;
const ALIEN_COLOURS = [213, 51, 120];
export const COLOURS = {
  ship: 39,
  ghost: 219,
  laser: 231,
  shot: 203,
  bunker: 34,
  saucer: 209,
  blast: 220,
  status: 87,
  words: 231,
};
const SHOT_GLYPHS = { plain: "!", zigzag: "$", aimed: "V" };
const BANNER_PADDING = 3;

/** `area` includes the border. If it is too small, it shows the bottom, round the ship. */
export function drawField(canvas: Canvas, scene: InvadersScene, area: Rect, art: Art): void {
  const { squeeze } = art;
  const inner = grown(area, -1);
  const left = scrollTo(scene.ship.x, inner.width, scene.field.width);
  const top = Math.ceil(scene.field.height / squeeze) - inner.height;

  function stamp(at: Point, rows: string[], colour: number) {
    const packed = bold(colour);
    for (let down = 0; down < rows.length; down++) {
      const y = Math.floor(at.y / squeeze) + down - top;
      for (let across = 0; across < rows[down].length; across++) {
        const x = at.x + across - left;
        if (isInside(inner, x, y)) {
          put(canvas, inner.x + x, inner.y + y, rows[down][across], packed);
        }
      }
    }
  }

  const [glyph, colour] = BORDERS[scene.border];
  outline(canvas, area, bold(colour), glyph.repeat(6));
  for (const cell of scene.bunkers) stamp(cell, [cell.strength > 1 ? "█" : "▒"], COLOURS.bunker);
  for (const { x, y, kind, age, text } of scene.blasts) {
    const rows = kind === "spark" ? ["*"] : text ? [text] : frameAt(art.blast, age);
    stamp({ x: kind === "spark" ? x : x - 1, y: Math.floor(y) }, rows, COLOURS.blast);
  }
  for (const it of scene.aliens) {
    stamp(it, art.aliens[it.shape][scene.pose], ALIEN_COLOURS[it.shape]);
  }
  if (scene.saucer) stamp(scene.saucer, art.saucer, COLOURS.saucer);
  if (scene.laser) stamp(scene.laser, ["|"], COLOURS.laser);
  if (scene.ghost) {
    stamp(
      scene.ghost,
      art.ship.map((row) => row.replace(/\S/g, "░")),
      COLOURS.ghost,
    );
  }
  stamp(scene.ship, art.ship, scene.border === "hit" ? colour : COLOURS.ship);
  for (const shot of scene.shots) stamp(shot, [SHOT_GLYPHS[shot.kind]], COLOURS.shot);
  drawBanner(canvas, scene, inner);
}

export function drawBanner(canvas: Canvas, { banner, border }: InvadersScene, inner: Rect): void {
  if (!banner) return;
  const packed = bold(BORDERS[border][1]);
  const size = {
    width: Math.max(...banner.lines.map(widthOf)) + 2 * BANNER_PADDING,
    height: banner.lines.length + 2,
  };
  const x = inner.x + Math.round(banner.across * (inner.width - size.width));
  const y = inner.y + Math.round(banner.down * (inner.height - size.height));
  const box = { x, y, ...size };
  fill(canvas, box, packed);
  outline(canvas, box, packed);
  banner.lines.forEach((line, i) =>
    writeCentred(canvas, box, y + 1 + i, line, i === 0 ? packed : bold(COLOURS.words))
  );
}
