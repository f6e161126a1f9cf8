/**
 * Loaded ahead of Tricade, to copy all that it sends its terminal into the file `output`. While
 * there is a file `hold`, it sends no new frame, so that a test can look at a still window.
 */
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 10;

const write = Deno.stdout.write.bind(Deno.stdout);
let isBetweenFrames = true;

Deno.stdout.write = async (bytes) => {
  while (isBetweenFrames && existsSync("hold")) await sleep(POLL_MS);
  if (!existsSync("size")) writeFileSync("size", JSON.stringify(Deno.consoleSize()));
  const written = await write(bytes);
  appendFileSync("output", bytes.subarray(0, written));
  isBetweenFrames = written === bytes.length;
  return written;
};
