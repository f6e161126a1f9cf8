/** The terminal's loop: input goes to the app, the app's view goes to the screen, and it sleeps. */
import { setTimeout as sleep } from "node:timers/promises";
import { createApp, type Opener } from "../src/app/app.ts";
import type { AppEvent } from "../src/app/events.ts";
import { shortcutOf } from "../src/app/keys/key_press.ts";
import { trustedProtocol } from "../src/app/pixel_art.ts";
import type { Terminal } from "../src/app/ports.ts";
import { soonest } from "../src/app/screen.ts";
import type { Graphics, Protocol } from "../src/app/settings.ts";
import type { Flags } from "../src/app/shell.ts";
import { complain } from "../src/cli/main.ts";
import { messageOf } from "../src/core/problem.ts";
import { type FrameTiming, planFrame } from "./frame_timing.ts";
import { ANSWER_POLL_MS, createGraphicsLink } from "./graphics/link.ts";
import { RECEIPT } from "./graphics/receipts.ts";
import { createDecoder, type MouseEvent } from "./input/decode.ts";
import { createMouse } from "./input/mouse.ts";
import { createReader } from "./input/sequences.ts";
import type { NetworkFlags } from "./network.ts";
import { abilitiesOf } from "./output/abilities.ts";
import { createTitle } from "./output/title.ts";
import { symbolsAreNarrow, WIDTH_PROBE } from "./output/width_probe.ts";
import { createWriter } from "./output/writer.ts";
import { terminalPorts } from "./ports.ts";
import { createScreen } from "./screen.ts";
import { createSpeaker } from "./sound/speaker.ts";
import { HANG_UP_STATUS, type System } from "./system.ts";
import {
  giveBack,
  hasNoShell,
  requireTerminal,
  stopJob,
  takeOver,
  terminalSize,
  watchTerminal,
} from "./terminal.ts";
import { scenesOf } from "./views/frame.ts";
import { loadView, missingViews } from "./views/scenes.ts";

/** How long the first frame waits for the answer to the width probe. A later answer still counts. */
const PROBE_WAIT_MS = 100;
/** How long an exit waits for a terminal that has stopped reading or answering. */
const EXIT_WAIT_MS = 1500;
/** Deno erases a row as a thread loads its code, which it has usually done by then. */
const THREAD_LOAD_MS = 200;

export interface Startup {
  system: System;
  flags: Flags;
  ascii: boolean;
  /** What `--graphics` said. */
  graphics?: Graphics;
  levels?: string;
  network: NetworkFlags;
  /** Without one, the home menu opens. */
  opener?: Opener;
  record?: Terminal["record"];
}

