/** The editor's menu of the stage's keys: everything but the cells. */
import { clamp, cycle, isInside, type Size } from "../../core/grid.ts";
import { groupBy } from "../../core/group.ts";
import { foldKey } from "../../core/source.ts";
import {
  CELL,
  ENEMY_KEYS,
  LETTERS,
  MAP_LIMITS,
  parOf,
  saysArena,
  type Stage,
  STAGE_DEFAULTS,
  TEXT_LIMITS,
  TUTORIALS,
} from "../../games/battle_city/mod.ts";
import { tipOf } from "../battle_city/words.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { say } from "../notices.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { change, type EditorDocument } from "./document.ts";
import { resize, sizeOf } from "./drawing.ts";
import { CELL_LABELS, KEY_LABELS } from "./labels.ts";
import { arenaPickupsItem, enemiesItem, pickupsItem } from "./mix_menu.ts";
import { problemLines } from "./problem_words.ts";
import { NEW_ENEMY_KEYS, newArenaMap, newStageMap } from "./stage_text.ts";
import { typedItem } from "./typed_item.ts";
import { wavesItem } from "./waves_menu.ts";
import { enemyCount, hasWaves, markEvery, numberOf, textOf, writtenAt } from "./written.ts";

/** What a map loses at a smaller size, such as `1 Spawn, 4 Brick`. Empty if it loses nothing. */
function cutOff(map: number[][], size: Size): string {
  const labels = map.flatMap((row, y) => row.filter((_, x) => !isInside(size, x, y)))
    .filter((cell) => cell !== CELL.empty)
    .sort((a, b) => a - b)
    .map((cell) => CELL_LABELS[LETTERS[cell]]);
  const counts = [...groupBy(labels, (label) => label)];
  return counts.map(([label, cells]) => `${cells.length} ${label}`).join(", ");
}

export function showStageKeys(shell: Shell, doc: EditorDocument): void {
  const read = (key: keyof Stage) => writtenAt(doc, key);
  const set = (key: keyof Stage, value: unknown) => change(shell, doc, { [key]: value });
  /** Cells cut off by shrinking come back on growing, for as long as the menu is open. */
  let uncut = doc.parsed.map;

  function typed(key: keyof Stage, detail: string, absent: string | number): Item {
    const store = (value: unknown) => set(key, value);
    return typedItem(shell, {
      key,
      label: KEY_LABELS[key],
      detail,
      written: read(key),
      absent,
      store,
    });
  }

  function side(label: string, key: "width" | "height", edge: string): Item {
    const size = sizeOf(doc.parsed.map);
    const run = (by: number) => {
      const length = clamp(size[key] + by, MAP_LIMITS.min, MAP_LIMITS[key]);
      const next = { ...size, [key]: length };
      const cut = cutOff(doc.parsed.map, next);
      set("map", resize(uncut, next));
      if (cut) say(shell.notices, `${label} ${length} cuts off ${cut}.`);
    };
    const lost = cutOff(uncut, size);
    const detail = lost ? `Cut off: ${lost}.` : `Changes the ${edge} edge.`;
    return { label, value: `${size[key]}`, detail, adjustable: true, run };
  }

  function tip(): Item {
    const tutorial = numberOf(read("tutorial"));
    const isHidden = read("hint") !== undefined;
    return {
      label: KEY_LABELS.tutorial,
      value: `${tutorial || "none"}`,
      detail: isHidden
        ? "The Hint is shown in its place."
        : tipOf({ tutorial }) ?? "No tip is shown.",
      adjustable: true,
      run: (by) => set("tutorial", cycle(TUTORIALS, tutorial, by)),
    };
  }

  function forestWarning(): Item {
    const isOn = foldKey(textOf(read("forest_warning"))) === "true";
    return {
      label: KEY_LABELS.forest_warning,
      value: isOn ? "on" : "off",
      detail: "A tank under forest shows just before it fires.",
      run: () => set("forest_warning", isOn ? undefined : true),
    };
  }

  /**
   * The stage's enemy keys from before it became an arena. They come back if Arena is turned off
   * while the menu is open.
   */
  let enemyKeys: Partial<Record<keyof Stage, unknown>> = NEW_ENEMY_KEYS;

  function arena(): Item {
    const isOn = saysArena(doc.parsed.keys);
    function run() {
      // If the starting map hasn't been drawn on, a stage's is swapped for an arena's, or the
      // reverse.
      const [from, to] = isOn ? [newArenaMap(), newStageMap()] : [newStageMap(), newArenaMap()];
      const map = doc.parsed.map.join(" ") === from.join(" ") ? { map: to } : {};
      if (map.map) uncut = to;
      if (isOn) return change(shell, doc, { ...enemyKeys, ...map, arena: undefined });
      enemyKeys = Object.fromEntries(ENEMY_KEYS.map((key) => [key, read(key)]));
      const absent = Object.fromEntries(ENEMY_KEYS.map((key) => [key, undefined]));
      change(shell, doc, { ...absent, ...map, arena: true });
    }
    const detail = "For versus: two Starts, two Bases, no enemies.";
    return { label: KEY_LABELS.arena, value: isOn ? "on" : "off", detail, run };
  }

  function enemyItems(): Item[] {
    const { stage } = doc.parsed;
    const spacing = hasWaves(doc) ? "waves that have no Delay" : "enemies";
    return [
      typed("enemy_count", "Tanks to destroy.", enemyCount(doc)),
      enemiesItem(shell, doc),
      wavesItem(shell, doc),
      typed("pace", "How quickly enemies drive and fire, in per cent.", STAGE_DEFAULTS.pace),
      forestWarning(),
      typed(
        "spawn_every",
        `The time between ${spacing}.`,
        STAGE_DEFAULTS.spawn_every,
      ),
      typed("max_enemies", "The most enemies on the field.", "any"),
      pickupsItem(shell, doc),
      typed("pickup_every", "One enemy in this many drops a pickup.", markEvery(doc) ?? "never"),
      typed("powerup_req", "Destroying half the enemies by then wins a life. 0 is never.", "never"),
      typed("par", "A win in less time earns a star.", stage ? parOf(stage) : "by Enemies"),
    ];
  }

  function items(): Item[] {
    return [
      typed(
        "stage_name",
        `Up to ${TEXT_LIMITS.stage_name} characters always fit.`,
        STAGE_DEFAULTS.stage_name,
      ),
      typed("level", "The number shown.", "its place"),
      side("Width", "width", "right"),
      side("Height", "height", "bottom"),
      arena(),
      ...saysArena(doc.parsed.keys) ? [arenaPickupsItem(shell, doc)] : enemyItems(),
      tip(),
      typed("hint", "A line shown in place of the tip.", "none"),
      backItem(shell),
    ];
  }

  showMenu(shell, () => ({
    title: "Stage settings",
    lines: problemLines(doc.parsed.problems),
    items: items(),
  }), { name: "settings" });
}
