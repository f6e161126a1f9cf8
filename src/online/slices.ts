/** Checking a long game takes a while, so it is done a slice at a time, between frames. */
import type { Job } from "../core/job.ts";
import { elapsed } from "./elapsed.ts";

const SLICE_MS = 30;

/** Works at a job for one slice, and says whether it is done. */
export function workAt(job: Job<void>, time: () => number): boolean {
  for (const start = time(); elapsed(start, time()) < SLICE_MS;) {
    if (job.next().done) return true;
  }
  return false;
}
