/** Loads and stores `settings.json`, and keeps a copy of one that was written by hand. */
import { makeJson } from "../../core/canonical.ts";
import { describeProblem, messageOf } from "../../core/problem.ts";
import type { Ports, Storage } from "../ports.ts";
import type { Settings } from "../settings.ts";
import { defaultSettings, makeSettings, parseSettings } from "./settings.ts";
import { jsonOf, moveAside, peekStorage } from "./store.ts";

const NAME = "settings.json";
const HAND_WRITTEN_NAME = "settings.bak.json";

export function settingsText(storage: Storage): string | undefined {
  return peekStorage(storage, NAME)?.text;
}

/** The stored settings, and a sentence for each thing wrong with them. */
export function loadSettings(storage: Storage): { settings: Settings; faults: string[] } {
  try {
    const { settings, problems } = parseSettings(storage.read(NAME)?.text ?? "{}");
    const isAllDefault = JSON.stringify(settings) === JSON.stringify(defaultSettings());
    const faults = problems.map((it) => describeProblem(NAME, it));
    if (problems.some((it) => it.severity === "error")) {
      faults.push(`${isAllDefault ? "Every setting has" : "Each of those has"} its default`);
    }
    return { settings, faults };
  } catch (error) {
    return { settings: defaultSettings(), faults: [`${NAME}: ${messageOf(error)}`] };
  }
}

/** Whether a text is laid out as Tricade writes it, in any format, and so has no comments. */
function isWrittenByTricade(text: string): boolean {
  return makeJson(jsonOf(text)) === text;
}

/**
 * Reads the stored settings afresh, since another copy may have changed them, and stores the
 * change. If the old file was written by hand or has mistakes, it is kept under another name, which
 * is returned.
 */
export function storeSettings(
  ports: Pick<Ports, "storage" | "time">,
  change: (settings: Settings) => void,
): string | undefined {
  const { settings } = loadSettings(ports.storage);
  change(settings);
  const old = settingsText(ports.storage);
  let kept: string | undefined;
  if (old !== undefined && parseSettings(old).problems.length > 0) kept = moveAside(ports, NAME);
  else if (old && !isWrittenByTricade(old)) ports.storage.write(kept = HAND_WRITTEN_NAME, old);
  ports.storage.write(NAME, makeSettings(settings));
  return kept;
}
