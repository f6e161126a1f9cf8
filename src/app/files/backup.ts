/**
 * A backup: every bundle in the store, in one JSON file. Each is compressed by itself and has its own
 * checksum, so damage to one part costs only that part.
 */
// The package's usual entry imports `node:module`, which a site can't have. This one runs anywhere.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate/browser";
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { FORMAT, parseStored } from "../../core/format.ts";
import type { Job } from "../../core/job.ts";
import { BACKUP_LIMIT, REPLAY_LIMIT, tooLarge } from "../../core/limit.ts";
import type { Parsed } from "../../core/problem.ts";
import { valueAt } from "../../core/source.ts";
import { type Bundle, MAIN, mainOf, readBundle, splitName } from "./bundle.ts";
import { jsonOf, peek, type Store } from "./store.ts";

export const BACKUP_NAME = "tricade-backup.json";

const FOLDERS = ["saves", "games", "scores", "progress", "stars", "drafts", "my_levels", "packs"];

/**
 * Files that a backup leaves out: the index, debug saves, the extra save slots of format 1, and
 * damaged files that were moved aside.
 */
const LEFT_OUT = /^games\/index\.json$|\.(debug|auto|bak|longest|unreadable-\d+)\.json$/;

/** Unpacking stops at this size. No bundle that Tricade writes is larger. */
const MAX_UNPACKED_BYTES = 2 * REPLAY_LIMIT.bytes;
const SLICE_BYTES = 4096;
const NAMELESS = "a part with no name";

/**
 * Any value is accepted here. Each item is checked later, so that a damaged item doesn't spoil the
 * whole backup.
 */
const ITEM_SHAPE = v.object({
  name: v.optional(v.unknown()),
  time: v.optional(v.unknown()),
  hash: v.optional(v.unknown()),
  packed: v.optional(v.unknown()),
  /** Before format 3, each item was one file, with its text. */
  text: v.optional(v.unknown()),
});

type Item = Omit<v.InferOutput<typeof ITEM_SHAPE>, "name"> & { name: string };

const SHAPE = v.object({
  format: v.number(),
  backup: v.array(ITEM_SHAPE),
});

/** A bundle as a backup holds it. */
export interface Part {
  name: string;
  /** When it was last changed, if the backup says. */
  time: number;
  /** Whether a checksum shows that it is as it was stored. */
  isChecked: boolean;
  /** Throws if it is damaged. */
  unpack(): Bundle["files"];
}

function fileNames({ ports: { storage }, unstored }: Store): string[] {
  const folders = FOLDERS.flatMap((folder) => [folder, ...storage.folders(folder)]);
  return ["settings.json", ...folders.flatMap(storage.list), ...unstored.keys()];
}

/** `unread` names the files that couldn't be read, and so are not in it. */
export function* makeBackup(store: Store): Job<{ text: string; games: number; unread: string[] }> {
  const wanted = fileNames(store).filter((file) => !LEFT_OUT.test(file));
  const names = [...new Set(wanted.map((file) => splitName(file)[0]))].sort();
  const items: { name: string; time: unknown; hash: string; packed: string }[] = [];
  const unread: string[] = [];
  for (const [index, name] of names.entries()) {
    const all = Object.entries(readBundle(store, name)?.files ?? {});
    const entry = name.startsWith("games/") ? jsonOf(all[0]?.[1]) : undefined;
    const isRead = ([suffix, text]: string[]) => text && !(suffix === MAIN && entry && !entry.game);
    unread.push(...all.filter((it) => !isRead(it)).map(([suffix]) => name + suffix));
    const files = Object.fromEntries(all.filter(isRead));
    if (!files[mainOf(name)]) continue;
    const json = JSON.stringify(files);
    const packed = btoa(strFromU8(deflateSync(strToU8(json)), true));
    const played = valueAt(entry, ["entry", "time"]);
    const time = name === "settings" ? peek(store, "settings.json")!.time : played;
    items.push({ name, time, hash: hashOf([name, json]), packed });
    yield index / names.length;
  }
  const lines = items.map((item) => `\n    ${JSON.stringify(item)}`);
  const text = `{\n  "format": ${FORMAT},\n  "backup": [${lines}\n  ]\n}\n`;
  if (strToU8(text).length > BACKUP_LIMIT.bytes) {
    throw new Error(`${tooLarge(BACKUP_LIMIT)}, so delete some long games first`);
  }
  return { text, games: items.filter(({ name }) => name.startsWith("games/")).length, unread };
}

function inflate(packed: string): string {
  const bytes = strToU8(atob(packed), true);
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((chunk) => text += decoder.decode(chunk, { stream: true }));
  for (let at = 0; at < bytes.length && text.length <= MAX_UNPACKED_BYTES; at += SLICE_BYTES) {
    inflater.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return text;
}

function packedPart({ name, time, hash, packed }: Item): Part {
  function unpack() {
    try {
      const json = inflate(String(packed));
      if (hashOf([name, json]) === hash) {
        return v.parse(v.record(v.string(), v.string()), JSON.parse(json));
      }
    } catch {
      // A part that can't be unpacked is reported as damaged, just as a part with a wrong checksum
      // is.
    }
    throw new Error("it is incomplete, or has been changed since the backup was made");
  }
  return { name, time: typeof time === "number" ? time : 0, isChecked: true, unpack };
}

function partsIn(items: Item[]): Part[] {
  const parts: Part[] = [];
  const bundles = new Map<string, Bundle["files"]>();
  for (const item of items.filter((it) => !LEFT_OUT.test(it.name))) {
    if (typeof item.text !== "string") {
      parts.push(packedPart(item));
      continue;
    }
    const [name, suffix] = splitName(item.name);
    if (!bundles.has(name)) {
      parts.push({
        name,
        time: 0,
        isChecked: false,
        unpack: () => bundles.get(name)!,
      });
    }
    bundles.set(name, { ...bundles.get(name), [suffix]: item.text });
  }
  return parts;
}

/**
 * The start of a backup in today's format. Only that format has one part to a line, so only it can
 * be salvaged.
 */
const HEAD = new RegExp(`^\\s*\\{\\s*"format": ${FORMAT},\\s*"backup": \\[`);
const NAME_IN_LINE = /^\s*\{"name":"([^"]{1,300})"/;

/** The parts of a backup that is no longer JSON, as when it was cut short. Each line is read alone. */
function salvage(text: string): Part[] {
  const lines = text.split("\n").filter((line) =>
    line.includes('"hash"') || NAME_IN_LINE.test(line)
  );
  const parts = lines.map((line) => {
    const item = jsonOf(line.replace(/,\s*$/, ""));
    return packedPart({ ...item, name: line.match(NAME_IN_LINE)?.[1] ?? NAMELESS });
  });
  if (parts.length === 0 || /\]\s*\}\s*$/.test(text)) return parts;
  const unpack = () => {
    throw new Error("the file was cut short, so whatever came later is missing");
  };
  return [...parts, { name: "the end of the backup", time: 0, isChecked: true, unpack }];
}

export function parseBackup(text: string): Parsed<Part[]> {
  const parsed = parseStored(text, SHAPE, { limit: BACKUP_LIMIT });
  const salvaged = !parsed.ok && HEAD.test(text) ? salvage(text) : [];
  if (!parsed.ok) return salvaged.length > 0 ? { ok: true, value: salvaged, problems: [] } : parsed;
  const items = parsed.value.backup.map((it) => ({
    ...it,
    name: typeof it.name === "string" ? it.name : NAMELESS,
  }));
  return { ...parsed, value: partsIn(items) };
}
