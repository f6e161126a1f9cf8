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
import { changeSettings } from "../menus/options.ts";
import { actionScreen } from "../play/action_screen.ts";
import { audienceOf, restart } from "../play/commands.ts";
import { awaiting } from "../play/launch.ts";
import { intervene, type Session } from "../play/session.ts";
import type { Items, Screen } from "../screen.ts";
import { say, type Shell, whenReady } from "../shell.ts";
import { firstPlayable, type FoundStage, listStages, usesDebugStages } from "./campaign.ts";
import { hearPress, type Press } from "./codes.ts";
import { fixedParts, guide, respawnItems } from "./parts.ts";
import { newWatch, poll } from "./reload.ts";
import { battleCityViewer } from "./viewer.ts";

const LOG_LINES = 40;

/** What comes after a won stage. */
type Onward = "looking" | "victory" | { found: FoundStage } | { fault: string };

export function battleCityScreen(shell: Shell, session: Session<BattleCityState>): Screen {
  const { flags, ports } = shell;
  const { mode } = session.state;
  const presses: Press[] = [];
  const logged: string[] = [];
  const viewer = battleCityViewer(audienceOf(shell), flags.debug ? logEvent : undefined);
  let watch = newWatch(session.state.number);
  let onward: Onward | undefined;
  if (flags.debug) intervene(session, () => session.state, "debug");

  function log(line: string) {
    logged.splice(0, logged.push(line) - LOG_LINES);
    ports.log(line);
  }

  function logEvent({ type, ...facts }: BattleCityEvent) {
    const words = Object.entries(facts).map(([key, value]) => ` ${key}=${value}`);
    log(`${session.state.tick} ${type}${words.join("")}`);
  }

  /** The nearest stage that can be played, after this one or (-1) before it. */
  async function neighbour(way: 1 | -1) {
    const entries = await listStages(ports.stages, usesDebugStages(flags));
    const beyond = entries.filter(({ number }) => (number - session.state.number) * way > 0);
    return firstPlayable(ports.stages, way > 0 ? beyond : beyond.reverse(), (it) => say(shell, it));
  }

  function goTo({ stage, number }: FoundStage) {
    intervene(session, () => nextStage(session.state, stage, number));
    [watch, onward] = [newWatch(number), undefined];
    if (flags.debug) log(`stage ${number}`);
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
      if (found) unlock(shell, found.number);
    }, (error) => settle({ fault: messageOf(error) }));
  }

  function meddle(act: (state: BattleCityState) => BattleCityEvent[], mark: "cheat" | "debug") {
    const { state } = session;
    intervene(session, () => {
      viewer.notice(state, act(state));
      return state;
    }, mark);
  }

  function debugKeys(): Items {
    const jump = (way: 1 | -1) => () =>
      awaiting(shell, neighbour(way), (it) => it ? goTo(it) : log("no more stages that way"));
    const regular = () => {
      flags.regularStages = true;
      restart(shell, session, { mode });
    };
    return [
      { label: "Log the map", keys: ["t"], run: () => drawMap(session.state).forEach(log) },
      { label: "Destroy", keys: ["F1"], run: () => meddle((it) => destroyPlayer(it, 0), "debug") },
      { label: "Stage before", keys: ["-"], run: jump(-1) },
      { label: "Stage after", keys: ["="], run: jump(1) },
      { label: "Regular stages", keys: ["Insert", "i"], run: regular },
    ];
  }

  function endings(): Items {
    const { outcome, number } = session.state;
    const again = { keys: ["r"], run: () => restart(shell, session) };
    const retry = () => restart(shell, session, { mode, stage: number });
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
    secrets: () => flags.debug ? debugKeys() : [],
    overhear(stroke) {
      const code = hearPress(presses, stroke, shell.now);
      if (code === "life") meddle(grantLife, "cheat");
      if (code !== "debug") return;
      Object.assign(flags, { debug: true, regularStages: false });
      restart(shell, session, { mode });
    },
    update() {
      if (session.state.outcome === "won" && !onward) lookOnward();
      const watched = watch;
      return poll(shell, screen, watch, (stage) => watched === watch && reload(stage));
    },
    dress: ({ card, message }) => ({
      ...guide(shell, session.state),
      message: watch.fault ??
        (typeof onward === "object" && "fault" in onward ? onward.fault : message),
      card: card && onward === "victory"
        ? { ...card, title: "Victory!", lines: ["That was the last stage. The city is safe."] }
        : card,
      log: flags.debug ? [...logged] : undefined,
    }),
  });
  return screen;
}

/** Opens a stage in the picker. Only honest play of the shipped campaign counts. */
function unlock(shell: Shell, number: number): void {
  const reached = (settings = shell.settings) => settings.reached["battle-city"] ?? 0;
  if (shell.flags.debug || shell.ports.stages.chosen || number <= reached()) return;
  changeSettings(shell, (it) => it.reached["battle-city"] = Math.max(number, reached(it)));
}
