/** The editor's menus of the stage's waves: the list, and the keys of one. */
import { clamp } from "../../core/grid.ts";
import { foldKey, valueAt } from "../../core/source.ts";
import { CELL, findCells, STAGE_DEFAULTS, type Wave } from "../../games/battle_city/mod.ts";
import { MAX_ENEMIES } from "../../games/battle_city/waves.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { type Choice, ENEMY_CHOICES, PICKUP_CHOICES } from "./choices.ts";
import { change, type EditorDocument } from "./document.ts";
import { KEY_LABELS, WAVE_LABELS } from "./labels.ts";
import { problemLines } from "./problem_words.ts";
import { describeSequence, type Sequence, showSequence } from "./sequence_menu.ts";
import { typedItem } from "./typed_item.ts";
import { markEvery, numberOf, shorten, textOf, writtenAt } from "./written.ts";

/** A wave as the file has it, which may be wrong. The stage's problems then say how. */
type WrittenWave = Record<string, unknown>;

const NEW_WAVE: Wave = { kinds: ["regular"], count: 3 };
const LONGEST_SHOWN = 28;

function wavesOf(doc: EditorDocument): WrittenWave[] {
  const waves = writtenAt(doc, "waves");
  return Array.isArray(waves) ? waves.map((wave) => Object(wave)) : [];
}

/** What a key of a wave lists, leaving out whatever is not one of the choices. */
function chosenIn(wave: WrittenWave, key: keyof Wave, choices: Choice[]): Choice[] {
  return [valueAt(wave, [key]) ?? []].flat()
    .flatMap((word) => choices.find((it) => `${it.name}` === foldKey(textOf(word))) ?? []);
}

/** Every tank that comes. The editor shows only this, so no count can disagree with the kinds. */
function tanksOf(wave: WrittenWave): Choice[] {
  const kinds = chosenIn(wave, "kinds", ENEMY_CHOICES);
  const count = numberOf(valueAt(wave, ["count"])) || kinds.length;
  const length = kinds.length > 0 ? clamp(count, 1, MAX_ENEMIES) : 0;
  return Array.from({ length }, (_, turn) => kinds[turn % kinds.length]);
}

function namesOf(chosen: Choice[]): Choice["name"][] | undefined {
  return chosen.length > 0 ? chosen.map((it) => it.name) : undefined;
}

/** Sets the stage's waves. If the stage has an `enemy_count`, that is updated to match. */
function storeWaves(shell: Shell, doc: EditorDocument, waves: WrittenWave[]): void {
  if (waves.length === 0) return change(shell, doc, { waves: undefined });
  const total = clamp(waves.flatMap(tanksOf).length, 1, MAX_ENEMIES);
  const hasCount = writtenAt(doc, "enemy_count") !== undefined;
  change(shell, doc, { waves, ...hasCount && { enemy_count: total } });
}

/** Whether any wave gives its tanks pickups of its own. */
export function wavesCarry(doc: EditorDocument): boolean {
  return wavesOf(doc).some((wave) => chosenIn(wave, "pickups", PICKUP_CHOICES).length > 0);
}

/** The line of the stage's settings that opens the list of waves. */
export function wavesItem(shell: Shell, doc: EditorDocument): Item {
  return {
    label: KEY_LABELS.waves,
    value: `${wavesOf(doc).length || "none"}`,
    detail: "Enemies in a set order, in place of the mix.",
    run: () => showWaves(shell, doc),
  };
}

function showWaves(shell: Shell, doc: EditorDocument): void {
  const waveItem = (wave: WrittenWave, index: number): Item => ({
    label: `Wave ${index + 1}`,
    value: shorten(describeSequence(tanksOf(wave)), LONGEST_SHOWN) || "no tanks",
    run: () => showWave(shell, doc, index),
  });
  function addWave() {
    const waves = wavesOf(doc);
    storeWaves(shell, doc, [...waves, { ...waves.at(-1) ?? NEW_WAVE }]);
    showWave(shell, doc, waves.length);
  }
  showMenu(shell, () => ({
    title: "Waves",
    lines: problemLines(doc.parsed.problems),
    items: [...wavesOf(doc).map(waveItem), { label: "Add a wave", run: addWave }, backItem(shell)],
  }));
}

