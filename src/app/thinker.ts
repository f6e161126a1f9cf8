/** What runs in the Worker: thinking that would freeze the screen. */
import { messageOf } from "../core/problem.ts";
import type { Stage } from "../games/battle_city/mod.ts";
import type { Trial } from "../games/battle_city/rating/attempt.ts";
import type { Question as CastleQuestion } from "./castle/answers.ts";

type Question = CastleQuestion | Stage | { trial: Trial };

async function think(question: Question, clock: () => number): Promise<unknown> {
  if ("trial" in question) {
    return (await import("../games/battle_city/rating/mod.ts")).humanAttempt(question.trial);
  }
  if ("map" in question) return (await import("./editor/winnable.ts")).tryToWin(question);
  return (await import("./castle/answers.ts")).answer(question, clock);
}

/** The message to send back. */
export function reply(
  question: Question,
  clock: () => number,
): Promise<{ answer?: unknown; fault?: string }> {
  return think(question, clock).then((answer) => ({ answer }), (it) => ({ fault: messageOf(it) }));
}
