/** Playing the campaign: from stage to stage, with the cheat and debug mode. */
import { messageOf } from "../../core/problem.ts";
import {
  type BattleCityEvent,
  type BattleCityState,
  destroyPlayer,
  drawMap,
  grantLife,
  newGame,
  nextStage,
  type Stage,
} from "../../games/battle_city/mod.ts";
import { keysFor } from "../menus/help.ts";
import { awaiting } from "../navigation.ts";
import { actionScreen } from "../play/action_screen.ts";
import { restart } from "../play/commands.ts";
import { enterDebugMode, intervene, type Session } from "../play/session.ts";
import type { Items, Screen } from "../screen.ts";
import { audienceOf, type Flags, say, type Shell, whenReady } from "../shell.ts";
import { firstPlayable, type FoundStage, listStages } from "./campaign.ts";
import { hearPress, type Press } from "./codes.ts";
import { createLog, isDebugging, usesDebugStages } from "./debug.ts";
import { fixedParts, guide, respawnItems } from "./parts.ts";
import { reachStage } from "./progress.ts";
import { newWatch, poll } from "./reload.ts";
import { battleCityViewer } from "./viewer.ts";

/** What comes after a won stage. */
type Onward = "looking" | "victory" | { found: FoundStage } | { fault: string };

export function battleCityScreen(shell: Shell, session: Session<BattleCityState>): Screen {
  const { flags, ports } = shell;
  const presses: Press[] = [];
  const log = isDebugging(flags) ? createLog(shell) : undefined;
  const viewer = battleCityViewer(audienceOf(shell), (it) => log?.event(session.state.tick, it));
  const guideFor = guide(shell, session.state.mode);
  const isNew = session.opening === "running";
  let watch = newWatch(session.state.number, isNew ? session.state.stage : undefined);
  let onward: Onward | undefined;
  if (log) enterDebugMode(session);

  function debugOn(stages: Flags["debugOn"]) {
    flags.debugOn = stages;
    restart(shell, session, { stage: undefined });
  }

  /** The nearest stage that can be played, after this one or (-1) before it. */
  async function neighbour(way: 1 | -1) {
    const entries = await listStages(ports.stages, usesDebugStages(flags));
    const beyond = entries.filter(({ number }) => (number - session.state.number) * way > 0);
    return firstPlayable(ports.stages, way > 0 ? beyond : beyond.reverse(), (it) => say(shell, it));
  }

  function goTo({ stage, number }: FoundStage) {
    intervene(session, () => nextStage(session.state, stage, number));
    [watch, onward] = [newWatch(number, stage), undefined];
    log?.write(`stage ${number}`);
  }

  function reload(stage: Stage) {
    const { state } = session;
    const fresh = () =>
      state.outcome === "lost"
        ? newGame(stage, { ...state, seed: state.random })
        : nextStage(state, stage, state.number);
    intervene(session, fresh, "edited");
    onward = undefined;
    say(shell, "The stage file changed, so the stage starts again.");
  }

  function lookOnward() {
    const { state } = session;
    onward = "looking";
    const settle = (next: Onward) => session.state === state && (onward = next);
    whenReady(shell, screen, neighbour(1), (found) => {
      settle(found ? { found } : "victory");
      if (found && !log && !ports.stages.chosen) unlock(shell, found.number);
    }, (error) => settle({ fault: messageOf(error) }));
  }

  function meddle(act: (state: BattleCityState) => BattleCityEvent[], mark: "cheat" | "debug") {
    const { state } = session;
    intervene(session, () => {
      viewer.notice(state, act(state));
      return state;
    }, mark);
  }

  function debugKeys(write: (line: string) => void): Items {
    const jump = (way: 1 | -1) => () =>
      awaiting(shell, neighbour(way), (it) => it ? goTo(it) : write("no more stages that way"));
    return [
      { label: "Log the map", keys: ["t"], run: () => drawMap(session.state).forEach(write) },
      { label: "Destroy", keys: ["F1"], run: () => meddle((it) => destroyPlayer(it, 0), "debug") },
      { label: "Stage before", keys: ["-"], run: jump(-1) },
      { label: "Stage after", keys: ["="], run: jump(1) },
      { label: "Regular stages", keys: ["Insert", "i"], run: () => debugOn("regular stages") },
    ];
  }

  function endings(): Items {
    const { outcome, number } = session.state;
    const again = { keys: ["r"], run: () => restart(shell, session) };
    const retry = () => restart(shell, session, { retry: number });
    if (outcome === "lost") {
      return [
        { label: "Restart", hint: keysFor(shell, ["respawn"], 0), ...again },
        { label: "Retry this stage", keys: ["Enter"], run: retry },
      ];
    }
    if (onward === "victory") return [{ label: "Play again", ...again }];
    const next = typeof onward === "object" ? onward : undefined;
    if (!next) return [];
    if ("found" in next) {
      return [{
        label: "Next stage",
        keys: ["Enter"],
        run: () => goTo(next.found),
      }];
    }
    return [
      { label: "End the game here", keys: ["Enter"], run: () => onward = "victory" },
      { label: "Look again", keys: ["l"], run: lookOnward },
    ];
  }

  const screen: Screen = actionScreen(shell, session, {
    ...fixedParts(session.state),
    viewer,
    finished: () => session.state.outcome === "lost" || onward === "victory",
    offers: (press) => [...respawnItems(shell, session.state, press), ...endings()],
    secrets: () => log ? debugKeys(log.write) : [],
    overhear(stroke) {
      const code = hearPress(presses, stroke, shell.now);
      if (code === "life") meddle(grantLife, "cheat");
      if (code === "debug") debugOn("debug stages");
    },
    update() {
      if (session.state.outcome === "won" && !onward) lookOnward();
      const watched = watch;
      return poll(shell, screen, watch, (stage) => watched === watch && reload(stage));
    },
    dress: ({ card, message }) => ({
      ...guideFor(session.state.stage),
      message: watch.fault ??
        (typeof onward === "object" && "fault" in onward ? onward.fault : message),
      card: card && onward === "victory"
        ? { ...card, title: "Victory!", lines: ["That was the last stage. The city is safe."] }
        : card,
      log: log?.lines,
    }),
  });
  return screen;
}

/** Opens a stage of the shipped campaign in the picker. */
function unlock(shell: Shell, number: number): void {
  try {
    reachStage(shell.ports, number);
  } catch (error) {
    say(shell, `Couldn't store the stage reached: ${messageOf(error)}`);
  }
}
