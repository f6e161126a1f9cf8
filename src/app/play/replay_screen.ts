/** Watching a replay: at any speed, from any moment, or playing on from there. */
import { formatTicks, TICKS_PER_SECOND } from "../../core/clock.ts";
import { clamp } from "../../core/grid.ts";
import { addMark, type Mark } from "../../core/save.ts";
import {
  branch,
  hasFuture,
  isLoad,
  playLogged,
  seek,
  stageStartAt,
  type Timeline,
} from "../../core/timeline.ts";
import { newId } from "../files/game_ids.ts";
import type { Playthrough } from "../files/playthrough.ts";
import { helpItem } from "../menus/help.ts";
import { type JobRunner, openOverGameMenu, whileLoading } from "../menus/loading.ts";
import { muteItem } from "../menus/preferences.ts";
import type { Pack } from "../ports.ts";
import { type Item, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close, push } from "../stack.ts";
import type { TimeBar } from "../view.ts";
import { capital } from "../words.ts";
import { actionScreen } from "./action_screen.ts";
import type { Driver } from "./driver.ts";
import type { Game } from "./game.ts";
import { resumedScreen } from "./launch.ts";
import { presenterOptions } from "./presenter.ts";
import { helpPage, JUMP_SECONDS } from "./replay_help.ts";
import { storeGame } from "./saver.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Any faster, and the sounds would only be noise. */
const FASTEST_HEARD = 2;
/**
 * Within this many turns of a stage's start, skipping back goes to the previous stage and not to
 * this stage's start.
 */
const STAGE_GRACE_TURNS = TICKS_PER_SECOND;

function timeBarOf<State>({ ticksPerTurn }: Game<State>, timeline: Timeline<State>): TimeBar {
  const { position, log: { length }, stageStarts } = timeline;
  return {
    position,
    length,
    stageStarts: stageStarts.filter((start) => start > 0 && start < length),
    // In a board game, a move and its reply share a number.
    label: ticksPerTurn > 1
      ? `Move ${Math.ceil(position / 2)} of ${Math.ceil(length / 2)}`
      : `${formatTicks(position)} / ${formatTicks(length)}`,
  };
}

/** A game to watch. A replay file has only its pack's id. */
export interface Watched<State> {
  timeline: Timeline<State>;
  marks: Mark[];
  pack?: Pack | string;
}

/** `name` is what messages call the replay. `isGrowing` says whether more turns may yet come. */
export interface ReplayOptions {
  name: string;
  isGrowing(): boolean;
  /** Set if nobody may take over and play on, as in the editor or a friend's challenge. */
  isOnlyWatched?: boolean;
}

/**
 * Opens a replay. A game with a study screen uses that, unless the replay has several games or a
 * loaded save in it. `stored` is the game's entry, if it has one here.
 */
export async function replayOrStudyScreen<State>(
  shell: Shell,
  game: Game<State>,
  watched: Watched<State>,
  stored?: Playthrough<State>,
): Promise<Screen> {
  const { state, log } = watched.timeline;
  if (!game.studyScreen || log.some(isLoad)) return replayScreen(shell, game, watched);
  return await game.studyScreen(shell, state, stored);
}

export function watchItem<State>(
  shell: Shell,
  game: Game<State>,
  read: (runJob: JobRunner) => Promise<Watched<State> | Playthrough<State>>,
): Item {
  const load = async (runJob: JobRunner) => {
    const watched = await read(runJob);
    const isEmpty = watched.timeline.log.length === 0 && !game.studyScreen;
    if (isEmpty) throw new Error("No replay of that game is stored");
    return replayOrStudyScreen(shell, game, watched, "finished" in watched ? watched : undefined);
  };
  const run = () => whileLoading(shell, load, (screen) => push(shell.stack, screen));
  const [label, ...keys] = game.studyScreen ? ["Study", "v", "w"] : ["Watch", "w"];
  return { label, keys, opens: "watch", run };
}