/** Runs until the program ends. If the first screen can't be opened, it throws before drawing. */
export async function runInTerminal(
  { system, flags, ascii, graphics, levels, network, opener, record }: Startup,
): Promise<never> {
  requireTerminal();
  const reader = createReader();
  const decode = createDecoder();
  const mouse = createMouse();
  const abilities = abilitiesOf(Deno.env, ascii);
  /** Whether to avoid pictures. Only a protocol that is named by `--graphics` overrules this. */
  const wantsCharacters = ascii || Boolean(Deno.env.get("NO_COLOR"));
  const screen = createScreen(abilities, terminalSize);
  const writer = createWriter(() => end(HANG_UP_STATUS));
  const link = createGraphicsLink({
    writer,
    onChange(pictures) {
      screen.usePictures(pictures);
      screen.reset();
    },
  });
  const showTitle = createTitle(writer);
  const speaker = createSpeaker(system.sox, warn);
  const timing: FrameTiming = {};
  let phase: "starting" | "running" | "suspended" | "ending" = "starting";
  let answersProbes = false;
  let onProbeAnswer = takeWidth;
  let alarm: { time: number; timer: ReturnType<typeof setTimeout> } | undefined;

  const ports = terminalPorts({
    levels,
    network,
    warn,
    speaker,
    terminal: {
      record,
      quit: () => end(0),
      copy: (text) => writer.write(`\x1b]52;c;${btoa(text)}\x1b\\`),
      ringBell: () => writer.write("\x07"),
      pictureSupport: () => wantsCharacters ? undefined : link.support(),
    },
    wake: () => wakeBy(0),
    onThreadLoading() {
      screen.repaintBy(performance.now() + THREAD_LOAD_MS);
      wakeBy(screen.repaintTime());
    },
  });
  const app = createApp(ports, { ...flags, graphics }, performance.now());
  if (opener) await app.open(opener, performance.now());

  function warn(text: string) {
    handle({ type: "notice", text });
    wakeBy(0);
  }

  /**
   * Switches to the way of drawing that the test card, the flag or the settings ask for. Returns
   * promises for any code that must load first.
   */
  function followGraphics(testCard?: Protocol): Promise<unknown>[] {
    const wish = testCard ?? app.graphics();
    if (wish === "text" || wish === "auto" && wantsCharacters) return link.use(undefined);
    if (link.askOnce()) screen.reset();
    return link.use(wish === "auto" ? trustedProtocol(link.support(), app.settings) : wish);
  }

  /**
   * When to stop waiting for the rest of a sequence. Extra time is allowed for an answer only if
   * the terminal has answered before.
   */
  function readerDeadline() {
    return reader.deadline(answersProbes && link.expectsAnswer());
  }

  function wakeBy(time: number | undefined) {
    if (time === undefined || time >= (alarm?.time ?? Infinity)) return;
    clearTimeout(alarm?.timer);
    alarm = { time, timer: setTimeout(frame, Math.max(0, Math.ceil(time - performance.now()))) };
  }

  function frame() {
    clearTimeout(alarm?.timer);
    alarm = undefined;
    if (performance.now() >= (readerDeadline() ?? Infinity)) reader.expire().forEach(takeSequence);
    if (phase !== "running") return;
    // While the terminal isn't reading, the game stands still.
    if (writer.isBusy()) return void writer.write("").then(() => wakeBy(0));
    if (link.isStalled()) return wakeBy(performance.now() + ANSWER_POLL_MS);

    const now = performance.now();
    const due = app.update(now);
    const { drawNow, next } = planFrame(timing, due, now);
    // On a slow link the game goes on, and frames are skipped.
    if (link.isBehind()) return wakeBy(now + ANSWER_POLL_MS);
    if (drawNow) draw(now, due !== undefined);
    wakeBy(
      soonest(next, readerDeadline(), screen.repaintTime(), screen.pictures()?.nextFrame(now)),
    );
  }

  function draw(now: number, isMoving: boolean) {
    const view = app.view();
    showTitle(view.room?.call);
    const scenes = scenesOf(view);
    const loading = [
      ...followGraphics(view.menu?.testCard),
      ...missingViews(scenes).map(loadView),
      ...screen.pictures()?.load(scenes) ?? [],
    ];
    if (loading.length > 0) return void Promise.all(loading).then(frame);
    const output = screen.show(view, now, { isMoving, isSlow: link.isSlow() });
    if (output) link.send(output);
  }

  function handle(event: AppEvent) {
    app.handle(event, performance.now());
    timing.hadInput = true;
  }

  function takeSequence(sequence: string) {
    if (link.take(sequence)) return;
    for (const event of decode(sequence)) {
      if (event.type === "probe") onProbeAnswer(event.column);
      else if (phase !== "ending") takeEvent(event);
    }
  }

  function takeEvent(event: AppEvent | MouseEvent) {
    const shortcut = event.type === "key" && event.phase !== "up" && shortcutOf(event.key);
    if (shortcut === "ctrl+c") end(0);
    else if (shortcut === "ctrl+z" && system.canSuspend) suspend();
    else if (shortcut === "ctrl+l") redraw();
    else if (screen.isTooSmall() && event.type !== "releases") return;
    else {
      const mode = screen.pictures()?.mode;
      const pixels = mode?.pixelMouse ? mode.cell : undefined;
      const appEvent = event.type === "mouse"
        ? mouse(event, screen.canvas().targets, pixels)
        : event;
      if (appEvent) handle(appEvent);
    }
  }

  function takeWidth(column: number) {
    answersProbes = true;
    if (!symbolsAreNarrow(column)) screen.reset({ ascii: true });
    start();
  }

  function start() {
    if (phase !== "starting") return;
    phase = "running";
    redraw();
  }

  function redraw() {
    screen.reset();
    if (screen.isTooSmall()) handle({ type: "hide" });
    frame();
  }

  function resize() {
    if (phase === "starting" || phase === "running") link.askSize();
    redraw();
  }

  function leaveTerminal(): Promise<void> {
    showTitle(undefined);
    writer.write(screen.erase());
    const probeAnswered = answersProbes
      ? new Promise<void>((resolve) => onProbeAnswer = () => resolve())
      : undefined;
    return giveBack(system, writer, probeAnswered, link.settled());
  }

  async function suspend() {
    if (phase !== "running") return;
    handle({ type: "hide" });
    if (hasNoShell()) return warn("There is no shell to go back to, so Ctrl+Z only pauses.");
    phase = "suspended";
    app.update(performance.now());
    await leaveTerminal();
    if (phase !== "suspended") return;
    speaker.stop();
    try {
      stopJob();
    } catch (error) {
      handle({ type: "notice", text: `Can't suspend: ${messageOf(error)}` });
    }
    takeOver(system, writer);
    phase = "running";
    resize();
  }

  /** The game is stored first, since the terminal may have gone or stopped reading. */
  async function end(status: number, cause?: unknown) {
    if (phase === "ending") return;
    phase = "ending";
    const faults = cause === undefined ? [] : [messageOf(cause)];
    try {
      faults.push(...app.close());
    } catch (error) {
      faults.push(messageOf(error));
    }
    try {
      await Promise.race([leaveTerminal(), sleep(EXIT_WAIT_MS).then(link.settled)]);
      if (!writer.isBusy()) faults.forEach(complain);
    } finally {
      // After a hang-up, anything that touches the terminal may throw.
      speaker.stop();
      Deno.exit(status || Number(faults.length > 0));
    }
  }

  function input(bytes: Uint8Array) {
    const sequences = reader.feed(bytes, performance.now());
    sequences.forEach(takeSequence);
    // A receipt alone doesn't cause a frame. That frame would bring another receipt, and so on as
    // fast as the link allows.
    const onlyReceipts = sequences.length > 0 && sequences.every((it) => it === RECEIPT);
    if (onlyReceipts) wakeBy(readerDeadline());
    else frame();
  }

  takeOver(system, writer);
  watchTerminal(system, { input, end, redraw: resize, suspend });
  if (!abilities.ascii) writer.write(WIDTH_PROBE);
  followGraphics();
  setTimeout(start, abilities.ascii ? 0 : PROBE_WAIT_MS);
  // Only `end` leaves, by exiting.
  return new Promise(() => {});
}
