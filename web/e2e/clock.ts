/** A fake clock for a page. It stands still until the test moves it on. */

export interface PageClock {
  /** Moves time on by one of a display's frames, again and again. */
  run(frames: number, hertz: number): Promise<void>;
  /** How many frames the page has asked for. */
  asked: number;
}

declare global {
  var pageClock: PageClock;
  /** How long after the last tap the next is dated. */
  var tapGapMs: number;
}

/**
 * Runs in the page, before its own scripts. Real frames still come, all at the same instant. A frame
 * that an animation asks for comes late, since with time standing still it seldom has anything new.
 */
export function installClock(): void {
  const IDLE_FRAME_MS = 200;
  const realFrame = requestAnimationFrame;
  const waiting: FrameRequestCallback[] = [];
  let now = 0;
  let awaited = false;
  let isInFrame = false;
  let idleFrame: ReturnType<typeof setTimeout> | undefined;

  function showFrame() {
    isInFrame = true;
    waiting.splice(0).forEach((callback) => callback(now));
    isInFrame = false;
  }

  function awaitRealFrame() {
    if (!awaited) realFrame(() => (awaited = false, showFrame()));
    awaited = true;
  }

  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    clearTimeout(idleFrame);
    if (isInFrame) idleFrame = setTimeout(awaitRealFrame, IDLE_FRAME_MS);
    else awaitRealFrame();
    return ++pageClock.asked;
  };
  globalThis.pageClock = {
    asked: 0,
    async run(frames, hertz) {
      const start = now;
      for (let frame = 1; frame <= frames; frame++) {
        now = start + frame * 1000 / hertz;
        showFrame();
      }
      // Preact renders in a microtask.
      await Promise.resolve();
    },
  };
}

/** Runs in the page. A test taps faster than anyone can read, so its taps are dated a second apart. */
export function spaceOutTaps(): void {
  let time = 0;
  globalThis.tapGapMs = 1000;
  addEventListener("pointerdown", (event) => {
    Object.defineProperty(event, "timeStamp", { value: time += tapGapMs });
  }, { capture: true });
}
