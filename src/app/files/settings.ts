/**
 * Parses and makes the text of `settings.json`. Each value is checked separately, so a wrong value
 * doesn't spoil the others.
 */
import * as v from "valibot";
import { makeJson } from "../../core/canonical.ts";
import { FORMAT, migrate, type Migrations, readFormat } from "../../core/format.ts";
import { SAVE_LIMIT } from "../../core/limit.ts";
import type { Problem } from "../../core/problem.ts";
import { conform, whole } from "../../core/shape.ts";
import { parseJson, type Path, type Source, valueAt } from "../../core/source.ts";
import { tidyName } from "../../online/shapes.ts";
import { defaultOptions, GAME_IDS, GAMES } from "../games.ts";
import { clashOf, DEFAULT_BINDINGS, EVERY_CONTROL } from "../keys/bindings.ts";
import { codeNamed } from "../keys/key_names.ts";
import {
  type Bindings,
  FULL_SPEED,
  GRAPHICS,
  LEAST_SPEED,
  MAX_VOLUME,
  type Settings,
  SWITCHES,
} from "../settings.ts";

export const INITIALS_LENGTH = 3;

/** A character, or a position as browsers name it. */
const KEY_SHAPE = v.pipe(
  v.string(),
  v.check((name) => codeNamed(name) !== undefined, "must be a key, like KeyW or Space"),
);

const TERMINALS_SHAPE = v.record(v.string(), v.unknown(), "must be a set of keys in { }");
const ANSWERS_SHAPE = v.object({ kitty: v.optional(v.boolean()), sixel: v.optional(v.boolean()) });

export function defaultSettings(): Settings {
  const options = Object.fromEntries(GAME_IDS.map((id) => [id, defaultOptions(id)]));
  return {
    sound: true,
    music: 7,
    effects: 8,
    cruise: false,
    speed: FULL_SPEED,
    autoFire: false,
    largeText: false,
    leftHanded: false,
    reducedMotion: false,
    graphics: "auto",
    terminals: {},
    initials: "YOU",
    name: null,
    keys: structuredClone(DEFAULT_BINDINGS),
    options: options as Settings["options"],
  };
}

/**
 * Fallback keys for rewind. Settings from before rewind existed may have given its default key to
 * another control.
 */
const SPARE_KEYS = [..."ZVBCEFGHIJKLOTU"].map((letter) => `Key${letter}`);

const MIGRATIONS: Migrations = {
  1({ value }) {
    const keys = valueAt(value, ["keys"]);
    if (!Array.isArray(keys)) return value as object;
    const taken = keys.flatMap((codes) => Object.values(codes ?? {})).filter((name) =>
      typeof name === "string"
    ).map(codeNamed);
    for (const [player, codes] of keys.slice(0, DEFAULT_BINDINGS.length).entries()) {
      if (typeof codes !== "object" || !codes || valueAt(codes, ["rewind"])) continue;
      codes.rewind = [DEFAULT_BINDINGS[player].rewind, ...SPARE_KEYS]
        .find((code) => !taken.includes(code));
      taken.push(codes.rewind);
    }
    return value as object;
  },
};

/**
 * Always returns complete settings. Each value that can't be used gets its default, and a problem
 * is reported.
 */
export function parseSettings(text: string): { settings: Settings; problems: Problem[] } {
  const settings = defaultSettings();
  const { problems } = parseJson(text, SAVE_LIMIT, (source) => {
    // A file written by hand may leave its format out.
    const format = valueAt(source.value, ["format"]) === undefined ? 1 : readFormat(source);
    if (format && migrate(source, format, MIGRATIONS)) readValues(source, settings);
  });
  return { settings, problems };
}

/** A shape with the keys of a value at every depth, each of them optional and of any type. */
function outlineOf(value: unknown): v.GenericSchema {
  if (Array.isArray(value)) return v.array(outlineOf(value[0]));
  if (typeof value !== "object" || value === null) return v.unknown();
  const entries = Object.entries(value).map(([key, inner]) => [key, v.optional(outlineOf(inner))]);
  return v.object(Object.fromEntries(entries));
}

function readValues(source: Source, settings: Settings): void {
  // This only reports keys that are misspelt or misplaced. Each value is checked as it is taken.
  conform(source.within([]), outlineOf({ format: FORMAT, ...settings, terminals: undefined }));

  function take<T>(path: Path, shape: v.GenericSchema<T>, otherwise: T): T {
    const key = String(path.at(-1));
    if (valueAt(source.value, path) === undefined || source.isAmbiguous(path)) return otherwise;
    const outer = source.within(path.slice(0, -1));
    return conform(outer, v.looseObject({ [key]: shape }))?.[key] as T ?? otherwise;
  }

  for (const key of SWITCHES) {
    settings[key] = take([key], v.boolean(), settings[key]);
  }
  for (const key of ["music", "effects"] as const) {
    settings[key] = take([key], whole(0, MAX_VOLUME), settings[key]);
  }
  settings.speed = take(["speed"], whole(LEAST_SPEED, FULL_SPEED), settings.speed);
  settings.graphics = take(["graphics"], v.picklist(GRAPHICS), settings.graphics);
  settings.initials = tidyInitials(take(["initials"], v.string(), settings.initials));
  const ownName = take(["name"], v.nullable(v.string()), null);
  settings.name = ownName && tidyName(ownName);

  for (const name of Object.keys(take(["terminals"], TERMINALS_SHAPE, {}))) {
    settings.terminals[name] = take(["terminals", name], ANSWERS_SHAPE, {});
  }

  for (const id of GAME_IDS) {
    for (const [key, { choices, initial }] of Object.entries(GAMES[id].options)) {
      const shape = v.picklist(choices.map(([value]) => value));
      settings.options[id][key] = take(["options", id, key], shape, initial);
    }
  }

  const { keys } = settings;
  for (const { player, control } of EVERY_CONTROL) {
    keys[player][control] = codeNamed(
      take(["keys", player, control], KEY_SHAPE, keys[player][control]),
    )!;
  }
  // A key that is put back to its default may then clash with another key, so the search is
  // repeated.
  for (let found; (found = firstClash(keys));) {
    const { player, control, clash } = found;
    source.error(["keys", player, control], `${control} can't have that key: ${clash}`);
    keys[player][control] = DEFAULT_BINDINGS[player][control];
  }
}

/** The first control that has been given a key which is already used for something else. */
function firstClash(keys: Bindings) {
  return EVERY_CONTROL
    .filter(({ player, control }) => keys[player][control] !== DEFAULT_BINDINGS[player][control])
    .map((it) => ({
      ...it,
      clash: clashOf(keys, it.player, it.control, keys[it.player][it.control]),
    }))
    .find(({ clash }) => clash);
}

export function tidyInitials(text: string): string {
  return (text.toUpperCase().match(/[\p{L}\p{N}]/gu) ?? []).slice(0, INITIALS_LENGTH).join("");
}

export function makeSettings(settings: Settings): string {
  return makeJson({ format: FORMAT, ...settings });
}
