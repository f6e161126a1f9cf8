/** How a game of Battle City is shown: its field, its figures, its news and its result. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import {
  type BattleCityEvent,
  type BattleCityState,
  isVersus,
} from "../../games/battle_city/mod.ts";
import type { Presenter, PresenterOptions } from "../play/presenter.ts";
import type { Display, Page } from "../view.ts";
import { createField } from "./field.ts";
import { awaitsRespawn, causeOf, describeLoss, isLoss, type Loss, lossesIn } from "./losses.ts";
import { powersOf, scoresOf, statsOf, tallyOf } from "./sidebar.ts";
import { matchDisplay } from "./versus/display.ts";
import { createSlowReplay } from "./versus/slow_replay.ts";
import { matchNews, verdictSound, viewerOf } from "./versus/words.ts";
import { newsOf } from "./words.ts";

const NEWS_TICKS = 3 * TICKS_PER_SECOND;

/** A tank that has moved more than `glideReach` cells at once is shown to jump. */
export function battleCityPresenter(
  options: PresenterOptions<BattleCityState>,
  glideReach = 1,
): Presenter<BattleCityState> {
  const field = createField(options, glideReach);
  const slowReplay = createSlowReplay(options);
  let now = 0;
  let news: { text: string; at: number } | undefined;
  let seenLosses: Loss[] = [];
  /**
   * The losses from before a reload or a seek, which the presenter never saw. They are found only
   * if needed.
   */
  let pastLosses: Loss[] | undefined;

  const freshNews = () => news && now - news.at < NEWS_TICKS ? news.text : undefined;

  function reset() {
    field.reset();
    slowReplay.reset();
    news = pastLosses = undefined;
    seenLosses = [];
  }

  function noteInStage(state: BattleCityState, event: BattleCityEvent) {
    if (isLoss(event)) seenLosses.push(event);
    const isLastLife = event.type === "player-destroyed" && state.players[event.player].lives === 0;
    if (isLoss(event) && !isLastLife) return;
    const text = isLastLife ? describeLoss(event, state) : newsOf(event, state.players.length > 1);
    if (text) news = { text, at: now };
  }

  function causeIn(state: BattleCityState): string | undefined {
    return causeOf(seenLosses, state) ??
      causeOf(pastLosses ??= options.timeline ? lossesIn(options.timeline()) : [], state);
  }

  function noteInMatch(state: BattleCityState, event: BattleCityEvent) {
    const viewer = viewerOf(state, options);
    const text = matchNews(event, state, viewer);
    if (text) news = { text, at: now };
    const sound = verdictSound(event, viewer);
    if (sound) options.playSound(sound);
  }

  /**
   * The result's card. It waits for the last explosion, so that the player sees what ended the
   * stage.
   */
  function cardOf(state: BattleCityState): Page | undefined {
    if (state.outcome === "unfinished" || field.isExploding()) return undefined;
    const tally = { scores: scoresOf(state), table: tallyOf(state) };
    if (state.outcome === "won") return { title: `Stage ${state.stage.level} cleared`, ...tally };
    const cause = causeIn(state);
    return { title: "Game over", lines: cause ? [cause] : [], ...tally };
  }

  function stageDisplay(state: BattleCityState): Omit<Display, "scene"> {
    const down = state.players.some((player) => awaitsRespawn(state, player.id));
    const out = state.players.find((player) => player.lives === 0);
    const playerOut = out && `Player ${out.id + 1} has no lives left.`;
    const message = down ? causeIn(state) : freshNews() ?? powersOf(state) ?? playerOut;
    return {
      title: "Battle City",
      stats: statsOf(state),
      message: state.outcome === "unfinished" ? message : undefined,
      card: cardOf(state),
    };
  }

  return {
    reset,
    watch(state, events: BattleCityEvent[]) {
      if (state.tick === 0) reset();
      field.watch(state, events);
      slowReplay.watch(state);
      for (const event of events) (isVersus(state) ? noteInMatch : noteInStage)(state, event);
    },
    animate(state) {
      now++;
      return field.animate(state);
    },
    show: (state, fraction) => ({
      scene: slowReplay.sceneOf(state, fraction) ?? field.sceneOf(state, fraction),
      ...isVersus(state)
        ? matchDisplay(state, viewerOf(state, options), freshNews())
        : stageDisplay(state),
    }),
  };
}
