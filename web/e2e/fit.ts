/** What is wrong with a screen's layout. `faultsOfFit` runs in the page, so it stands alone. */

export function faultsOfFit(): string[] {
  /** Boxes may touch by this many pixels, since they are placed at fractions of one. */
  const SLACK = 1.5;
  const SMALLEST_TEXT = 12;
  const SMALLEST_FIELD = 80;
  /** A longer word, such as a link, has to break somewhere. */
  const LONGEST_WORD = 18;
  /** Each of these lies over what is round it, on purpose. */
  const LAYERS = ".card, .reading ul, .pixels, .log";
  const BOXES = "button, header, dl, .note, .card, .menu";
  const CONTROLS = "header, .facts, .stage .pixels, .stage .board, .buttons:not(.moves) button, " +
    ".pad, .fire, .rewind";

  type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

  for (const animation of document.getAnimations()) animation.finish();
  const faults = new Set<string>();
  const report = (fault: string, { textContent }: Node, other?: Node) =>
    faults.add(
      `${fault}: "${textContent?.slice(0, 24)}" ${other?.textContent?.slice(0, 24) ?? ""}`,
    );
  const screen = document.querySelector(".menu") ?? document.querySelector("main")!;
  const all = (selector: string) => [...screen.querySelectorAll(selector)].filter(isShown);
  const boxOf = (it: Element | Range) => it.getBoundingClientRect();
  const fitsAcross = (a: Box, b: Box) => a.left > b.left - SLACK && a.right < b.right + SLACK;
  const fitsDown = (a: Box, b: Box) => a.top > b.top - SLACK && a.bottom < b.bottom + SLACK;
  const scrolls = once((it) => getComputedStyle(it).overflowY === "auto");
  const clips = once((it) => getComputedStyle(it).overflow !== "visible" && !it.matches("html"));
  const overlap = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** Each word asks the same about the elements round it, so the answers are kept. */
  function once<T>(find: (it: Element) => T): (it: Element) => T {
    const found = new Map<Element, T>();
    return (it) => found.get(it) ?? found.set(it, find(it)).get(it)!;
  }

  /** The element and those round it, from the inside out. */
  function lineage(it: Element | null): Element[] {
    return it ? [it, ...lineage(it.parentElement)] : [];
  }

  /** Words that are only for screen readers are cut away by a clip path. */
  function isShown(it: Element): boolean {
    return it.checkVisibility({ visibilityProperty: true }) &&
      lineage(it).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");
  }

  /** What can be scrolled into sight is not clipped, if the part that scrolls shows a line of it. */
  function isClipped(box: Box, inside: Element): boolean {
    let canScroll = false;
    return lineage(inside).some((it) => {
      if (!clips(it)) return false;
      canScroll ||= scrolls(it) && it.clientHeight >= SMALLEST_TEXT;
      return !fitsAcross(box, boxOf(it)) || !canScroll && !fitsDown(box, boxOf(it));
    });
  }

  /** The part of a box that has not been scrolled out of sight. */
  function inSight({ left, top, right, bottom }: Box, inside: Element): Box {
    const frames = lineage(inside).filter(scrolls).map(boxOf);
    top = Math.max(top, ...frames.map((it) => it.top));
    bottom = Math.min(bottom, ...frames.map((it) => it.bottom));
    return { left, top, right, bottom };
  }

  /** A line's box is taller than its ink, and may reach into the next line. */
  function inkOf({ left, top, right, bottom, height }: DOMRect): Box {
    return { left, right, top: top + height / 6, bottom: bottom - height / 6 };
  }

  const placed: { node: Node; box: Box; layer: Element | null }[] = [];

  function place(node: Node, box: Box, inside: Element) {
    if (isClipped(box, inside)) report("clipped", node);
    const own = { node, box: inSight(box, inside), layer: inside.closest(LAYERS) };
    for (const other of placed) {
      const collides = other.layer === own.layer && overlap(own.box, other.box);
      if (collides && !other.node.contains(node)) report("overlapping", node, other.node);
    }
    placed.push(own);
  }

  for (const it of all(CONTROLS)) place(it, boxOf(it), it.parentElement!);
  for (const it of [screen, ...all(".card")]) {
    if (isClipped(boxOf(it), it.parentElement!)) report("clipped", it);
  }

  const range = document.createRange();
  for (const parent of all("*:not(.log)")) {
    for (const text of [...parent.childNodes].filter((it) => it instanceof Text)) {
      if (!text.data.trim()) continue;
      const outer = parent.closest(BOXES);
      if (parseFloat(getComputedStyle(parent).fontSize) < SMALLEST_TEXT) report("too small", text);
      for (const { 0: word, index } of text.data.matchAll(/[^\s\-–/]+/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = [...range.getClientRects()].filter((it) => it.width > 0).map(inkOf);
        const mayBreak = word.length > LONGEST_WORD || text.data.includes("://");
        if (lines.length > 1 && !mayBreak) report("broken", text);
        for (const line of lines) {
          const isInside = !outer ||
            fitsAcross(line, boxOf(outer)) && (scrolls(outer) || fitsDown(line, boxOf(outer)));
          if (!isInside) report("outside its box", text);
          place(text, line, parent);
        }
      }
    }
  }

  for (const it of all(".stage :is(.pixels, .board)")) {
    if (it.clientHeight < SMALLEST_FIELD) report(`a field ${it.clientHeight} high`, it);
  }
  // Nobody can scroll while they steer. An offer, such as Next stage, means that they have stopped.
  for (const it of all(".offers button").length > 0 ? [] : all(".pad, .fire")) {
    if (!fitsDown(boxOf(it), boxOf(document.body))) report("a control out of sight", it);
  }
  for (const it of all(".totals")) {
    if (!fitsDown(boxOf(it), boxOf(it.parentElement!))) report("a score out of sight", it);
  }
  const ranks = all(".stage .rank");
  screen.querySelectorAll(".stage .ranks span").forEach((name, row) => {
    const { top, height } = boxOf(name);
    const middle = { ...boxOf(name), top: top + height / 2, bottom: top + height / 2 };
    if (!fitsDown(middle, boxOf(ranks[row]))) report("beside another rank", name);
  });
  return [...faults];
}

/** Runs in the page. The page sets its own classes at every frame, so this does so after each one. */
export function wear(classes) {
  const root = document.documentElement;
  globalThis.wearing?.disconnect();
  const put = () => root.className === classes || (root.className = classes);
  put();
  if (classes) (globalThis.wearing = new MutationObserver(put)).observe(root, { attributes: true });
}
