/** "How hard is it?": the rating of the stage in the editor, filled in as its attempts are made. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { parOf, type Stage } from "../../../games/battle_city/mod.ts";
import { withModule } from "../../menus/loading.ts";
import { backItem, showMenu } from "../../menus/menu.ts";
import type { Items } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { percent } from "../../words.ts";
import { change, type EditorDocument } from "../document.ts";
import { formatSeconds } from "../seconds.ts";
import { askIfWinnable } from "../trial.ts";
import { attemptsAt, knownRating, startAttempts } from "./attempts.ts";
import { lossMarks } from "./marks.ts";
import { causeOf, describeLosses, describeWins, verdictOf } from "./words.ts";

/** An arena has no enemies, so the question there is whether both sides can win. */
export function showRating(shell: Shell, doc: EditorDocument, stage: Stage): void {
  if (stage.arena) return askIfWinnable(shell, stage);
  const [normal, easy] = (["normal", "easy"] as const).map((it) => attemptsAt(shell, stage, it));
  const work = startAttempts(shell, [stage], ["normal", "easy"]);
  let timesWatched = 0;
  doc.marked = stage;

  function lines(): string[] {
    const rating = knownRating(shell, stage);
    const status = work.fault ?? (work.isRunning && `Trying it: ${percent(work.done())}`);
    if (!rating) return [status || ""];
    const time = rating.seconds ? `, in about ${rating.seconds} s` : "";
    return [
      verdictOf(rating),
      `A computer with a person's reactions won ${describeWins(normal)} tries${time}. ` +
      describeLosses(normal),
      status || `On Easy it won ${describeWins(easy)}.`,
    ];
  }

  function ratedItems(): Items {
    const rating = knownRating(shell, stage);
    if (!rating) return [];
    const losses = normal.filter((it) => !it.won);
    const loss = losses.at(timesWatched % losses.length);
    const par = rating.par && rating.par * TICKS_PER_SECOND;
    const parNow = parOf(doc.parsed.stage!);
    const watch = () => {
      timesWatched++;
      withModule(shell, import("./lost_try.ts"), (it) => it.watchAttempt(shell, stage, loss!));
    };
    return [
      loss && {
        label: "Watch a lost try",
        keys: ["l"],
        detail: `Its last seconds. This one ended ${causeOf(loss)}.`,
        run: watch,
      },
      !!par && {
        id: "par",
        label: par === parNow ? `Par is ${formatSeconds(par)}` : `Set Par to ${formatSeconds(par)}`,
        keys: ["p"],
        detail: par === parNow ? "That is a fair time." : `It is ${formatSeconds(parNow)} now.`,
        disabled: par === parNow,
        run: () => change(shell, doc, { par }),
      },
      lossMarks(shell, { ...doc, marked: stage }).length > 0 && {
        label: "Marks on the map",
        value: doc.marked ? "on" : "off",
        keys: ["m"],
        detail: "Where tanks were lost, and where the base was shot from.",
        run: () => doc.marked = doc.marked ? undefined : stage,
      },
      rating.wins === 0 && {
        label: "Can it be won?",
        detail: "Asks autoplay, which has quicker hands and sees through forest.",
        run: () => askIfWinnable(shell, stage),
      },
    ];
  }

  const menu = showMenu(shell, () => ({
    title: "How hard is it?",
    lines: lines(),
    items: [...ratedItems(), backItem(shell)],
  }));
  menu.close = work.stop;
}
