/**
 * Invaders' field. A window too short for it draws two field rows to a text row, in characters;
 * with room and colours, the sprites are in blocks.
 */
import { ALIENS, SAUCER, SHIP } from "../../assets/invaders_small.ts";
import type { Sprite } from "../../assets/palette.ts";
import type { InvadersScene } from "../../src/app/invaders/viewer.ts";
import { frameAt } from "../../src/app/picture.ts";
import type { PlayView } from "../../src/app/view.ts";
import type { Point } from "../../src/core/grid.ts";
import {
  type Canvas,
  centred,
  fill,
  outline,
  put,
  type Rect,
  style,
  widthOf,
  write,
  writeCentred,
} from "../output/canvas.ts";
import { buttonsOf, drawButtons, flow } from "./buttons.ts";
import { scrollTo } from "./scroll.ts";
import type { FieldView } from "./table.ts";

const bold = (colour: number) => style(colour, undefined, true);

const BORDERS = { plain: ["*", 226], hit: ["X", 196], won: ["+", 46] } as const;
const ALIEN_COLOURS = [213, 51, 120];
const COLOURS = {
  ship: 39,
  laser: 231,
  shot: 203,
  bunker: 34,
  saucer: 209,
  blast: 220,
  status: 87,
};
const SHOT_GLYPHS = { plain: "!", zigzag: "$", aimed: "V" };

/** Rows of characters for each thing: aliens by shape and pose. */
interface Art {
  aliens: string[][][];
  ship: string[];
  saucer: string[];
  blast: string[][];
}

const BLAST = [["\\|/", "/|\\"], ["* *", "* *"], [". .", " . "]];

const SQUEEZED: Art = {
  aliens: [[["(o)"], ["(O)"]], [["\\v/"], ["/v\\"]], [["]W["], ["}W{"]]],
  ship: ["▟█▙"],
  saucer: ["<=O=>"],
  blast: [["\\*/"], ["* *"], [". ."]],
};

const LETTERED: Art = {
  aliens: [
    [["(o)", "/ \\"], ["(o)", "\\ /"]],
    [["\\o/", " v "], ["_o_", "/v\\"]],
    [["[W]", "] ["], ["[W]", "[ ]"]],
  ],
  ship: [" ^ ", "/#\\"],
  saucer: [" _O_ ", "<===>"],
  blast: BLAST,
};

/** Four pixels to a character, in the order top left, top right, bottom left, bottom right. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

function inBlocks(sprite: Sprite): string[] {
  const bit = (x: number, y: number) => Number(sprite[y][x] === "#");
  const block = (x: number, y: number) =>
    QUADRANTS[bit(x, y) | bit(x + 1, y) << 1 | bit(x, y + 1) << 2 | bit(x + 1, y + 1) << 3];
  return [0, 2].map((y) =>
    Array.from({ length: sprite[0].length / 2 }, (_, x) => block(2 * x, y)).join("")
  );
}

const BLOCKS: Art = {
  aliens: ALIENS.map((poses) => poses.map(inBlocks)),
  ship: inBlocks(SHIP),
  saucer: inBlocks(SAUCER),
  blast: BLAST,
};

/** The status line, the border's two rows, and the commands. */
const EXTRA_ROWS = 4;

