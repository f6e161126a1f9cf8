/**
 * The table of all that the store holds. Each kind has a name, a shape and a merge. Every merge gives
 * the same in either order, and changes nothing the second time.
 */
import type * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { parseStored } from "../../core/format.ts";
import { PACK_LIMIT } from "../../core/limit.ts";
import { expectValue, type Parsed } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import { parseJson } from "../../core/source.ts";
import { PROGRESS_SHAPE } from "../battle_city/progress.ts";
import { STARS_SHAPE } from "../battle_city/stars.ts";
import { LEARNING_SHAPE } from "../castle/learn/progress.ts";
import { DRAFT_SHAPE } from "../editor/drafts.ts";
import { idIn, MAIN, PACK_MAIN, REPLAY } from "../files/bundle.ts";
import { mergeTries, MONTH_SHAPE } from "../files/first_tries.ts";
import { highestOf, makeRecordText } from "../files/records.ts";
import { parseScore, type ScoreFile } from "../files/scores.ts";
import { defaultSettings, makeSettings, parseSettings } from "../files/settings.ts";
import { jsonOf } from "../files/store.ts";
import { parsePack } from "../packs/pack_file.ts";
import { pinStars } from "../packs/pin_stars.ts";
import type { Settings } from "../settings.ts";
import { gameKind, quickSaveKind } from "./game_kind.ts";
import { CHANGED, gameOf, type Kind, type Reading } from "./kind.ts";

/** One folder's or file's name within a path. It can't lead out of its folder, or name a drive. */
const STEP = String.raw`[^\p{Cc}/\\:.][^\p{Cc}/\\:]{0,199}`;

/** A pattern for whole names, in which `*` stands for one `STEP`. */
function named(pattern: string): RegExp {
  return new RegExp(`^${pattern.replaceAll("*", STEP)}$`, "u");
}

/**
 * Returns the parsed value, or throws. In a backup with no checksums a warning counts as damage
 * too, since Tricade's own files have none.
 */
function expectClean<T>({ name, isChecked }: Reading, parsed: Parsed<T>): T {
  const isClean = isChecked || parsed.problems.length === 0;
  return expectValue(name + MAIN, isClean ? parsed : { ok: false, problems: parsed.problems });
}

/** `merged`, or `ours` itself if the two are equal. */
function unlessEqual<T>(ours: T, merged: T): T {
  return hashOf(ours) === hashOf(merged) ? ours : merged;
}

/** A record that only ever grows. */
function progressKind<T extends object>(name: string, shape: v.GenericSchema<unknown, T>): Kind<T> {
  return {
    noun: "your progress",
    name: named(name),
    isSingle: true,
    parse: (it) => ({ ...expectClean(it, parseStored(it.files[MAIN], shape)), format: 0 }),
    merge: (ours, theirs) => unlessEqual(ours, highestOf(ours, theirs)),
    files: (record) => ({ [MAIN]: makeRecordText(record) }),
  };
}

const starsKind: Kind<v.InferOutput<typeof STARS_SHAPE>> = {
  ...progressKind("stars/*", STARS_SHAPE),
  parse(it) {
    const { stars } = expectClean(it, parseStored(it.files[MAIN], STARS_SHAPE));
    // A star whose name is misspelt would otherwise pass as one that was never earned.
    if (!it.isChecked && hashOf(stars) !== hashOf(jsonOf(it.files[MAIN]).stars)) {
      throw new Error(CHANGED);
    }
    const files = it.neighbour(`packs/${idIn(it.name)}`) ?? {};
    const pack = {
      names: () => Object.keys(files).map((suffix) => suffix.slice(1)),
      read: (name: string) => files[`/${name}`],
    };
    return { format: 0, stars: pinStars(stars, idIn(it.name), pack) };
  },
};

const firstTriesKind: Kind<v.InferOutput<typeof MONTH_SHAPE>> = {
  ...progressKind("progress/today-\\d{4}-\\d\\d", MONTH_SHAPE),
  merge: (ours, theirs) =>
    unlessEqual(ours, { ...ours, tries: mergeTries(ours.tries, theirs.tries) }),
};

/**
 * A kind for things that a person made, of which differing versions are both kept. `parse` returns
 * the value by which versions are compared.
 */
function authoredKind(noun: string, name: string, parse: (it: Reading) => unknown): Kind<string> {
  return {
    noun,
    name: named(name),
    parse: (it) => JSON.stringify(parse(it)),
    merge: (ours, theirs) => ours === theirs ? ours : undefined,
  };
}

