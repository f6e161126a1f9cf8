/**
 * Migrates a replay of format 1. It had no commands, but a list of segments: each a save, the turns
 * played from it, and the hash that they lead to. Every save after the first becomes a `load`.
 */
import * as v from "valibot";
import { hashOf } from "../canonical.ts";
import type { Rules } from "../rules.ts";
import { readSave, type Save } from "../save.ts";
import { conform } from "../shape.ts";
import type { Source } from "../source.ts";
import { loadCommand } from "../timeline.ts";
import type { Part, Recording } from "./recording.ts";
import { readWords } from "./words.ts";

const SHAPE = v.object({
  format: v.number(),
  game: v.string(),
  rules: v.number(),
  segments: v.pipe(
    v.array(v.object({ save: v.unknown(), inputs: v.string(), hash: v.string() })),
    v.minLength(1, "the replay has no segments"),
  ),
});

/** A state's hash as format 1 made it, without any key that has been added since. */
function hashState1<State>(rules: Rules<State>, state: State): string {
  const known = JSON.stringify(rules.makeSave(state), rules.format1Keys?.split(/\s+/));
  return hashOf(JSON.parse(known));
}

export function readFormat1<State>(
  rules: Rules<State>,
  source: Source,
): Recording<State> | undefined {
  const file = conform(source, SHAPE);
  if (!file) return undefined;
  const saves: Save<State>[] = [];
  const parts: Part<State>[] = [];
  const meaning: unknown[] = [];
  for (const [index, { inputs, hash }] of file.segments.entries()) {
    const pathOf = (key: string) => ["segments", index, key];
    const runs = readWords(inputs, source.within(pathOf("inputs")));
    const save = readSave(rules, source.within(pathOf("save")));
    if (!save) return undefined;
    saves.push(save);
    meaning.push([hashState1(rules, save.state), runs]);
    parts.push({
      runs: index === 0 ? runs : [{ turn: loadCommand(save.state), count: 1 }, ...runs],
      path: pathOf("inputs"),
      check: {
        path: pathOf("hash"),
        holds: (state) => hashState1(rules, state) === hash,
        fault: "these inputs don't lead to this hash; the replay was changed",
      },
    });
  }
  // Games had no id. One made from what the file means is the same each time that it is opened.
  const hash = hashOf(meaning);
  return { start: saves[0].state, marks: saves.at(-1)!.marks, id: hash, parts, hash };
}