function drawField(canvas: Canvas, scene: InvadersScene, area: Rect, art: Art): void {
  const squeeze = art === SQUEEZED ? 2 : 1;
  const inner = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  const left = scrollTo(scene.ship.x, inner.width, scene.field.width);
  const top = Math.ceil(scene.field.height / squeeze) - inner.height;
  const stamp = (at: Point, rows: string[], colour: number) =>
    rows.forEach((row, down) => {
      const y = Math.floor(at.y / squeeze) + down - top;
      for (let i = 0; i < row.length; i++) {
        const x = at.x + i - left;
        const inside = x >= 0 && y >= 0 && x < inner.width && y < inner.height;
        if (inside) put(canvas, inner.x + x, inner.y + y, row[i], bold(colour));
      }
    });

  const [glyph, colour] = BORDERS[scene.border];
  outline(canvas, area, bold(colour), glyph.repeat(6));
  for (const cell of scene.bunkers) stamp(cell, [cell.strength > 1 ? "█" : "▒"], COLOURS.bunker);
  for (const { x, y, kind, age, text } of scene.blasts) {
    if (kind === "spark") stamp({ x, y }, ["*"], COLOURS.blast);
    else {stamp(
        { x: x - 1, y: Math.floor(y) },
        text ? [text] : frameAt(art.blast, age),
        COLOURS.blast,
      );}
  }
  for (const it of scene.aliens) {
    stamp(it, art.aliens[it.shape][scene.pose], ALIEN_COLOURS[it.shape]);
  }
  if (scene.saucer) stamp(scene.saucer, art.saucer, COLOURS.saucer);
  if (scene.laser) stamp(scene.laser, ["|"], COLOURS.laser);
  stamp(scene.ship, art.ship, scene.border === "hit" ? colour : COLOURS.ship);
  for (const shot of scene.shots) stamp(shot, [SHOT_GLYPHS[shot.kind]], COLOURS.shot);
  if (scene.banner) drawBanner(canvas, scene.banner, inner, bold(colour));
}

function drawBanner(
  canvas: Canvas,
  banner: NonNullable<InvadersScene["banner"]>,
  inner: Rect,
  packed: number,
): void {
  const size = {
    width: Math.max(...banner.lines.map(widthOf)) + 6,
    height: banner.lines.length + 2,
  };
  const x = inner.x + Math.round(banner.across * (inner.width - size.width));
  const y = inner.y + Math.round(banner.down * (inner.height - size.height));
  const box = { x, y, ...size };
  fill(canvas, box, packed);
  outline(canvas, box, packed);
  banner.lines.forEach((line, i) =>
    writeCentred(canvas, box, y + 1 + i, line, i === 0 ? packed : bold(231))
  );
}

function drawStatus(canvas: Canvas, { stats }: PlayView, { x, y, width }: Rect): void {
  const [first, middle, ...last] = stats.map(([label, value]) => `${label}: ${value}`);
  const right = last.join("  ");
  write(canvas, x, y, first, bold(COLOURS.status));
  writeCentred(canvas, { x, width }, y, middle, bold(COLOURS.status));
  write(canvas, x + width - widthOf(right), y, right, bold(COLOURS.status));
}

export const view: FieldView<InvadersScene> = {
  measure: ({ field }) => ({ width: field.width + 2, height: Math.ceil(field.height / 2) + 2 }),
  draw: (canvas, scene, area) => drawField(canvas, scene, area, SQUEEZED),
  layOut(canvas, play, rich) {
    const { field } = play.scene;
    const art = canvas.height < field.height + EXTRA_ROWS ? SQUEEZED : rich ? BLOCKS : LETTERED;
    const rows = Math.min(
      canvas.height - EXTRA_ROWS,
      art === SQUEEZED ? Math.ceil(field.height / 2) : field.height,
    );
    const screen = { ...canvas, x: 0, y: 0 };
    const block = centred(screen, {
      width: Math.min(canvas.width, field.width + 2),
      height: rows + EXTRA_ROWS,
    });
    drawStatus(canvas, play, block);
    drawField(canvas, play.scene, { ...block, y: block.y + 1, height: rows + 2 }, art);

    const keys = play.scene.banner
      ? []
      : (play.keys ?? []).map(([hint, label]) => ({ hint, label }));
    const buttons = flow([...keys, ...buttonsOf(play)], canvas.width).slice(0, 1);
    drawButtons(canvas, buttons, { ...screen, y: block.y + block.height - 1 });
    if (play.message && !play.scene.banner) {
      writeCentred(
        canvas,
        block,
        block.y + Math.floor(0.6 * block.height),
        ` ${play.message} `,
        bold(231),
      );
    }
    const logTop = block.y + rows - 1 - (play.log?.length ?? 0);
    play.log?.forEach((line, i) =>
      write(canvas, block.x + 2, logTop + i, line, bold(250), block.width - 4)
    );
  },
};
