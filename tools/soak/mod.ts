/**
 * The soak: seeded random use of each part of the product, with its invariants checked.
 * `deno task soak [SHARE] [SEED] [PART…]`, where a share of 0.1 is a tenth of the whole.
 */
import assert from "node:assert/strict";
import type { Dice } from "../../src/core/random.ts";
import { winDay } from "./days.ts";
import { tryDamagedFile } from "./files.ts";
import { playGame } from "./games.ts";
import { shareGame } from "./links.ts";
import { playOverBadNetwork, sendDamagedMessages } from "./online.ts";
import { playAndRewind } from "./rewind.ts";
import { spendEvening } from "./rooms.ts";
import { visitStore } from "./store.ts";

const ROUNDS = 10;
/** How much the heap may grow after the first round, in which code is still being compiled. */
const MOST_GROWTH_MB = 16;

interface Part {
  /** How many of `unit` a whole soak does. */
  total: number;
  unit: string;
  /** Runs its `index`th trial, and gives how many of `unit` that was. Throws at any fault. */
  trial(index: number, dice: Dice): number | Promise<number>;
}

const PARTS: Record<string, Part> = {
  games: { total: 10_000_000, unit: "ticks", trial: playGame },
  rewind: { total: 300_000, unit: "ticks with rewinds", trial: playAndRewind },
  files: {
    total: 40_000,
    unit: "damaged files accepted",
    trial: async (index, dice) => Number(await tryDamagedFile(index, dice)),
  },
  store: { total: 60_000, unit: "steps in the app", trial: visitStore },
  online: { total: 200_000, unit: "ticks online", trial: playOverBadNetwork },
  rooms: { total: 6000, unit: "comings and goings in rooms", trial: spendEvening },
  messages: { total: 5000, unit: "damaged messages", trial: sendDamagedMessages },
  links: { total: 3000, unit: "challenge links", trial: shareGame },
  days: { total: 731, unit: "days' challenges won", trial: winDay },
};

function heapMegabytes(): number {
  (globalThis as { gc?(): void }).gc?.();
  return Deno.memoryUsage().heapUsed / 2 ** 20;
}

const [share = 1, seed = 1] = Deno.args.slice(0, 2).map(Number);
const names = Deno.args.length > 2 ? Deno.args.slice(2) : Object.keys(PARTS);
if (!(share > 0) || !Number.isInteger(seed) || names.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`usage: deno task soak [SHARE] [SEED] [${Object.keys(PARTS).join("|")}…]`);
  Deno.exit(2);
}

// Each part has its own dice, so that a fault comes again when that part is run alone.
const runs = names.map((name) => ({ ...PARTS[name], dice: { random: seed }, trials: 0, done: 0 }));
const heaps: number[] = [];

for (let round = 1; round <= ROUNDS; round++) {
  for (const run of runs) {
    const due = run.total * share * round / ROUNDS;
    while (run.done < due) run.done += await run.trial(run.trials++, run.dice);
  }
  heaps.push(heapMegabytes());
  const counts = runs.map(({ done, unit, trials }) => `${done} ${unit} in ${trials} trials`);
  console.log(`${counts.join("; ")}; heap ${heaps.at(-1)!.toFixed(1)} MB`);
}
assert.ok(heaps.at(-1)! - heaps[0] < MOST_GROWTH_MB, "the heap grew");
