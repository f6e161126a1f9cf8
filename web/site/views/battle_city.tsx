/** Battle City's field, in 16×16 pixel art. */
import { useMemo } from "preact/hooks";
import { ARRIVAL, OVERLAYS, PICKUPS, TANKS, TERRAIN } from "../../../assets/battle_city.ts";
import { EXPLOSION, SPARK } from "../../../assets/blasts.ts";
import type { Sprite } from "../../../assets/palette.ts";
import {
  type BattleCityScene,
  type BulletView,
  type Look,
  LOOKS,
} from "../../../src/app/battle_city/scene.ts";
import { frameAt } from "../../../src/app/picture.ts";
import { type Direction, DX, DY, type Point } from "../../../src/core/grid.ts";
import { useSite } from "../site.ts";
import { PixelCanvas, Points } from "./pixel_canvas.tsx";
import { cellHandlers } from "./pointer.ts";
import { FIELD_COLOUR, imageOf } from "./sprites.ts";
import type { FieldProps } from "./table.ts";

type Context = CanvasRenderingContext2D;

const CELL = 16;
const DAMAGE = [undefined, OVERLAYS.damage1, OVERLAYS.damage2, OVERLAYS.damage3];
const GROUND: Partial<Record<Look, Sprite>> = TERRAIN;

/** The terrain changes seldom, so it is kept drawn, with the sprite that each cell has. */
interface Layers {
  under: Context;
  /** Forest, which covers tanks. */
  over: Context;
  drawn: (Sprite | undefined)[];
}

function newLayers(columns: number, rows: number): Layers {
  const size = { width: columns * CELL, height: rows * CELL };
  const layer = () => Object.assign(document.createElement("canvas"), size).getContext("2d")!;
  return { under: layer(), over: layer(), drawn: [] };
}

function stamp(context: Context, sprite: Sprite | undefined, { x, y }: Point, facing?: Direction) {
  if (sprite) {
    context.drawImage(imageOf(sprite, facing), Math.round(x * CELL), Math.round(y * CELL));
  }
}

function updateLayers(
  { under, over, drawn }: Layers,
  { map, ripple, drafting }: BattleCityScene,
): void {
  const sprites = LOOKS.map((look) =>
    look === "water" && ripple
      ? TERRAIN.ripple
      : look === "start" && drafting
      ? OVERLAYS.start
      : GROUND[look]
  );
  for (let y = 0, index = 0; y < map.length; y++) {
    for (let x = 0; x < map[y].length; x++, index++) {
      const sprite = sprites[map[y][x]];
      if (sprite === drawn[index]) continue;
      drawn[index] = sprite;
      for (const layer of [under, over]) layer.clearRect(x * CELL, y * CELL, CELL, CELL);
      stamp(sprite === TERRAIN.forest ? over : under, sprite, { x, y });
    }
  }
}

/** A square of `size` pixels about the middle of a cell. */
function dot(context: Context, { x, y }: Point, size: number, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(
    Math.round((x + 0.5) * CELL - size / 2),
    Math.round((y + 0.5) * CELL - size / 2),
    size,
    size,
  );
}

/** A player's bullet is too quick to follow without a tail. */
function drawBullet(context: Context, { at, heading, friendly }: BulletView): void {
  for (let back = friendly ? 4 : 1; back > 0; back--) {
    const tail = {
      x: at.x - DX[heading] * back * 3 / CELL,
      y: at.y - DY[heading] * back * 3 / CELL,
    };
    dot(context, tail, 2, friendly ? "#ffd700" : "#d70000");
  }
  dot(context, at, 4, friendly ? "#ffffff" : "#ff5f5f");
  dot(context, at, 2, "#ffffff");
}

function drawDrafting(context: Context, { drafting }: BattleCityScene): void {
  const box = ({ x, y }: Point, colour: string) => {
    context.strokeStyle = colour;
    context.strokeRect(x * CELL + 0.5, y * CELL + 0.5, CELL - 1, CELL - 1);
  };
  for (const at of drafting?.trace ?? []) dot(context, at, 4, "#ffd700");
  for (const at of drafting?.faults ?? []) box(at, "#ff5f5f");
  if (drafting?.cursor) box(drafting.cursor, "#ffffff");
}

function draw(context: Context, scene: BattleCityScene, layers: Layers): void {
  updateLayers(layers, scene);
  context.fillStyle = FIELD_COLOUR;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  if (scene.drafting?.cursor) {
    scene.map.forEach((row, y) => row.forEach((_, x) => dot(context, { x, y }, 2, "#262626")));
  }
  context.drawImage(layers.under.canvas, 0, 0);
  for (const { kind, at, facing, damage = 0, marked, aura } of scene.tanks) {
    stamp(context, TANKS[kind], at, facing);
    stamp(context, DAMAGE[damage], at);
    if (marked) stamp(context, OVERLAYS.marked, at);
    if (aura) stamp(context, OVERLAYS[aura], at);
  }
  context.drawImage(layers.over.canvas, 0, 0);
  for (const it of scene.arrivals) stamp(context, frameAt(ARRIVAL, it.age), it);
  for (const it of scene.pickups) stamp(context, PICKUPS[it.kind], it);
  for (const it of scene.bullets) drawBullet(context, it);
  for (const it of scene.blasts) {
    if (it.kind !== "points") {
      stamp(context, frameAt(it.kind === "spark" ? SPARK : EXPLOSION, it.age), it);
    }
  }
  drawDrafting(context, scene);
}

export function Field({ scene, figure }: FieldProps<BattleCityScene>) {
  const { send } = useSite();
  const [width, height] = [scene.map[0].length, scene.map.length];
  const layers = useMemo(() => newLayers(width, height), [width, height]);
  return (
    <PixelCanvas
      width={width * CELL}
      height={height * CELL}
      label="The battlefield"
      figure={figure}
      draw={(context) => draw(context, scene, layers)}
      handlers={scene.drafting?.cursor && cellHandlers({ width, height }, send)}
    >
      {scene.count && <span class="count" key={scene.count}>{scene.count}</span>}
      {scene.blasts.map(({ x, y, age, text }) =>
        text && <Points key={`${x} ${y}`} x={(x + 0.5) * CELL} y={y * CELL} age={age} text={text} />
      )}
    </PixelCanvas>
  );
}
