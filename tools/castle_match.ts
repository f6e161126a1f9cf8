/** Plays matches between Castle's computer players, and trains the evaluation by self-play. */
import { parseArgs } from "node:util";
import { parseCall } from "../src/cli/call.ts";
import { holdContest, readContest } from "../src/cli/match/mod.ts";
import { messageOf } from "../src/core/problem.ts";
import { MAX_SEED } from "../src/core/random.ts";
import type { SearchLimits } from "../src/games/castle/engine/mod.ts";
import { evaluate } from "../src/games/castle/engine/network.ts";
import { exampleOf, fit, makeWeightsModule } from "../src/games/castle/training/fit.ts";
import {
  makeScoredPosition,
  parseScoredPosition,
  scoreSelfPlay,
} from "../src/games/castle/training/self_play.ts";

const HELP = `Usage: deno task match [FIRST [SECOND]] [options]
       deno task match --train FILE [options]

Plays FIRST (full) against SECOND (plain), as "tricade match castle" does.

Players
  full          the engine at full strength
  plain         the same search, counting only material and distance to the throne
  1 to 5        the levels; only 5 is bound by time
  a file        a bot

Options
  --games N     how many games, rounded up to a pair (100)
  --ms N        time for a move (10, unless --nodes is given)
  --nodes N     positions for a move, which gives the same games on any machine
  --seed N      which openings (1)
  --train FILE  add positions from the engine's games against itself to FILE, fit the
                evaluation to all of FILE, and rewrite engine/weights.ts`;

const WEIGHTS_FILE = new URL("../src/games/castle/engine/weights.ts", import.meta.url);
const TRAINING_PASSES = 20;
const DEFAULT_MS = 10;
/** The time for a bot's move, when the engine goes by `--nodes`. */
const BOTS_MS = 1000;

/** What the arguments ask for. Throws if they make no sense. */
function readArguments(args: string[]): () => void | Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      games: { type: "string", default: "100" },
      ms: { type: "string" },
      nodes: { type: "string" },
      seed: { type: "string", default: "1" },
      train: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return () => console.log(HELP);

  const whole = (name: "games" | "ms" | "nodes" | "seed", low: number) => {
    const text = values[name];
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && +text >= low && +text <= MAX_SEED) return +text;
    throw new Error(`--${name} must be a whole number from ${low} to ${MAX_SEED}, not ${text}`);
  };
  const [games, seed, nodes] = [whole("games", 1)!, whole("seed", 0)!, whole("nodes", 1)];
  const limits = { nodes, ms: whole("ms", 1) ?? (nodes ? undefined : DEFAULT_MS) };
  if (values.train) return () => train(values.train!, games, seed, limits);

  if (positionals.length > 2) throw new Error(`a match has two players, not ${positionals.length}`);
  const [first = "full", second = "plain"] = positionals;
  const flags = `--games ${games} --seed ${seed} --ms ${limits.ms ?? BOTS_MS}`.split(" ");
  const call = parseCall(["match", "castle", "--bot", first, "--bot", second, ...flags]);
  return async () => Deno.exit(await holdContest(call, { ...await readContest(call), nodes }));
}

function train(file: string, games: number, seed: number, limits: SearchLimits): void {
  const dice = { random: seed };
  for (let game = 1; game <= games; game++) {
    const positions = scoreSelfPlay(dice, limits, () => performance.now(), evaluate);
    Deno.writeTextFileSync(file, positions.map((it) => `${makeScoredPosition(it)}\n`).join(""), {
      append: true,
    });
    showProgress(`game ${game} of ${games}`);
  }
  showProgress("");
  const lines = Deno.readTextFileSync(file).split("\n").filter((line) => line.trim());
  if (lines.length === 0) throw new Error(`${file} has no positions; play more games`);
  const examples = lines.map((line) => exampleOf(parseScoredPosition(line)));
  const weights = fit(
    dice,
    examples,
    TRAINING_PASSES,
    (error) => console.log(`mean squared error ${error.toFixed(5)}`),
  );
  Deno.writeTextFileSync(WEIGHTS_FILE, makeWeightsModule(weights));
  console.log(`Fitted engine/weights.ts to ${examples.length} positions.`);
}

function showProgress(text: string): void {
  if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
}

if (import.meta.main) {
  let status = 2;
  try {
    const run = readArguments(Deno.args);
    status = 1;
    await run();
  } catch (error) {
    console.error(messageOf(error));
    Deno.exit(status);
  }
}
