/** What a challenge is, and how it went, in words. */
import { formatTicks } from "../../../core/clock.ts";
import { plain } from "../../../core/problem.ts";
import { isEndless, originOf } from "../../files/generated_packs.ts";
import { formatDate } from "../../../core/date.ts";
import { defaultMode, GAMES, modeName } from "../../games.ts";
import type { Game } from "../game.ts";
import type { Played } from "./playback.ts";

const TITLE_LENGTH = 40;

/** Such as "Battle City, co-op" and "4200 points in 3:05, stage 4 ★★☆". */
export async function describeChallenge<State>(
  game: Game<State>,
  { setup: { mode, stages: { pack } }, timeline, marks }: Played<State>,
): Promise<{ title: string; score: string }> {
  const { date, seed } = originOf(pack) ?? {};
  const title = [
    GAMES[game.id].title,
    date && `the challenge of ${formatDate(date)}`,
    isEndless(pack) && `Endless, seed ${seed}`,
    GAMES[game.id].staged && seed === undefined && pack.title?.slice(0, TITLE_LENGTH),
    !date && mode !== defaultMode(game.id) && modeName(game.id, mode),
  ].filter(Boolean).join(", ");
  const { ticks } = game.rules.standing(timeline.state);
  const result = (await game.loadChallengeRules!()).describeResult(timeline, marks);
  const noted = marks.length > 0 ? ` (${marks.join(", ")})` : "";
  return { title: plain(title), score: plain(`${result}, in ${formatTicks(ticks)}${noted}`) };
}