export function replayScreen<State>(
  shell: Shell,
  game: Game<State>,
  { timeline, marks, pack }: Watched<State>,
  { name, isGrowing, isOnlyWatched }: ReplayOptions = { name: "Replay", isGrowing: () => false },
): Screen {
  const options = presenterOptions(shell, { timeline: () => timeline });
  const presenter = game.presenter({
    ...options,
    playSound: (sound) => speed <= FASTEST_HEARD && options.playSound(sound),
  });
  let speed = 1;
  let paused = false;
  /** While a pointer is down on the time bar, the replay stays under it. */
  let dragging = false;
  /** Ticks since the latest turn, for a game whose turns take several. */
  let waited = 0;

  const hasMore = () => hasFuture(timeline) || isGrowing();

  function goTo(position: number) {
    seek(timeline, position);
    presenter.reset();
    waited = 0;
  }

  function tick(): boolean {
    if (hasFuture(timeline) && ++waited >= game.ticksPerTurn) {
      waited = 0;
      if (isLoad(timeline.log[timeline.position])) presenter.reset();
      const events = playLogged(timeline);
      presenter.watch(timeline.state, events);
    }
    return hasFuture(timeline);
  }

  function togglePause() {
    paused = !paused && hasMore();
    if (!hasMore()) goTo(0);
  }

  async function playFromHere() {
    const known = typeof pack === "string" ? { id: pack } : pack;
    const playthrough = {
      id: newId(shell.ports),
      pack: await game.packOf?.(shell.ports, timeline.state, known),
      marks: addMark(marks, "assisted"),
      timeline: branch(timeline),
      finished: false,
    };
    storeGame(shell, game, playthrough);
    return resumedScreen(shell, game, playthrough);
  }

  function seekItems(): Item[] {
    const { position, stageStarts } = timeline;
    const jump = JUMP_SECONDS * TICKS_PER_SECOND;
    const to = (target: number) => ({ repeats: true, run: () => goTo(target) });
    const step = (by: number) => ({
      repeats: true,
      run() {
        paused = true;
        goTo(position + by);
      },
    });
    const stage = stageStarts.length > 1 && game.stageNoun &&
      capital(game.stageNoun(timeline.state));
    const stageBefore = stageStartAt(timeline, position - (paused ? 1 : STAGE_GRACE_TURNS));
    const stageAfter = stageStarts.find((start) => start > position) ?? Infinity;
    if (game.ticksPerTurn > 1) {
      return [
        { label: "Earlier", keys: ["ArrowLeft", ","], ...step(-1) },
        { label: "Later", keys: ["ArrowRight", "."], ...step(1) },
      ];
    }
    return present([
      { label: `-${JUMP_SECONDS} s`, keys: ["ArrowLeft"], ...to(position - jump) },
      { label: `+${JUMP_SECONDS} s`, keys: ["ArrowRight"], ...to(position + jump) },
      !!stage && { label: `-${stage}`, keys: ["["], ...to(stageBefore) },
      !!stage && { label: `+${stage}`, keys: ["]"], ...to(stageAfter) },
      { label: "-Tick", keys: [","], ...step(-1) },
      { label: "+Tick", keys: ["."], ...step(1) },
    ]);
  }

  /** The most needed first, since a small terminal has room for only some. */
  function buttons(): Item[] {
    const changeSpeed = (by: number) => () =>
      speed = SPEEDS[clamp(SPEEDS.indexOf(speed) + by, 0, SPEEDS.length - 1)];
    const label = !hasMore() ? "Again" : paused ? "Play" : "Pause";
    const isOver = driver.outcome() !== "unfinished";
    const takeOver = () => openOverGameMenu(shell, playFromHere);
    return [
      { id: "pause", label, keys: [" ", "p", "Enter", "Pause"], run: togglePause },
      { label: "Play from here", keys: ["g"], disabled: isOver || isOnlyWatched, run: takeOver },
      helpItem(shell, () => [helpPage(game, timeline.state, shell.devices.inHand)]),
      { label: "Leave", keys: ["q", "Escape"], run: () => close(shell.stack, screen) },
      ...seekItems(),
      { label: "Slower", keys: ["-", "ArrowDown"], run: changeSpeed(-1) },
      { label: "Faster", keys: ["+", "=", "ArrowUp"], run: changeSpeed(1) },
    ];
  }

  const driver: Driver<State> = {
    presenter,
    tick,
    state: () => timeline.state,
    outcome: () => game.rules.standing(timeline.state).outcome,
    isRunning: () => hasFuture(timeline),
    speed: () => paused || dragging ? 0 : speed,
    releaseKeys: () => dragging = false,
    decorateView: ({ message }) => ({
      message: hasMore()
        ? paused ? `${name} paused` : `${name} at ${speed}×`
        : `End of the replay. ${message ?? ""}`.trim(),
      timeBar: timeBarOf(game, timeline),
    }),
  };
  const screen = actionScreen(shell, driver, {}, {
    pause: () => paused = true,
    buttons,
    shortcuts: () => [
      { label: "Start", keys: ["r", "Home"], run: () => goTo(0) },
      { label: "End", keys: ["End"], run: () => goTo(timeline.log.length) },
      muteItem(shell),
    ],
  });
  goTo(0);
  return Object.assign(screen, {
    name: () => "watch",
    seek(fraction: number, held: boolean) {
      dragging = held;
      goTo(Math.round(fraction * timeline.log.length));
    },
  });
}
