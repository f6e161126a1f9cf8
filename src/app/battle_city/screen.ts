/** Playing the campaign: from stage to stage, with the cheat and debug mode. */
import type { GameEvent } from "../../core/rules.ts";
import type { Mark } from "../../core/save.ts";
import { type BattleCityCommand, stageCommand } from "../../games/battle_city/commands.ts";
import { type BattleCityState, drawMap, type Stage } from "../../games/battle_city/mod.ts";
import { DAILY_LENGTH } from "../files/generated_packs.ts";
import { mark } from "../files/playthrough.ts";
import { whileLoading } from "../menus/loading.ts";
import { say } from "../notices.ts";
import { stagesOf } from "../files/find_pack.ts";
import { actionGameScreen } from "../play/action_game.ts";
import { restart } from "../play/commands.ts";
import type { Launch } from "../play/game.ts";
import { dateOf } from "../play/generated_games.ts";
import { startDebugging } from "../play/keeper.ts";
import type { Items, Screen } from "../screen.ts";
import type { Flags, Shell } from "../shell.ts";
import type { Stat } from "../view.ts";
import type { FoundStage } from "./campaign.ts";
import { matchCode, type TimedPress } from "./codes.ts";
import { CONTROLS, guideOf, localDriver, respawnItems } from "./controls.ts";
import { createLog, isDebugging } from "./debug.ts";
import {
  decorateCard,
  findNeighbour,
  lookForNext,
  type Next,
  warnOfStagesAhead,
} from "./next_stage.ts";
import { newPoll, pollStage, STAGE_CHANGED } from "./reload.ts";
import { createRestarts } from "./restarts.ts";

/** A day's challenge shows how many stages it has. */
function outOfDay(stat: Stat): Stat {
  const [label, value, look] = stat;
  return label === "Stage" ? [label, `${value}/${DAILY_LENGTH}`, look] : stat;
}

export function battleCityScreen(shell: Shell, launch: Launch<BattleCityState>): Screen {
  const { flags, ports, notices } = shell;
  const { playthrough } = launch;
  const { timeline } = playthrough;
  const stages = stagesOf(ports, playthrough.pack!);
  const restarts = createRestarts(shell, launch, stages);
  const presses: TimedPress[] = [];
  const log = isDebugging(flags) ? createLog(ports) : undefined;
  let poll = newPoll(stages, timeline.state, launch.request && timeline.state.stage);
  let next: Next | undefined;
  if (log) startDebugging(shell, playthrough);
  const logEvents = (events: GameEvent[]) =>
    events.forEach((it) => log?.event(timeline.state.tick, it));
  const driver = localDriver(shell, launch, logEvents);

  function playCommand(command: BattleCityCommand, markAs?: Mark) {
    if (markAs) mark(playthrough, markAs);
    driver.playCommand(command);
  }

  function restartInDebugMode(debugOn: Flags["debugOn"]) {
    flags.debugOn = debugOn;
    restart(shell, launch, { stage: undefined });
  }

  function goTo({ stage, number }: FoundStage) {
    playCommand(stageCommand({ stage, number }));
    poll = newPoll(stages, timeline.state, stage);
    log?.write(`stage ${number}`);
  }

  function startEditedStage(stage: Stage) {
    const { outcome, number } = timeline.state;
    playCommand({ command: outcome === "lost" ? "retry" : "stage", number, stage }, "edited");
    say(notices, STAGE_CHANGED);
  }

  /**
   * What follows the stage, while it stands won. A rewind can undo the win before `next` is
   * cleared.
   */
  const nextNow = () => timeline.state.outcome === "won" ? next : undefined;

  function debugKeys(write: (line: string) => void): Items {
    const jump = (way: 1 | -1) => () =>
      whileLoading(shell, () => findNeighbour(shell, playthrough, way), (found) => {
        if (found) goTo(found);
        else write("no more stages that way");
      });
    return [
      { label: "Log the map", keys: ["t"], run: () => drawMap(timeline.state).forEach(write) },
      { label: "Destroy", keys: ["F1"], run: () => playCommand({ command: "destroy" }) },
      { label: "Stage before", keys: ["-"], run: jump(-1) },
      { label: "Stage after", keys: ["="], run: jump(1) },
      {
        label: "Regular stages",
        keys: ["Insert", "i"],
        run: () => restartInDebugMode("regular stages"),
      },
    ];
  }

  function resultItems(): Items {
    if (timeline.state.outcome === "lost") return restarts.afterLoss();
    const { stage, ending, fault } = nextNow() ?? {};
    const editPack = () => shell.followRoute(`/menu/battle-city/packs/${stages.pack.id}/edit`);
    return [
      stage && { label: "Next stage", keys: ["Enter"], run: () => goTo(stage) },
      !!fault && !!stages.isStored && { label: "Edit the pack", keys: ["Enter"], run: editPack },
      !!fault && !stages.isStored &&
      { label: "Try again", keys: ["Enter"], run: () => next = undefined },
      ...stage || ending ? restarts.afterWin(!stage) : [],
    ];
  }

  const screen: Screen = actionGameScreen(shell, launch, driver, {
    ...CONTROLS,
    isFinished: () => timeline.state.outcome === "lost" || Boolean(nextNow()?.ending),
    offers: () => [...respawnItems(shell, driver), ...resultItems()],
    restartItem: restarts.stageItem,
    shortcuts: () => log ? debugKeys(log.write) : [],
    onAnyKey(press) {
      const code = matchCode(presses, press, shell.now);
      if (code === "life") playCommand({ command: "life" }, "cheat");
      if (code === "debug") restartInDebugMode("debug stages");
    },
    decorateView: ({ card, message, stats }) => ({
      ...guideOf(shell, driver),
      stats: dateOf(launch) ? stats.map(outOfDay) : stats,
      message: poll.fault ?? nextNow()?.fault ?? message,
      card: card && decorateCard(card, nextNow()),
      log: log?.lines,
    }),
    update() {
      if (timeline.state.outcome !== "won") next = undefined;
      else next ??= lookForNext(shell, screen, playthrough);
      const polled = poll;
      const onChange = (stage: Stage) => polled === poll && startEditedStage(stage);
      return pollStage(shell, screen, poll, onChange);
    },
  });
  if (launch.request) warnOfStagesAhead(shell, screen, stages, timeline.state.number);
  return screen;
}
