/**
 * Turns a challenge back into its game. The keys are played again, so the score is the one that
 * they give.
 */
import { hashOf } from "../../../core/canonical.ts";
import { makeInputs } from "../../../core/input.ts";
import type { Job } from "../../../core/job.ts";
import type { Rules } from "../../../core/rules.ts";
import { addMark, type Mark } from "../../../core/save.ts";
import { ticksOf } from "../../../core/strokes.ts";
import { newTimeline, playTurn, type Timeline } from "../../../core/timeline.ts";
import { findPack, type PackPorts } from "../../files/find_pack.ts";
import { isFromNewerGenerator, onPackTerms } from "../../files/generated_packs.ts";
import { GAMES } from "../../games.ts";
import type { JobRunner } from "../../menus/loading.ts";
import { CAMPAIGN, type Stages } from "../../ports.ts";
import type { Game, Setup } from "../game.ts";
import { type Challenge, CHECK_LENGTH, MAX_TICKS, NEWER, TOO_COSTLY } from "./code.ts";

/** How many ticks are played between two reports of progress. */
const PROGRESS_TICKS = 100;

const UNTRUE = "The link is damaged: its keys don't lead to the end that it was made at";

export interface Played<State> {
  challenge: Challenge;
  /** How the game began. */
  setup: Setup;
  /** It stands at its end. */
  timeline: Timeline<State>;
  marks: Mark[];
}

/**
 * The short checksum of a game's end. It hashes the standing and not the whole state, whose keys
 * change from release to release.
 */
export function checkOf<State>(rules: Rules<State>, state: State): string {
  return hashOf(rules.standing(state)).slice(-CHECK_LENGTH);
}

function stagesOf(ports: PackPorts, { game, pack = CAMPAIGN, stages, title }: Challenge): Stages {
  if (stages) {
    const texts = new Map(
      stages.map(([number, it]) => [`level${number}.json`, JSON.stringify(it)]),
    );
    return {
      pack: { id: "link", title },
      list: () => Promise.resolve([...texts.keys()]),
      read: (path) => Promise.resolve(texts.get(path)!),
      live: false,
    };
  }
  if (isFromNewerGenerator({ id: pack })) throw new Error(NEWER);
  const found = findPack(ports, { id: pack });
  if (found || !GAMES[game].staged) return found ?? ports.stages;
  throw new Error("This challenge is in stages that aren't here");
}

export function setupOf(ports: PackPorts, challenge: Challenge): Setup {
  const { game, mode, options, seed, stage } = challenge;
  const stages = stagesOf(ports, challenge);
  // A day's challenge can't be made easier by a link that says so.
  const request = onPackTerms(game, { mode, options, seed, stage, pack: stages.pack });
  return { ...request, stages, warn() {} };
}

/** Rejects with a message for the player. */
export async function playChallenge<State>(
  ports: PackPorts,
  game: Game<State>,
  challenge: Challenge,
  runJob: JobRunner,
): Promise<Played<State>> {
  const { rules } = game;
  const { ticks, cheats = [] } = challenge;
  const links = await game.loadChallengeRules?.();
  if (!links || challenge.rules > rules.version) throw new Error(NEWER);
  const setup = setupOf(ports, challenge);
  if (!links.allows(setup)) throw new Error(NEWER);
  const timeline = newTimeline(rules, await game.begin(setup));
  const inputs = ticksOf(challenge.strokes, challenge.players, ticks);
  let [tick, cheatsUsed, cost] = [0, 0, 0];

  function cheatIfDue() {
    for (; links!.cheat && cheats[cheatsUsed] === tick; cheatsUsed++) {
      playTurn(timeline, links!.cheat);
    }
  }

  function* playStage(): Job<void> {
    for (cheatIfDue(); tick < ticks && rules.standing(timeline.state).outcome === "unfinished";) {
      cost += links!.costOfTick?.(timeline.state) ?? 1;
      if (cost > MAX_TICKS) throw new Error(TOO_COSTLY);
      const { value } = inputs.next();
      if (!value) throw new Error(UNTRUE);
      playTurn(timeline, makeInputs(value));
      if (++tick % PROGRESS_TICKS === 0) yield tick / ticks;
      cheatIfDue();
    }
  }

  for (await runJob(playStage()); tick < ticks; await runJob(playStage())) {
    const next = await links.nextStage?.(timeline.state, setup.stages);
    if (!next) throw new Error(UNTRUE);
    playTurn(timeline, next);
  }
  if (checkOf(rules, timeline.state) !== challenge.check) throw new Error(UNTRUE);
  const marks = addMark(challenge.marks ?? [], ...cheatsUsed > 0 ? ["cheat" as const] : []);
  return { challenge, setup, timeline, marks };
}
