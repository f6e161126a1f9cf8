/** The plan for anything that comes from outside. It is pure: the caller writes what it says. */

/** Two of a kind as one: `ours` itself if `theirs` adds nothing, or undefined if both must be kept. */
export type Merge<T> = (ours: T, theirs: T) => T | undefined;

/**
 * What to store, and the stored thing whose place it takes. Nothing needs writing if the two are the
 * same object. With no `into`, the incoming thing is stored beside the others.
 */
export function planMerge<T>(merge: Merge<T>, stored: T[], incoming: T): { into?: T; merged: T } {
  const plans = stored.flatMap((into) => {
    const merged = merge(into, incoming);
    return merged === undefined ? [] : [{ into, merged }];
  });
  return plans.find(({ into, merged }) => into === merged) ?? plans[0] ?? { merged: incoming };
}