function showWave(shell: Shell, doc: EditorDocument, first: number): void {
  let index = first;
  const wave = () => wavesOf(doc)[index] ?? {};
  const spawns: Choice[] = findCells(doc.parsed.map, CELL.spawn).map(({ x, y }, number) => (
    { name: number + 1, label: `Spawn ${number + 1}`, detail: `At row ${y + 1}, column ${x + 1}.` }
  ));

  /** A value of undefined removes its key. */
  function setKeys(keys: Partial<Record<keyof Wave, unknown>>) {
    const entries = Object.entries(wave()).map(([key, value]) => [foldKey(key), value]);
    storeWaves(shell, doc, wavesOf(doc).with(index, { ...Object.fromEntries(entries), ...keys }));
  }

  function setTanks(tanks: Choice[]) {
    const kinds = namesOf(tanks) ?? [];
    const isOneKind = tanks.length > 1 && new Set(tanks).size === 1;
    setKeys(isOneKind ? { kinds: [kinds[0]], count: tanks.length } : { kinds, count: undefined });
  }

  function sequenceItem(
    key: keyof Wave,
    absent: string,
    detail: string,
    given: Pick<Sequence, "choices" | "ifEmpty"> & Partial<Sequence>,
  ): Item {
    const label = WAVE_LABELS[key];
    const sequence: Sequence = {
      title: `Wave ${index + 1}: ${label.toLowerCase()}`,
      limit: { length: tanksOf(wave()).length, reason: "Every tank of this wave has one already." },
      read: () => chosenIn(wave(), key, given.choices),
      store: (chosen) => setKeys({ [key]: namesOf(chosen) }),
      ...given,
    };
    const value = shorten(describeSequence(sequence.read()), LONGEST_SHOWN) || absent;
    return { label, value, detail, run: () => showSequence(shell, sequence) };
  }

  function keyItems(): Item[] {
    const every = markEvery(doc);
    return [
      sequenceItem("kinds", "none", "Which tanks come, and in what order.", {
        choices: ENEMY_CHOICES,
        ifEmpty: "Add a tank or more.",
        limit: { length: MAX_ENEMIES, reason: `A wave has at most ${MAX_ENEMIES} tanks.` },
        read: () => tanksOf(wave()),
        store: setTanks,
      }),
      sequenceItem("spawns", "any", "Where its tanks come in, each in turn.", {
        choices: spawns,
        ifEmpty: "Each tank comes in at any free spawn.",
      }),
      sequenceItem(
        "pickups",
        every ? `by 1 enemy in ${every}` : "nothing",
        "The pickups that its first tanks leave when they are destroyed.",
        { choices: PICKUP_CHOICES, ifEmpty: "The first tank drops the first that you add." },
      ),
      typedItem(shell, {
        key: "delay",
        label: WAVE_LABELS.delay,
        detail: index === 0
          ? "The first wave comes at once. This counts only if the waves start over."
          : "The time after the wave before, unless the field empties first.",
        written: valueAt(wave(), ["delay"]),
        absent: numberOf(writtenAt(doc, "spawn_every")) || STAGE_DEFAULTS.spawn_every,
        store: (delay) => setKeys({ delay }),
      }),
    ];
  }

  function move(by: number) {
    const waves = wavesOf(doc);
    const to = clamp(index + by, 0, waves.length - 1);
    storeWaves(shell, doc, waves.toSpliced(index, 1).toSpliced(to, 0, waves[index]));
    index = to;
  }

  function remove() {
    storeWaves(shell, doc, wavesOf(doc).toSpliced(index, 1));
    backItem(shell).run(1);
  }

  showMenu(shell, () => ({
    title: `Wave ${index + 1}`,
    lines: problemLines(doc.parsed.problems),
    items: [
      ...keyItems(),
      {
        label: "Place",
        value: `${index + 1} of ${wavesOf(doc).length}`,
        adjustable: true,
        run: move,
      },
      { label: "Remove this wave", run: remove },
      backItem(shell),
    ],
  }));
}
