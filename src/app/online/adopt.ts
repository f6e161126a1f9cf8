/**
 * Takes the host's game as the guest's own copy. The only stored game that it can replace is an
 * earlier moment of the same game.
 */
import { branchAt, compare, hashAt } from "../../core/compare.ts";
import type { Job } from "../../core/job.ts";
import { parseReplay, type Replay } from "../../core/replay/mod.ts";
import { addMark, hashState } from "../../core/save.ts";
import type { Timeline } from "../../core/timeline.ts";
import { WINDOW_TICKS } from "../../online/rollback.ts";
import { type Entry, historyName, readEntry, saveIn } from "../files/entries.ts";
import { copyId, firstId } from "../files/game_ids.ts";
import { type Playthrough, playthroughOf } from "../files/playthrough.ts";
import { findSeat, type Seat } from "../files/seats.ts";
import { peek } from "../files/store.ts";
import { GAMES } from "../games.ts";
import { say } from "../notices.ts";
import type { Game } from "../play/game.ts";
import type { Shell } from "../shell.ts";

/** When a link drops, the guest may have confirmed this many ticks that the host hasn't. */
const GUESTS_LEAD = 2 * WINDOW_TICKS;

/**
 * Whether the host's game contains all of the guest's game, apart from the last `GUESTS_LEAD`
 * ticks.
 */
function includes<State>(hosts: Timeline<State>, own: Timeline<State>): boolean {
  const lead = own.rules.pastOf ? 0 : GUESTS_LEAD;
  const lastCommand = own.log.findLastIndex((turn) => typeof turn !== "string");
  const sure = branchAt(own, Math.max(own.position - lead, lastCommand + 1));
  return ["same", "earlier"].includes(compare({ timeline: sure }, { timeline: hosts }).relation);
}

/** Undefined if the entry or its history can't be read. */
function* readStored<State>(shell: Shell, { id, rules }: Game<State>, entry: Entry) {
  const save = saveIn(rules, entry);
  const written = peek(shell, historyName(id, entry.id));
  const history = written && (yield* parseReplay(rules, written.text));
  if (!save || history?.ok === false) return undefined;
  return playthroughOf(rules, entry, save, history?.value.timeline);
}

export interface Arrival<State> {
  replay: Replay<State>;
  /** Whether it follows a mismatch, after which the two logs may differ. */
  isRepair: boolean;
  /** The game that the guest was playing. If the host's goes on from it, it is brought up to date. */
  inHand?: Playthrough<State>;
}

export function* adoptGame<State>(
  shell: Shell,
  game: Game<State>,
  seat: Seat,
  { replay, isRepair, inHand }: Arrival<State>,
): Job<Playthrough<State>> {
  const { timeline } = replay;
  const hostsId = replay.id ?? hashState(game.rules, timeline.state);
  const marks = replay.marks.filter((mark) => mark !== "debug");
  const isKnown = seat.entry !== undefined && firstId(seat.entry) === firstId(hostsId);
  if (inHand && isKnown && (isRepair || includes(timeline, inHand.timeline))) {
    return Object.assign(inHand, { timeline, marks: addMark(inHand.marks, ...marks) });
  }

  const id = isKnown ? seat.entry! : hostsId;
  const pack = GAMES[game.id].staged ? { id: replay.pack ?? "unknown" } : undefined;
  const fresh = { id, pack, marks, timeline, finished: false };
  const copy = { ...fresh, id: copyId(shell.ports, id) };
  // Someone who tries it out on one machine has both seats, and one store.
  const isHostedHere = findSeat(shell.ports.storage, seat.room, "host")?.entry === id;
  if (isHostedHere) return copy;

  const entry = readEntry(shell, game.id, id);
  if (!entry) return inHand?.id === id ? copy : fresh;
  const text = peek(shell, entry.name)?.text;
  const stored = inHand?.id === id ? undefined : yield* readStored(shell, game, entry);
  if (!stored || !includes(timeline, stored.timeline)) {
    say(
      shell.notices,
      "The host's game has gone another way than yours, which stays in Your games.",
    );
    return copy;
  }
  return {
    ...fresh,
    marks: addMark(stored.marks, ...marks),
    finished: entry.finished,
    stored: { entry, text, hash: hashAt(stored.timeline), marks: stored.marks },
  };
}
