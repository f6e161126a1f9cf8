/** Invaders' field in pixel art, inside the same three borders as the terminal's. */
import { useMemo } from "preact/hooks";
import { EXPLOSION, SPARK } from "../../../assets/blasts.ts";
import { ALIENS, SAUCER, SHIP } from "../../../assets/invaders.ts";
import { BORDERS, BUNKER, LASER, SHOTS } from "../../../assets/invaders_field.ts";
import type { Sprite } from "../../../assets/palette.ts";
import type { InvadersScene } from "../../../src/app/invaders/viewer.ts";
import { frameAt } from "../../../src/app/picture.ts";
import type { Point, Size } from "../../../src/core/grid.ts";
import { roll } from "../../../src/core/random.ts";
import { PixelCanvas, Points } from "./pixel_canvas.tsx";
import { FIELD_COLOUR, imageOf } from "./sprites.ts";
import type { FieldProps } from "./table.ts";

/** A field cell in art pixels, so that three by two of them hold a 16×16 sprite. */
const CELL = { width: 6, height: 8 };
const CELLS_TO_A_STAR = 30;

/** The middle of a cell, in art pixels. The border takes the outermost cells. */
function middleOf({ x, y }: Point): Point {
  return { x: (x + 1.5) * CELL.width, y: (y + 1.5) * CELL.height };
}

/** Centres a sprite on a cell, or `across` and `down` cells from it. */
function stamp(context: CanvasRenderingContext2D, sprite: Sprite, at: Point, across = 0, down = 0) {
  const { x, y } = middleOf({ x: at.x + across, y: at.y + down });
  context.drawImage(
    imageOf(sprite),
    Math.round(x - sprite[0].length / 2),
    Math.round(y - sprite.length / 2),
  );
}

function backdrop({ width, height }: Size, border: Sprite): HTMLCanvasElement {
  const size = { width: (width + 2) * CELL.width, height: (height + 2) * CELL.height };
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d")!;
  context.fillStyle = FIELD_COLOUR;
  context.fillRect(0, 0, size.width, size.height);
  const dice = { random: 1 };
  for (let star = 0; star < width * height / CELLS_TO_A_STAR; star++) {
    context.fillStyle = star % 4 ? "#30304a" : "#585878";
    context.fillRect(roll(dice, size.width), roll(dice, size.height), 1, 1);
  }
  for (let x = -1; x <= width; x++) for (const y of [-1, height]) stamp(context, border, { x, y });
  for (let y = 0; y < height; y++) for (const x of [-1, width]) stamp(context, border, { x, y });
  return context.canvas;
}

function draw(
  context: CanvasRenderingContext2D,
  scene: InvadersScene,
  back: HTMLCanvasElement,
): void {
  context.drawImage(back, 0, 0);
  for (const cell of scene.bunkers) stamp(context, BUNKER[cell.strength - 1], cell);
  for (const alien of scene.aliens) stamp(context, ALIENS[alien.shape][scene.pose], alien, 1, 0.5);
  if (scene.saucer) stamp(context, SAUCER, scene.saucer.at, 2, 0.5);
  if (scene.laser) stamp(context, LASER, scene.laser.at);
  stamp(context, SHIP, scene.ship.at, 1, 0.5);
  for (const shot of scene.shots) stamp(context, SHOTS[shot.kind], shot.at);
  for (const it of scene.blasts) {
    if (it.kind !== "points") {
      stamp(context, frameAt(it.kind === "spark" ? SPARK : EXPLOSION, it.age), it);
    }
  }
}

export function Field({ scene }: FieldProps<InvadersScene>) {
  const { field, border, banner } = scene;
  const back = useMemo(() => backdrop(field, BORDERS[border]), [field.width, field.height, border]);
  return (
    <PixelCanvas
      width={back.width}
      height={back.height}
      label="The sky"
      draw={(it) => draw(it, scene, back)}
    >
      {banner && (
        <div class={`banner ${border}`} style={{ "--x": banner.across, "--y": banner.down }}>
          {banner.lines.map((line) => <p key={line}>{line}</p>)}
        </div>
      )}
      {scene.blasts.map((it) =>
        it.text && <Points key={it.x} {...middleOf(it)} age={it.age} text={it.text} />
      )}
    </PixelCanvas>
  );
}
