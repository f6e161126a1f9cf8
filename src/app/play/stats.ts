/** The figures that both action games show beside their fields. */
import type { Icon, Stat } from "../view.ts";

/** More lives than this are shown as one picture and their number. */
const MOST_LIVES_DRAWN = 4;

export function scoreStat(label: string, value: number | string, side?: number): Stat {
  return [label, `${value}`, { kind: "score", side }];
}

export function livesStat(icon: Icon, lives: number, side?: number): Stat {
  const isFew = lives > 0 && lives <= MOST_LIVES_DRAWN;
  const icons = { icon, count: isFew ? lives : Math.min(lives, 1), outOf: 1, showsValue: !isFew };
  return ["Lives", `${lives}`, { kind: "icons", icons, side }];
}

/** Something that fills or empties, such as armour. */
export function gaugeStat(
  label: string,
  icon: Icon,
  count: number,
  outOf: number,
  side?: number,
): Stat {
  return [label, `${count}/${outOf}`, { kind: "icons", icons: { icon, count, outOf }, side }];
}
