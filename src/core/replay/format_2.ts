/**
 * A replay file: the save that it starts from, the log of turns, and the save that they lead to.
 * Both saves are read like any other, so a replay stays true when saves gain a key.
 */
import * as v from "valibot";
import { hashOf, makeJson } from "../canonical.ts";
import { FORMAT } from "../format.ts";
import { REPLAY_LIMIT, SAVE_LIMIT } from "../limit.ts";
import type { Command, Rules, Turn } from "../rules.ts";
import { hashState, readSave, type Save, saveToJson } from "../save.ts";
import { conform } from "../shape.ts";
import { type Source, valueAt } from "../source.ts";
import { isLoad, KEYFRAME_TURNS, loadCommand, type Timeline } from "../timeline.ts";
import { MAX_TURNS, type Part, type Recording } from "./recording.ts";
import { makeWords, readWords } from "./words.ts";

/** The room for the log in a replay file. The rest is reserved for the file's two saves. */
const MAX_LOG_LENGTH = REPLAY_LIMIT.bytes - SAVE_LIMIT.bytes;

const SHAPE = v.object({
  format: v.number(),
  game: v.string(),
  rules: v.number(),
  start: v.unknown(),
  log: v.array(v.unknown()),
  end: v.unknown(),
});

/** The log's lines, as JSON: one for each stretch of words, and one for each command. */
function logLines<State>(rules: Rules<State>, turns: Turn[]): string[] {
  const entries: unknown[] = [];
  let words: string[] = [];
  const endWords = () => {
    if (words.length > 0) entries.push(makeWords(words));
    words = [];
  };
  for (const turn of turns) {
    if (typeof turn === "string") {
      words.push(turn);
      continue;
    }
    endWords();
    entries.push(
      isLoad<State>(turn)
        ? { command: "load", save: saveToJson(rules, { state: turn.state, marks: [] }) }
        : turn,
    );
  }
  endWords();
  return entries.map((entry) => `\n    ${JSON.stringify(entry)}`);
}

/**
 * A cache of the written lines of each full block of turns, keyed by the keyframe that ends the
 * block. Cutting the log drops that keyframe, so a stale entry is never found.
 */
const writtenBlocks = new WeakMap<object, string[]>();

/** A stretch of a log: the state that it starts from, how many turns it has, and its lines. */
interface Block<State> {
  start: State;
  turns: number;
  lines: string[];
}

/**
 * Splits the log into blocks at its keyframes. A long game is stored every few seconds, so full
 * blocks come from the cache.
 */
function blocksOf<State>({ rules, log, position, keyframes }: Timeline<State>): Block<State>[] {
  return keyframes.slice(0, Math.floor(position / KEYFRAME_TURNS) + 1).map((start, index) => {
    const from = index * KEYFRAME_TURNS;
    const turns = Math.min(KEYFRAME_TURNS, position - from);
    const end = turns === KEYFRAME_TURNS ? keyframes[index + 1] as object : {};
    const lines = writtenBlocks.get(end) ?? logLines(rules, log.slice(from, from + turns));
    writtenBlocks.set(end, lines);
    return { start, turns, lines };
  });
}

/** As many of the last blocks as a replay may hold. */
function latestThatFit<State>(blocks: Block<State>[]): Block<State>[] {
  let [turns, length] = [0, 0];
  const lastLeftOut = blocks.findLastIndex((block) => {
    turns += block.turns;
    for (const line of block.lines) length += line.length;
    return turns > MAX_TURNS || length > MAX_LOG_LENGTH;
  });
  return blocks.slice(Math.min(lastLeftOut + 1, blocks.length - 1));
}

/**
 * Writes one replay from several timelines of a game, each up to its current position. If the whole
 * is too large for a replay file, the oldest turns are left out.
 */
export function makeReplayText<State>(
  timelines: Timeline<State>[],
  about: Omit<Save<State>, "state">,
): string {
  const { rules } = timelines[0];
  const jumpTo = (start: State) => ({
    start,
    turns: 1,
    lines: logLines(rules, [loadCommand(start)]),
  });
  const blocks = latestThatFit(timelines.flatMap((timeline, index) => [
    ...index > 0 ? [jumpTo(timeline.keyframes[0])] : [],
    ...blocksOf(timeline),
  ]));
  const text = makeJson({
    format: FORMAT,
    game: rules.id,
    rules: rules.version,
    start: saveToJson(rules, { state: blocks[0].start, marks: [] }),
    log: [],
    end: saveToJson(rules, { ...about, state: timelines.at(-1)!.state }),
  });
  const log = blocks.flatMap((block) => block.lines);
  return text.replace('"log": []', () => `"log": [${log.join(",")}\n  ]`);
}

function readCommand<State>(rules: Rules<State>, source: Source): Command | undefined {
  if (valueAt(source.value, ["command"]) === "load") {
    const save = readSave(rules, source.within(["save"]));
    return save && loadCommand(save.state);
  }
  if (rules.parseCommand) return rules.parseCommand(source);
  source.error([], `this is neither inputs in double quotes nor a command of ${rules.id}`);
}

export function readFormat2<State>(
  rules: Rules<State>,
  source: Source,
): Recording<State> | undefined {
  const file = conform(source, SHAPE);
  const start = file && readSave(rules, source.within(["start"]));
  const end = file && readSave(rules, source.within(["end"]));
  if (!start || !end) return undefined;

  const parts = file.log.map((entry, index): Part<State> => {
    const path = ["log", index];
    if (typeof entry === "string") return { runs: readWords(entry, source.within(path)), path };
    const turn = readCommand(rules, source.within(path));
    return { runs: turn ? [{ turn, count: 1 }] : [], path };
  });
  const check = {
    path: ["end"],
    holds: (state: State) => hashState(rules, state) === hashState(rules, end.state),
    fault: "the log doesn't lead to this end; the replay was changed",
  };
  return {
    start: start.state,
    marks: end.marks,
    id: end.id,
    pack: end.pack,
    parts: [...parts, { runs: [], path: ["log"], check }],
    hash: hashOf([hashState(rules, start.state), parts.flatMap((part) => part.runs)]),
  };
}
