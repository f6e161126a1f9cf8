/** Writing to storage so that nothing a player made is lost under it. */
import type { Ports } from "../ports.ts";

export interface Keeping {
  /** Whether this version understands the text. */
  readable(text: string): boolean;
  /** Whether the text is only an earlier moment of what replaces it. If not, it is backed up. */
  superseded(text: string): boolean;
}

export function backupName(name: string): string {
  return name.replace(/\.json$/, ".bak.json");
}

/**
 * Writes a file. One that was there and can't be read is moved aside first, and one that is
 * something else of the player's becomes the backup; either way it gives the new name. Throws if
 * storage fails.
 */
export function replaceFile(
  { storage, time }: Pick<Ports, "storage" | "time">,
  name: string,
  text: string,
  keeping: Keeping,
): string | undefined {
  let old: string | undefined;
  let unreadable: boolean;
  try {
    old = storage.read(name)?.text;
    unreadable = old !== undefined && !keeping.readable(old);
  } catch {
    unreadable = true;
  }

  let kept: string | undefined;
  if (unreadable) {
    kept = name.replace(/\.json$/, `.unreadable-${time()}.json`);
    storage.move(name, kept);
  } else if (old !== undefined && old !== text && !keeping.superseded(old)) {
    kept = backupName(name);
    replaceFile({ storage, time }, kept, old, { ...keeping, superseded: () => true });
  }
  storage.write(name, text);
  return kept;
}
