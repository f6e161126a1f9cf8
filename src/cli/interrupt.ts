/** Being told to stop, for a command that has something to finish first. */

/** What a shell reports of a program that Ctrl+C ended. */
export const INTERRUPTED_STATUS = 130;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Until it is disposed of, Ctrl+C, `kill` or a closed terminal calls `listener` and ends nothing. */
export function onInterrupt(listener: () => void): Disposable {
  for (const signal of SIGNALS) Deno.addSignalListener(signal, listener);
  return {
    [Symbol.dispose]() {
      for (const signal of SIGNALS) Deno.removeSignalListener(signal, listener);
    },
  };
}
