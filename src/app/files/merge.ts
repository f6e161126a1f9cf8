/** Plans how something from outside merges with what is stored. It writes nothing itself. */

/**
 * Merges two things of one kind. Returns `ours` itself if `theirs` adds nothing, or undefined if
 * both must be kept.
 */
export type Merge<T> = (ours: T, theirs: T) => T | undefined;

/**
 * Returns what to store (`merged`), and the stored thing that it replaces (`into`). If these are
 * the same object, nothing needs writing. With no `into`, the incoming thing is stored beside the
 * others.
 */
export function planMerge<T>(merge: Merge<T>, stored: T[], incoming: T): { into?: T; merged: T } {
  const plans = stored.flatMap((into) => {
    const merged = merge(into, incoming);
    return merged === undefined ? [] : [{ into, merged }];
  });
  return plans.find(({ into, merged }) => into === merged) ?? plans[0] ?? { merged: incoming };
}
