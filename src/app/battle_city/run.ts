/** The whole of a game that has been won: each stage as the players left it, and the totals. */
import { BACKGROUND, PALETTE } from "../../../assets/palette.ts";
import { formatTicks } from "../../core/clock.ts";
import { branch, seek, type Timeline } from "../../core/timeline.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import type { Page, Picture } from "../view.ts";
import { counted } from "../words.ts";
import { groundOf, STAGES_TO_A_GROUND } from "./grounds.ts";
import { thumbnailOf } from "./summary.ts";

/** The picture has this many stages to a row, and only the last so many of a longer run. */
const MOSAIC = { columns: 12, most: 36, gap: 2 };
const MOST_PARTS = 3;

/** The last state of each stage that was won. A stage that was won twice counts the second time. */
function wonStages(timeline: Timeline<BattleCityState>): BattleCityState[] {
  const past = branch(timeline);
  const ends = [...past.stageStarts.slice(1).map((start) => start - 1), past.position];
  const won = new Map<number, BattleCityState>();
  for (const end of ends) {
    seek(past, end);
    if (past.state.outcome === "won") won.set(past.state.number, past.rules.copy(past.state));
  }
  return [...won.values()];
}

function inGroupsOf<T>(size: number, list: T[]): T[][] {
  const length = Math.ceil(list.length / size);
  return Array.from({ length }, (_, index) => list.slice(index * size, (index + 1) * size));
}

function mosaicOf(states: BattleCityState[]): Picture {
  const pictures = states.map(({ map, stage }) =>
    thumbnailOf(map, groundOf(stage)).map((row) =>
      row.map((it) => it === BACKGROUND ? PALETTE.k : it)
    )
  );
  const width = Math.max(...pictures.map((it) => it[0].length)) + MOSAIC.gap;
  const height = Math.max(...pictures.map((it) => it.length)) + MOSAIC.gap;
  const columns = Math.min(MOSAIC.columns, pictures.length);
  return inGroupsOf(columns, pictures).flatMap((row) =>
    Array.from(
      { length: height },
      (_, y) =>
        Array.from({ length: columns * width }, (_, x) =>
          row[Math.floor(x / width)]?.[y]?.[x % width] ?? null),
    )
  );
}

function rowOf(label: string, states: BattleCityState[]): string[] {
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  const tanks = sum(
    states.flatMap(({ players }) => players.flatMap((it) => Object.values(it.kills))),
  );
  return [
    label,
    counted(tanks, "tank"),
    formatTicks(sum(states.map((it) => it.tick))),
  ];
}

/** Undefined for a run of one stage, whose own tally says it all. */
export function describeRun(
  timeline: Timeline<BattleCityState>,
): Pick<Page, "illustration" | "table"> | undefined {
  const states = wonStages(timeline);
  if (states.length < 2) return undefined;
  const size = Math.max(STAGES_TO_A_GROUND, Math.ceil(states.length / MOST_PARTS));
  const parts = inGroupsOf(size, states).map((part) => {
    const [first, last] = [part[0], part.at(-1)!].map((it) => it.stage.level);
    return rowOf(part.length === 1 ? `Stage ${first}` : `Stages ${first}-${last}`, part);
  });
  return {
    illustration: mosaicOf(states.slice(-MOSAIC.most)),
    table: parts.length > 1 ? [...parts, rowOf("In all", states)] : parts,
  };
}
