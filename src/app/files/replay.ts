/**
 * A replay is a list of segments, each a save, the turns played from it and the hash that they
 * lead to. Any change that isn't a turn starts a segment, so a replay needs no stage files.
 */
import * as v from "valibot";
import { makeJson } from "../../core/canonical.ts";
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { REPLAY_LIMIT } from "../../core/limit.ts";
import { messageOf, type Parsed } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import {
  checkFormat,
  FORMAT,
  hashState,
  readSave,
  type Save,
  saveToJson,
} from "../../core/save.ts";
import { conform, quote, whole } from "../../core/shape.ts";
import { parseJson, type Source } from "../../core/source.ts";

const MAX_HOURS = 12;
const MAX_TURNS = MAX_HOURS * 3600 * TICKS_PER_SECOND;

/** One turn, played `count` times in a row. */
export interface Run {
  turn: string;
  count: number;
}

/** A segment as it is recorded. */
export interface Segment {
  save: object;
  runs: Run[];
  hash: string;
}

/** A replay that has been played through once and found true. */
export interface Replay<State> {
  segments: { start: State; runs: Run[] }[];
  turns: number;
  end: State;
}

export function startSegment<State>(rules: Rules<State>, save: Save<State>): Segment {
  return { save: saveToJson(rules, save), runs: [], hash: hashState(rules, save.state) };
}

export function addTurn({ runs }: Segment, turn: string): void {
  const last = runs.at(-1);
  if (last?.turn === turn) last.count++;
  else runs.push({ turn, count: 1 });
}

export function makeReplayText<State>(rules: Rules<State>, segments: Segment[]): string {
  return makeJson({
    format: FORMAT,
    game: rules.id,
    rules: rules.version,
    segments: segments.map(({ save, runs, hash }) => ({
      save,
      inputs: runs.map(({ turn, count }) => count > 1 ? `${count}*${turn}` : turn).join(" "),
      hash,
    })),
  });
}

const SHAPE = v.object({
  format: v.number(),
  game: v.string(),
  rules: whole(1, 9999),
  segments: v.pipe(
    v.array(v.object({ save: v.unknown(), inputs: v.string(), hash: v.string() })),
    v.minLength(1, "the replay has no segments"),
  ),
});

export function parseReplay<State>(rules: Rules<State>, text: string): Parsed<Replay<State>> {
  return parseJson(text, REPLAY_LIMIT, (source) => {
    const file = checkFormat(source) && conform(source, SHAPE);
    if (!file) return undefined;
    if (file.rules !== rules.version) {
      const versions = `version ${file.rules} of the rules, and this Tricade has ${rules.version}`;
      return void source.error(["rules"], `the replay was recorded under ${versions}`);
    }

    const allRuns = file.segments.map((it, i) =>
      readRuns(it.inputs, source.within(["segments", i]))
    );
    const turns = allRuns.flat().reduce((sum, run) => sum + run.count, 0);
    if (turns > MAX_TURNS) {
      source.error(["segments"], `a replay is at most ${MAX_HOURS} hours long`);
    }

    const segments: Replay<State>["segments"] = [];
    let end: State | undefined;
    for (const [index, runs] of allRuns.entries()) {
      const segment = source.within(["segments", index]);
      const save = !source.failed() && readSave(rules, segment.within(["save"]));
      if (!save) return undefined;
      segments.push({ start: save.state, runs });
      end = playRuns(rules, structuredClone(save.state), runs, segment);
      if (!source.failed() && hashState(rules, end) !== file.segments[index].hash) {
        segment.error(["hash"], "these inputs don't lead to this hash; the replay was changed");
      }
    }
    return { segments, turns, end: end! };
  });
}

function readRuns(inputs: string, segment: Source): Run[] {
  return (inputs.match(/\S+/g) ?? []).map((word) => {
    const [, count = "1", turn] = word.match(/^(?:([1-9]\d*)\*)?([^*]{1,64})$/) ?? [];
    if (!turn) segment.error(["inputs"], `${quote(word)} is not an input`);
    return { turn, count: Number(count) };
  });
}

function playRuns<State>(rules: Rules<State>, state: State, runs: Run[], segment: Source): State {
  try {
    for (const { turn, count } of runs) {
      for (let i = 0; i < count; i++) state = rules.advance(state, turn);
    }
  } catch (error) {
    segment.error(["inputs"], messageOf(error));
  }
  return state;
}
