/** What the campaign's figures should be. */
import { percent } from "../../src/app/words.ts";
import { CAMPAIGN_RATINGS } from "../../src/games/battle_city/rating/campaign.ts";

/** One stage's figures. Rates run from 0 to 1. */
export interface Figures {
  /**
   * The share of the time after GO with no enemy on the field. It is measured for the reckless bot
   * and for the human-paced player, and the larger share is kept.
   */
  empty: number;
  /** The wins of the bot that never dodges. */
  reckless: number;
  /** The human-paced player's wins, on Normal and on Easy. */
  human: number;
  easy: number;
  /** The share of the human-paced player's hits whose shot had bounced off a mirror. */
  banked: number;
  /** The first of seeds 1 to 5 on which autoplay wins. */
  autoplaySeed?: number;
  /** The median length of the human-paced player's wins on Normal. */
  seconds?: number;
  setbacks: number;
}

export interface Verdict {
  isMet: boolean;
  text: string;
}

/**
 * Checks that `CAMPAIGN_RATINGS`, with which other stages are compared, is up to date. The figures
 * must have been measured with `USUAL_SEEDS`.
 */
export function judgeRatings(stages: Figures[]): Verdict {
  const now = JSON.stringify(stages.map((it) => [it.setbacks, it.seconds]));
  const isMet = now === JSON.stringify(CAMPAIGN_RATINGS);
  return {
    isMet,
    text: `The list in rating/campaign.ts ${isMet ? "is right" : `should be ${now}`}.`,
  };
}

export function judgeCampaign(stages: Figures[]): Verdict[] {
  const mean = (key: "reckless" | "human", first: number, last: number) =>
    stages.slice(first - 1, last).reduce((sum, it) => sum + it[key], 0) / (last - first + 1);
  const empty = Math.max(...stages.map((it) => it.empty));
  const early = mean("reckless", 1, 6);
  const late = mean("reckless", 25, 36);
  const sixes = [1, 7, 13, 19, 25, 31].map((first) => mean("human", first, first + 5));
  const isFalling = sixes.every((rate, index) => index === 0 || rate < sixes[index - 1]);
  const easy = Math.min(...stages.map((it) => it.easy));
  const mirrored = stages.filter((it) => it.banked >= 0.1).length;
  const unwon = stages.filter((it) => !it.autoplaySeed).length;
  return [{
    isMet: empty < 0.15,
    text: `The emptiest stage has no enemy for ${percent(empty)} of the time (under 15%).`,
  }, {
    isMet: early >= 0.8,
    text: `Reckless wins ${percent(early)} of stages 1 to 6 (at least 80%).`,
  }, {
    isMet: late <= 0.5,
    text: `Reckless wins ${percent(late)} of stages 25 to 36 (at most 50%).`,
  }, {
    isMet: sixes[0] >= 0.9 && isFalling && sixes[5] >= 0.3 && sixes[5] <= 0.6,
    text: `Human wins ${sixes.map(percent).join(", ")} of each six (from 90% down to 30–60%).`,
  }, {
    isMet: easy >= 0.7,
    text: `On Easy, human wins ${percent(easy)} of its worst stage (at least 70%).`,
  }, {
    isMet: mirrored >= 15,
    text: `In ${mirrored} stages, a tenth or more of human's hits are by mirror (at least 15).`,
  }, {
    isMet: unwon === 0,
    text: `Autoplay loses ${unwon} stages on all of seeds 1 to 5 (none).`,
  }];
}
