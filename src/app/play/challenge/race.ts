/** Playing against a friend's challenge: their ghost beside the player, and who is ahead. */
import { formatTicks } from "../../../core/clock.ts";
import { finishJob } from "../../../core/job.ts";
import type { Standing } from "../../../core/rules.ts";
import { playLogged, seek, stageStartAt, type Timeline } from "../../../core/timeline.ts";
import type { Rival } from "../../files/entries.ts";
import type { Shell } from "../../shell.ts";
import type { PlayView } from "../../view.ts";
import type { Launch } from "../game.ts";
import { readCode } from "./code.ts";
import { playChallenge } from "./playback.ts";

/** If play jumps by more ticks than this, the ghost jumps too and doesn't glide. */
const MOST_TICKS_FOLLOWED = 30;

export interface Race {
  decorateView(view: PlayView): Partial<PlayView>;
  /** For the reply: the score that it answers. */
  comparison(): string;
}

/**
 * The position in the friend's log that is equally far into the same stage. If their stage was over
 * by then, it is that stage's end, and `isThere` is false.
 */
function positionBeside<State>(own: Timeline<State>, friend: Timeline<State>, isOver: boolean) {
  const start = stageStartAt(own, own.position);
  const stage = own.stageStarts.indexOf(start);
  const { stageStarts, log } = friend;
  const end = (stageStarts[stage + 1] ?? log.length + 1) - 1;
  const wanted = (stageStarts[stage] ?? Infinity) + own.position - start;
  return { position: isOver ? end : Math.min(wanted, end), isThere: !isOver && wanted <= end };
}

function verdictOf(own: Standing, friend: Standing): string {
  const scores = `${own.score} to ${friend.score}`;
  if (own.score > friend.score) return `You beat your friend, ${scores}.`;
  if (own.score < friend.score) return `Your friend is ahead: ${friend.score} to ${own.score}.`;
  if (own.outcome !== "won" || friend.outcome !== "won" || own.ticks === friend.ticks) {
    return `Level with your friend, ${scores}.`;
  }
  const times = `${formatTicks(own.ticks)} to their ${formatTicks(friend.ticks)}`;
  return `Level on points, and ${own.ticks < friend.ticks ? "quicker" : "slower"}: ${times}.`;
}

export async function loadRace<State>(
  { ports }: Shell,
  { game, playthrough }: Launch<State>,
  { code, hidesGhost }: Rival,
): Promise<Race> {
  const { rules } = game;
  const { withGhost } = await game.loadChallengeRules!();
  const { timeline: friend } = await playChallenge(ports, game, await readCode(code), finishJob);
  const final = rules.standing(friend.state);
  const presenter = game.presenter({ playSound() {}, reducedMotion: true });

  function follow(position: number) {
    const ahead = position - friend.position;
    if (ahead < 0 || ahead > MOST_TICKS_FOLLOWED) {
      seek(friend, position);
      presenter.reset();
    }
    while (friend.position < position) {
      const events = playLogged(friend);
      presenter.watch(friend.state, events);
      presenter.animate(friend.state);
    }
  }

  return {
    comparison: () => `Yours was ${final.score}.`,
    decorateView({ scene, stats, card, message }) {
      const own = rules.standing(playthrough.timeline.state);
      const isOver = own.outcome !== "unfinished";
      const { position, isThere } = positionBeside(playthrough.timeline, friend, isOver);
      follow(position);
      const theirs = playthrough.finished ? final : rules.standing(friend.state);
      const lead = own.score - theirs.score;
      const ahead = lead === 0 ? "nobody" : `${lead > 0 ? "you" : "friend"} +${Math.abs(lead)}`;
      const verdict = isOver ? verdictOf(own, theirs) : undefined;
      return {
        scene: isThere && !hidesGhost
          ? withGhost(scene, presenter.show(friend.state, 0).scene)
          : scene,
        stats: [...stats, ["To beat", `${final.score}`], ["Ahead", ahead]],
        card: card && verdict ? { ...card, lines: [verdict, ...card.lines ?? []] } : card,
        message: card ? message : verdict ?? message,
      };
    },
  };
}
