/** What follows a won stage: its stars, and the next stage or the end of the pack. */
import { messageOf } from "../../core/problem.ts";
import { branch } from "../../core/timeline.ts";
import type { BattleCityState } from "../../games/battle_city/mod.ts";
import { stagesOf } from "../files/find_pack.ts";
import { originOf } from "../files/generated_packs.ts";
import type { Playthrough } from "../files/playthrough.ts";
import { highestOf } from "../files/records.ts";
import { say, tryStoring } from "../notices.ts";
import { CAMPAIGN, type Stages } from "../ports.ts";
import type { Screen } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import type { Page } from "../view.ts";
import { firstPlayable, type FoundStage, listStages, readStage } from "./campaign.ts";
import { isDebugging, usesDebugStages } from "./debug.ts";
import { reachStage } from "./progress.ts";

/** What follows a won stage. Every key is absent until it has been looked up. */
export interface Next {
  stage?: FoundStage;
  /** The pack's last words, if no stage is left. */
  ending?: string;
  /** With an ending, the whole run. It takes the place of the last stage's tally. */
  run?: Partial<Page>;
  /** Why the next stage can't be had. */
  fault?: string;
  /** The stars that the win earned, in words. */
  stars?: string;
}

/**
 * How many later stages are checked at the start. More would slow the start of a very long pack.
 */
const STAGES_CHECKED = 50;
const USUAL_ENDING = "That was the last stage. The city is safe.";

/**
 * The nearest stage that can be played: after the current stage if `way` is 1, and before it if -1.
 */
export async function findNeighbour(
  { ports, flags, notices }: Shell,
  { pack, timeline }: Pick<Playthrough<BattleCityState>, "pack" | "timeline">,
  way: 1 | -1,
): Promise<FoundStage | undefined> {
  const stages = stagesOf(ports, pack!);
  const entries = await listStages(stages, usesDebugStages(flags));
  if (entries.length === 0) throw new Error("The stages are no longer where they were");
  const beyond = entries.filter(({ number }) => (number - timeline.state.number) * way > 0);
  return firstPlayable(stages, way > 0 ? beyond : beyond.reverse(), (it) => say(notices, it));
}

/**
 * Says at the start of a game that a later stage on disk is broken. The menu of
 * a stored pack and `serve` have warnings of their own.
 */
export function warnOfStagesAhead(
  shell: Shell,
  owner: Screen,
  stages: Stages,
  number: number,
): void {
  if (!shell.ports.terminal || !stages.live || stages.pack.id === CAMPAIGN) return;
  async function findFault() {
    const entries = await listStages(stages, usesDebugStages(shell.flags));
    for (const entry of entries.filter((it) => it.number > number).slice(0, STAGES_CHECKED)) {
      if (await readStage(stages, entry).catch(() => undefined)) continue;
      return `Stage ${entry.number} can't be played yet. To mend it: tricade edit ${entry.path}`;
    }
  }
  whenReady(shell, owner, findFault(), (it) => it && say(shell.notices, it), () => {});
}

/** Stores the stars of the stage just won, even if the player goes on before that is done. */
async function awardStars(
  shell: Shell,
  { timeline, marks }: Playthrough<BattleCityState>,
  pack: string,
): Promise<string> {
  const won = branch(timeline);
  const { changeStars, describeStars, starKey, starsEarned } = await import("./stars.ts");
  const stars = starsEarned(won, marks);
  // A generated stage is seldom played twice, so nothing is kept about it.
  if (!usesDebugStages(shell.flags) && !originOf({ id: pack })) {
    const earned = { [starKey(pack, won.state)]: stars };
    tryStoring(shell, "the stars", () => changeStars(shell, pack, (it) => highestOf(it, earned)));
  }
  return describeStars(stars, won.state.stage, marks);
}

/** Returns a `Next` that is filled in as the answers come, for as long as `owner` is open. */
export function lookForNext(
  shell: Shell,
  owner: Screen,
  playthrough: Playthrough<BattleCityState>,
): Next {
  const { pack } = stagesOf(shell.ports, playthrough.pack!);
  const next: Next = {};
  const takeStars = (words: string) => next.stars = words;
  const noStars = (error: unknown) =>
    say(shell.notices, `Couldn't count the stars: ${messageOf(error)}`);
  whenReady(shell, owner, awardStars(shell, playthrough, pack.id), takeStars, noStars);
  async function lookAhead() {
    const stage = await findNeighbour(shell, playthrough, 1);
    // A victory is still shown if the code for the run's picture can't be loaded.
    return { stage, run: stage ? undefined : await import("./run.ts").catch(() => undefined) };
  }
  whenReady(shell, owner, lookAhead(), ({ stage, run }) => {
    next.stage = stage;
    if (!stage) {
      next.ending = pack.ending || USUAL_ENDING;
      next.run = run?.describeRun(playthrough.timeline);
    } else if (!isDebugging(shell.flags) && !originOf(pack)) {
      tryStoring(shell, "the stage reached", () => reachStage(shell, pack, stage.number));
    }
  }, (error) => next.fault = messageOf(error));
  return next;
}

/** A result's card, with the stars and the ending if there are any. */
export function decorateCard(card: Page, { ending, run, stars }: Next = {}): Page {
  const lines = stars ? [stars] : card.lines;
  if (!ending) return { ...card, lines };
  return { ...card, ...run, title: "Victory!", lines: [ending, ...lines ?? []] };
}
