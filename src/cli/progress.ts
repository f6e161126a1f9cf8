/** Progress on the error stream, for work that may take long. Ctrl+C stops it, as it does any command. */
import { finishJob, type Job } from "../core/job.ts";

const QUIET_MS = 1000;
/** A terminal has one line that is written again. A log or a pipe gets a new line now and then. */
const UPDATE_MS = { terminal: 200, log: 5000 };

export interface Progress {
  /** Shows what `describe` says, if a line is due. */
  show(describe: () => string): void;
  /** Takes the line off a terminal. The next `show` puts it back at once. */
  clear(): void;
}

export function startProgress(): Progress {
  const isTerminal = Deno.stderr.isTerminal();
  const write = (text: string) => Deno.stderr.writeSync(new TextEncoder().encode(text));
  let due = performance.now() + QUIET_MS;
  let line = "";
  return {
    show(describe) {
      if (performance.now() < due) return;
      due = performance.now() + UPDATE_MS[isTerminal ? "terminal" : "log"];
      const text = `tricade: ${describe()} (Ctrl+C stops)`;
      if (isTerminal) line = text.padEnd(line.length);
      write(isTerminal ? `\r${line}` : `${text}\n`);
    },
    clear() {
      if (!line) return;
      // The terminal echoes Ctrl+C after the line.
      write(`\r${" ".repeat(line.length + "^C".length)}\r`);
      line = "";
      due = 0;
    },
  };
}

export function showingProgress<T>(job: Job<T>): T {
  const progress = startProgress();
  const result = finishJob(job, (done) => {
    progress.show(() => `playing the replay through, ${(100 * done).toFixed(1)}%`);
  });
  progress.clear();
  return result;
}
