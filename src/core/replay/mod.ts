/**
 * Opens a replay. It is parsed according to its format, and then played through to check that its
 * turns lead to the state that it claims.
 */
import * as v from "valibot";
import { readFormat } from "../format.ts";
import type { Job } from "../job.ts";
import { REPLAY_LIMIT } from "../limit.ts";
import { messageOf, type Parsed } from "../problem.ts";
import type { Rules } from "../rules.ts";
import type { Save } from "../save.ts";
import { conform, whole } from "../shape.ts";
import { parseJson, type Path, type Source } from "../source.ts";
import { newTimeline, playTurn, type Timeline } from "../timeline.ts";
import { readFormat1 } from "./format_1.ts";
import { readFormat2 } from "./format_2.ts";
import { MAX_HOURS, MAX_TURNS, type Recording } from "./recording.ts";

export { makeReplayText } from "./format_2.ts";

/** How many turns are played between two reports of progress. */
const PROGRESS_TURNS = 100;

/** A replay that has been played through and checked. Its timeline stands at its end. */
export interface Replay<State> extends Omit<Save<State>, "state"> {
  timeline: Timeline<State>;
  /** The hash of what the file means, as `check` prints it. */
  hash: string;
}

function lengthOf<State>({ parts }: Recording<State>): number {
  return parts.flatMap((part) => part.runs).reduce((sum, run) => sum + run.count, 0);
}

function readRecording<State>(rules: Rules<State>, source: Source): Recording<State> | undefined {
  const format = readFormat(source);
  const head = format && conform(source.within([]), v.looseObject({ rules: whole(1, 9999) }));
  if (!head) return undefined;
  if (head.rules > rules.version) {
    const versions = `version ${head.rules} of the rules, and this Tricade has ${rules.version}`;
    source.error(["rules"], `the replay was recorded under ${versions}; update to open it`);
    return undefined;
  }
  const recording = format === 1 ? readFormat1(rules, source) : readFormat2(rules, source);
  if (recording && lengthOf(recording) > MAX_TURNS) {
    source.error(
      [format === 1 ? "segments" : "log"],
      `a replay is at most ${MAX_HOURS} hours long`,
    );
  }
  return recording;
}

export function* parseReplay<State>(
  rules: Rules<State>,
  text: string,
): Job<Parsed<Replay<State>>> {
  const parsed = parseJson(text, REPLAY_LIMIT, (source) => readRecording(rules, source));
  if (!parsed.ok) return parsed;
  const refuse = (path: Path, message: string) =>
    parseJson<never>(text, REPLAY_LIMIT, (source) => void source.error(path, message));

  const { start, parts, ...about } = parsed.value;
  const length = lengthOf(parsed.value);
  const timeline = newTimeline(rules, start);
  for (const { runs, path, check } of parts) {
    try {
      for (const { turn, count } of runs) {
        for (let i = 0; i < count; i++) {
          playTurn(timeline, turn);
          if (timeline.position % PROGRESS_TURNS === 0) yield timeline.position / length;
        }
      }
    } catch (error) {
      return refuse(path, messageOf(error));
    }
    if (check && !check.holds(timeline.state)) return refuse(check.path, check.fault);
  }
  return { ...parsed, value: { ...about, timeline } };
}
