/** The editor's map: Battle City's field, with the editor's marks on it. */
import { PALETTE, type Sprite } from "../../../assets/palette.ts";
import { CELL, dot, drawListOf as fieldListOf } from "../battle_city/draw_list.ts";
import { type Area, type BattleCityScene, LOOKS, type LossMark } from "../battle_city/scene.ts";
import { type Box, type DrawList, type Stamp, stampAround } from "../draw_list.ts";

const SELECTION = 81;
const ONE_CELL = { width: 1, height: 1 };

const LOSS_SPRITES: Record<LossMark["kind"], Sprite> = {
  tank: [
    "KK....KK",
    "KRK..KRK",
    ".KRKKRK.",
    "..KRRK..",
    "..KRRK..",
    ".KRKKRK.",
    "KRK..KRK",
    "KK....KK",
  ],
  base: [
    "..KKKK..",
    ".KWWWWK.",
    "KWKKKKWK",
    "KWK..KWK",
    "KWK..KWK",
    "KWKKKKWK",
    ".KWWWWK.",
    "..KKKK..",
  ],
};

/** A mark fills its cell if the same thing happened there more than once. */
function lossStamp({ x, y, kind, count }: LossMark): Stamp {
  const size = count > 1 ? CELL : CELL / 2;
  return stampAround({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }, LOSS_SPRITES[kind], size, size);
}

function boxOver({ x, y, width, height }: Area, colour: number): Box {
  return { colour, x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL };
}

/** The four sides of some cells, drawn just inside them. */
function outline(cells: Area, colour: number, thickness: number): Box[] {
  const box = boxOver(cells, colour);
  return [
    { ...box, height: thickness },
    { ...box, width: thickness },
    { ...box, y: box.y + box.height - thickness, height: thickness },
    { ...box, x: box.x + box.width - thickness, width: thickness },
  ];
}

export function drawListOf(scene: BattleCityScene): DrawList {
  const list = fieldListOf(scene);
  const { front } = list;
  const { trace, faults, losses = [], selection, cursor } = scene.drafting!;
  scene.map.forEach((row, y) =>
    row.forEach((cell, x) => LOOKS[cell] === "empty" && front.push(dot({ x, y }, 2, PALETTE.k)))
  );
  for (const it of losses) front.push(dot(it, CELL, PALETTE.r, true), lossStamp(it));
  for (const at of trace) front.push(dot(at, 4, PALETTE.y));
  if (selection) {
    front.push({ ...boxOver(selection, SELECTION), faint: true });
    front.push(...outline(selection, SELECTION, 2));
  }
  for (const at of faults) front.push(...outline({ ...at, ...ONE_CELL }, PALETTE.R, 1));
  if (cursor) front.push(...outline({ ...cursor, ...ONE_CELL }, PALETTE.W, 1));
  return list;
}
