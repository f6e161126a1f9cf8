/** The stage's two mixes, of enemies and of pickups. Each is a menu of weights by kind. */
import { clamp } from "../../core/grid.ts";
import { foldKey, valueAt } from "../../core/source.ts";
import {
  ARENA_PICKUPS,
  CELL,
  ENEMY_KINDS,
  PICKUP_KINDS,
  STAGE_DEFAULTS,
} from "../../games/battle_city/mod.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { type Choice, counterItem, ENEMY_CHOICES, PICKUP_CHOICES } from "./choices.ts";
import { change, type EditorDocument } from "./document.ts";
import { KEY_LABELS } from "./labels.ts";
import { wavesCarry } from "./waves_menu.ts";
import { enemyCount, hasWaves, markEvery, numberOf, textOf, writtenAt } from "./written.ts";

const MAX_WEIGHT = 99;

interface Mix {
  title: string;
  kinds: Choice[];
  weights(): number[];
  store(weights: number[]): void;
  /** Goes back to the default mix, by removing the stage's key. */
  reset(): void;
}

function showMix(shell: Shell, { title, kinds, weights, store, reset }: Mix): void {
  function kindItem(kind: Choice, index: number): Item {
    const weight = weights()[index];
    const highest = Math.max(weight, MAX_WEIGHT);
    const run = (by: number) => store(weights().with(index, clamp(weight + by, 0, highest)));
    return counterItem(kind, weight, run);
  }
  showMenu(shell, () => ({
    title,
    lines: ["Each kind's chance is its share of these numbers."],
    items: [...kinds.map(kindItem), { label: "Reset", run: reset }, backItem(shell)],
  }));
}

function kindsInUse({ kinds, weights }: Mix): string {
  const count = weights().filter(Boolean).length;
  return count > 0 ? `${count} of ${kinds.length} kinds` : "none";
}

export function enemiesItem(shell: Shell, doc: EditorDocument): Item {
  const mix: Mix = {
    title: KEY_LABELS.enemies,
    kinds: ENEMY_CHOICES,
    weights() {
      const enemies = writtenAt(doc, "enemies") ?? STAGE_DEFAULTS.enemies;
      return ENEMY_KINDS.map((kind) => numberOf(valueAt(enemies, [kind])));
    },
    store(weights) {
      const entries = ENEMY_KINDS.flatMap((kind, i) => weights[i] ? [[kind, weights[i]]] : []);
      change(shell, doc, { enemies: Object.fromEntries(entries) });
    },
    reset: () => change(shell, doc, { enemies: undefined }),
  };
  return {
    label: mix.title,
    value: hasWaves(doc) ? "by waves" : kindsInUse(mix),
    detail: hasWaves(doc) ? "Not used while the stage has waves." : "Which enemies come.",
    run: () => showMix(shell, mix),
  };
}

/** `unlisted` gives the kinds that come if the stage lists none. */
function pickupMix(shell: Shell, doc: EditorDocument, unlisted: () => readonly string[]): Mix {
  const mix: Mix = {
    title: KEY_LABELS.pickups,
    kinds: PICKUP_CHOICES,
    weights() {
      const listed = writtenAt(doc, "pickups") ?? unlisted();
      const names = [listed].flat().map((it) => foldKey(textOf(it)));
      return PICKUP_KINDS.map((kind) => names.filter((name) => name === kind).length);
    },
    store(weights) {
      const pickups = PICKUP_KINDS.flatMap((kind, index) => Array(weights[index]).fill(kind));
      if (pickups.length > 0) change(shell, doc, { pickups });
      else mix.reset();
    },
    // `pickup_every` goes too. With it and no list of pickups, marked tanks would drop every kind.
    reset: () => change(shell, doc, { pickups: undefined, pickup_every: undefined }),
  };
  return mix;
}

export function arenaPickupsItem(shell: Shell, doc: EditorDocument): Item {
  const mix = pickupMix(shell, doc, () => ARENA_PICKUPS);
  const hasSpawn = doc.parsed.map.some((row) => row.includes(CELL.spawn));
  return {
    label: mix.title,
    value: hasSpawn ? kindsInUse(mix) : "none",
    detail: hasSpawn ? "What comes on the Spawns." : "Place a Spawn, where pickups come.",
    run: () => showMix(shell, mix),
  };
}

export function pickupsItem(shell: Shell, doc: EditorDocument): Item {
  const mix = pickupMix(shell, doc, () => markEvery(doc) ? PICKUP_KINDS : []);
  const isAnyMarked = (markEvery(doc) ?? Infinity) <= enemyCount(doc);
  const isOutOfReach = !isAnyMarked && markEvery(doc) !== undefined;
  return {
    label: mix.title,
    value: isAnyMarked ? kindsInUse(mix) : wavesCarry(doc) ? "by waves" : "none",
    detail: isOutOfReach
      ? "None drops, since Pickup every is more than Enemies."
      : "What enemies may drop.",
    run: () => showMix(shell, mix),
  };
}
