/** One game from its first tick: what a save, a replay or an entry of the store is made of. */
import { branchAt, compare, hashAt, type Moment, timelineVia } from "../../core/compare.ts";
import { makeReplayText } from "../../core/replay/format_2.ts";
import type { Rules } from "../../core/rules.ts";
import { addMark, makeSaveText, type Mark, type Save, saveToJson } from "../../core/save.ts";
import { type Timeline, timelineAt } from "../../core/timeline.ts";
import type { Pack } from "../ports.ts";
import { type Bundle, MAIN, REPLAY } from "./bundle.ts";
import {
  type Entry,
  type EntryFacts,
  makeEntryText,
  type OnlineFacts,
  type Rival,
} from "./entries.ts";
import { firstId } from "./game_ids.ts";

/** A save names at most this many ancestors. */
const LANDMARKS_KEPT = 10;

export interface Playthrough<State> extends Moment<State> {
  /** It stays the same across stages, saves, exports and front ends. */
  id: string;
  /** Set if the game is played in stages. */
  pack?: Pack;
  marks: Mark[];
  /** The friend's challenge that it answers. */
  rival?: Rival;
  /** Whether nothing is left to play. A won stage with more to come is not finished. */
  finished: boolean;
  /**
   * The positions in its log at which it was opened or exported. A copy on another device may be at
   * any of them, so an exported save lists their hashes as its ancestors.
   */
  landmarks?: number[];
  /** Set if it has been played online. */
  online?: OnlineFacts;
  /** Its entry as this window last read or wrote it. */
  stored?: {
    entry: Entry;
    /**
     * The entry's text at that time. If storage now holds different text, another window has
     * written it.
     */
    text?: string;
    hash: string;
    marks: Mark[];
    /** Set if its history can't be read. The entry is then left alone, and play goes to a copy. */
    isLocked?: boolean;
  };
}

/** The game that an entry holds. `save` is what the entry says, and `history` is its replay. */
export function playthroughOf<State>(
  rules: Rules<State>,
  { id, pack, finished, keep, landmarks, rival, online }: Entry,
  { state, marks, ancestors }: Save<State>,
  history?: Timeline<State>,
): Playthrough<State> {
  // A quick save that was stored as a copy of its own game is an earlier moment of that game, so
  // playing it counts as going back.
  if (keep && id !== firstId(id)) marks = addMark(marks, "assisted");
  const timeline = history ? timelineVia(history, state) : timelineAt(rules, state);
  return { id, pack, marks, timeline, ancestors, finished, landmarks, rival, online };
}

export function mark(playthrough: { marks: Mark[] }, mark: Mark): void {
  playthrough.marks = addMark(playthrough.marks, mark);
}

export function addLandmark<State>(playthrough: Playthrough<State>): void {
  const { landmarks = [], timeline } = playthrough;
  playthrough.landmarks = [...new Set([...landmarks, timeline.position])].slice(-LANDMARKS_KEPT);
}

export function saveOf<State>({ id, pack, marks, timeline }: Playthrough<State>): Save<State> {
  return { id, pack: pack?.id, marks, state: timeline.state };
}

/**
 * A save to export. It lists its ancestors, so that another device can tell that it follows the
 * copy there.
 */
export function exportSave<State>(playthrough: Playthrough<State>): string {
  const { timeline } = playthrough;
  addLandmark(playthrough);
  const earlier = playthrough.landmarks!.filter((position) => position < timeline.position);
  const ancestors = timeline.rules.pastOf || earlier.length === 0
    ? undefined
    : earlier.map((position) => hashAt(branchAt(timeline, position)));
  return makeSaveText(timeline.rules, { ...saveOf(playthrough), ancestors });
}

export function replayTextOf<State>(playthrough: Playthrough<State>): string {
  return makeReplayText([playthrough.timeline], saveOf(playthrough));
}

/** A game's files. A board game's save holds its own past, so it has no history beside it. */
export function gameFiles<State>(
  playthrough: Playthrough<State>,
  { order, time, finished }: Pick<EntryFacts, "order" | "time" | "finished">,
): Bundle["files"] {
  const { id, pack, landmarks, rival, online, timeline: { rules, state } } = playthrough;
  const standing = rules.standing(state);
  const facts = { order, time, finished, packPath: pack?.path, landmarks, standing, rival, online };
  const entry = makeEntryText(saveToJson(rules, saveOf(playthrough)), id, facts);
  return rules.pastOf ? { [MAIN]: entry } : { [MAIN]: entry, [REPLAY]: replayTextOf(playthrough) };
}

/**
 * Merges two moments of a game, or returns undefined if both must be kept. Returns `ours` itself if
 * `theirs` adds nothing. The earlier moment is kept apart if it is finished, or if it has a mark
 * that the later lacks, since play never removes a mark.
 */
export function mergeGames<State>(
  ours: Playthrough<State>,
  theirs: Playthrough<State>,
): Playthrough<State> | undefined {
  const { relation, timeline } = compare(ours, theirs);
  const [earlier, later] = relation === "earlier" ? [ours, theirs] : [theirs, ours];
  const mayGoOn = !earlier.finished && earlier.marks.every((it) => later.marks.includes(it));
  if (!timeline || relation !== "same" && !mayGoOn) return undefined;

  const marks = addMark(ours.marks, ...theirs.marks);
  const finished = ours.finished || theirs.finished;
  const isNothingNew = later === ours && timeline.position === ours.timeline.position &&
    marks.length === ours.marks.length && finished === ours.finished;
  return isNothingNew ? ours : { ...ours, timeline, marks, finished };
}
