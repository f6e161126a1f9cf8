/** "How hard is it?": the rating of the stage in the editor, filled in as its attempts are made. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { parOf, type Stage } from "../../../games/battle_city/mod.ts";
import { ratingOf, USUAL_SEEDS } from "../../../games/battle_city/rating/rating.ts";
import { withModule } from "../../menus/loading.ts";
import { backItem, showMenu } from "../../menus/menu.ts";
import type { Item } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { percent } from "../../words.ts";
import { change, type EditorDocument } from "../document.ts";
import { formatSeconds } from "../seconds.ts";
import { askIfWinnable } from "../trial.ts";
import { attemptsAt, knownRating, startAttempts } from "./attempts.ts";
import { causeOf, describeLosses, describeWins, verdictOf } from "./words.ts";

/** A verdict from fewer tries than this would swing from one end of the campaign to the other. */
const FEWEST_TRIES = 5;

/** An arena has no enemies, so the question there is whether both sides can win. */
export function showRating(shell: Shell, doc: EditorDocument, stage: Stage): void {
  if (stage.arena) return askIfWinnable(shell, stage);
  const [normal, easy] = (["normal", "easy"] as const).map((it) => attemptsAt(shell, stage, it));
  const work = startAttempts(shell, [stage], ["normal", "easy"]);
  let timesWatched = 0;
  doc.marked = stage;

  function lines(): string[] {
    const status = work.fault ?? (work.isRunning && `Trying it: ${percent(work.done())}`);
    if (normal.length < FEWEST_TRIES) {
      return ["A computer with a person's reactions plays it.", status || ""];
    }
    const rating = ratingOf(normal);
    const time = rating.seconds ? `, in about ${rating.seconds} s` : "";
    return [
      verdictOf(rating, normal.length < USUAL_SEEDS),
      `A computer with a person's reactions won ${describeWins(normal)} tries${time}. ` +
      describeLosses(normal),
      status || `On Easy it won ${describeWins(easy)}.`,
    ];
  }

  function watchItem(): Item {
    const losses = normal.filter((it) => !it.won);
    const loss = losses.at(timesWatched % losses.length);
    return {
      label: "Watch a lost try",
      keys: ["l"],
      detail: loss ? `Its last seconds. This one ended ${causeOf(loss)}.` : "No try has been lost.",
      disabled: !loss,
      run() {
        timesWatched++;
        withModule(shell, import("./lost_try.ts"), (it) => it.watchAttempt(shell, stage, loss!));
      },
    };
  }

  function parItem(seconds?: number): Item {
    const par = seconds && seconds * TICKS_PER_SECOND;
    const parNow = parOf(doc.parsed.stage!);
    const item = { id: "par", keys: ["p"], run: () => change(shell, doc, { par }) };
    if (!par) {
      return { ...item, label: "Set Par", detail: "A fair time isn't known yet.", disabled: true };
    }
    return par === parNow
      ? {
        ...item,
        label: `Par is ${formatSeconds(par)}`,
        detail: "That is a fair time.",
        disabled: true,
      }
      : {
        ...item,
        label: `Set Par to ${formatSeconds(par)}`,
        detail: `It is ${formatSeconds(parNow)} now.`,
      };
  }

  /**
   * All four items are there from the start. If one came later, it could take the place of Back
   * while the player was aiming at that.
   */
  function items(): Item[] {
    const rating = knownRating(shell, stage);
    const winnable = {
      label: "Can it be won?",
      detail: "Asks autoplay, which has quicker hands and sees through forest.",
      run: () => askIfWinnable(shell, stage),
    };
    return [
      watchItem(),
      rating?.wins === 0 ? winnable : parItem(rating?.par),
      {
        label: "Marks on the map",
        value: doc.marked ? "on" : "off",
        keys: ["m"],
        detail: "Where tanks were lost, and where the base was shot from.",
        run: () => doc.marked = doc.marked ? undefined : stage,
      },
      backItem(shell),
    ];
  }

  const menu = showMenu(shell, () => ({
    title: "How hard is it?",
    lines: lines(),
    items: items(),
  }));
  menu.close = work.stop;
}