/** A stage that is still being drawn may have errors, but it is always JSON. */
function parseStageKeys(file: string, text = ""): unknown {
  return expectValue(file, parseJson(text, PACK_LIMIT, (source) => source.value));
}

function parseStoredPack({ name, files, isChecked }: Reading): unknown {
  const { info, names = [] } = expectValue(name + PACK_MAIN, parsePack(files[PACK_MAIN]));
  const read = (file: string) =>
    isChecked ? jsonOf(files[`/${file}`]) : parseStageKeys(`${name}/${file}`, files[`/${file}`]);
  return [{ ...info, id: undefined }, names.map(read)];
}

/**
 * Merges two sets of settings key by key. A value that was changed beats a default. If both were
 * changed, the later wins.
 */
function mergeKeys(usual: unknown, later: unknown, earlier: unknown): unknown {
  if (typeof later !== "object" || typeof earlier !== "object") {
    return later === usual || later === undefined ? earlier : later;
  }
  const [defaults, a, b] = [usual, later, earlier].map((it) => new Map(Object.entries(it ?? {})));
  const entries = [...new Set([...a.keys(), ...b.keys()])]
    .map((key) => [key, mergeKeys(defaults.get(key), a.get(key), b.get(key))]);
  return Array.isArray(later) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

const settingsKind: Kind<{ settings: Settings; time: number }> = {
  noun: "your settings",
  name: /^settings$/,
  isSingle: true,
  parse(it) {
    const { settings, problems } = parseSettings(it.files[MAIN]);
    const ok = problems.every((problem) => problem.severity === "warning");
    return { settings: expectClean(it, { ok, value: settings, problems }), time: it.time };
  },
  merge(ours, theirs) {
    const [later, earlier] = theirs.time > ours.time ? [theirs, ours] : [ours, theirs];
    const keys = mergeKeys(defaultSettings(), later.settings, earlier.settings) as Settings;
    // The merge may have given two controls the same key. Parsing the settings again resolves that.
    const { settings } = parseSettings(makeSettings(keys));
    return hashOf(settings) === hashOf(ours.settings) ? ours : { ...ours, settings };
  },
  files: ({ settings }) => ({ [MAIN]: makeSettings(settings) }),
};

const scoreKind: Kind<{ score: ScoreFile; replay?: string }> = {
  noun: "score",
  name: named("scores/*/*"),
  async parse(it) {
    const score = { ...expectClean(it, parseScore(it.files[MAIN])), format: 0 };
    const replay = it.files[REPLAY];
    if (replay && !it.isChecked) {
      expectValue(it.name + REPLAY, await it.runJob(parseReplay(gameOf(it).rules, replay)));
    }
    return { score, replay };
  },
  merge(ours, theirs) {
    const [a, b] = [ours, theirs].map(({ score }) => ({ ...score, initials: "", signed: 0 }));
    if (hashOf(a) !== hashOf(b)) return undefined;
    // Format 2 didn't note when a score was signed, so there any name beats the default one.
    const isDefault = ({ initials }: ScoreFile) => Number(initials === defaultSettings().initials);
    const [score] = [ours.score, theirs.score].sort((a, b) =>
      (b.signed ?? 0) - (a.signed ?? 0) || isDefault(a) - isDefault(b) ||
      (a.initials < b.initials ? -1 : 1)
    );
    return unlessEqual(ours, { score, replay: ours.replay ?? theirs.replay });
  },
  files: ({ score, replay }) => ({
    [MAIN]: makeRecordText(score),
    ...replay && { [REPLAY]: replay },
  }),
};

/**
 * In the order in which they are restored. A pack comes before all that belongs to it, and if storage
 * fills up, the small things are already in.
 */
export const KINDS: Kind<unknown>[] = [
  settingsKind,
  authoredKind("pack", "packs/[\\p{L}\\p{N}-]{1,64}", parseStoredPack),
  progressKind("progress/castle", LEARNING_SHAPE),
  progressKind("progress/battle-city(-*)?", PROGRESS_SHAPE),
  firstTriesKind,
  starsKind,
  authoredKind(
    "stage",
    "my_levels/*(/*)?",
    (it) =>
      it.isChecked
        ? it.files[MAIN]
        : parseStageKeys(it.name + MAIN, it.files[MAIN]) && it.files[MAIN],
  ),
  authoredKind(
    "draft",
    "drafts(/files)?/*",
    (it) => expectClean(it, parseStored(it.files[MAIN], DRAFT_SHAPE)).text,
  ),
  scoreKind,
  gameKind,
  quickSaveKind,
];
