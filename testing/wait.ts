/** Waiting in real time for something to become true. */
import { setTimeout as sleep } from "node:timers/promises";
import { clamp } from "../src/core/grid.ts";

export const PATIENCE_MS = 30_000;
/** A long wait is checked less often, which leaves the CPU to whatever is being waited for. */
const POLL_MS = { least: 10, most: 50 };

/** Tries an assertion until it holds. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  while (true) {
    try {
      return await check();
    } catch (error) {
      const waited = performance.now() - start;
      if (waited > PATIENCE_MS) throw error;
      await sleep(clamp(waited / 10, POLL_MS.least, POLL_MS.most));
    }
  }
}

/** Waits until `check` returns something truthy, and returns that. */
export function until<T>(check: () => T, wanted = () => `${check}`): Promise<NonNullable<T>> {
  return eventually(() => {
    const found = check();
    if (!found) throw new Error(`Gave up waiting for ${wanted()}`);
    return found;
  });
}
