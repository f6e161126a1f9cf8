/** The ports that Deno and browsers supply alike, made from the globals that each hands in. */
import type { Ports, Thinker } from "./ports.ts";

/** The part of a Worker that is used. It answers each message with `reply` in `thinker.ts`. */
interface Thread {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: unknown): void;
  terminate(): void;
}

function thinkerOn(thread: Thread): Thinker {
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        thread.onmessage = ({ data }) =>
          "fault" in data ? reject(data.fault) : resolve(data.answer);
        thread.onerror = (event) => {
          event.preventDefault();
          reject(event.message ?? "its code didn't load");
        };
        thread.postMessage(question);
      }),
    end: () => thread.terminate(),
  };
}

/** The date where the player is, as `2026-01-31`. */
export function localDate(calendar: DateConstructor): string {
  const now = new calendar();
  const local = new calendar(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

export function sharedPorts(
  calendar: DateConstructor,
  entropy: Crypto,
  startThread: () => Thread,
): Pick<Ports, "time" | "today" | "seed" | "startThinker"> {
  return {
    time: () => calendar.now(),
    today: () => localDate(calendar),
    seed: () => entropy.getRandomValues(new Uint32Array(1))[0],
    startThinker: () => thinkerOn(startThread()),
  };
}
