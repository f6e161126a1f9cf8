import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A box is taken to be scrolled to its end when only this many pixels of padding are left. */
const END_SLACK = 12;

/**
 * Gives a box the attribute `data-more` while it can be scrolled further down, since a phone shows
 * no scroll bar to say so. It looks again whenever `contents` changes.
 */
export function useMoreBelow(box: RefObject<HTMLElement | null>, contents: unknown): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const mark = () => {
      const { scrollHeight, scrollTop, clientHeight } = element;
      element.toggleAttribute("data-more", scrollHeight - scrollTop - clientHeight > END_SLACK);
    };
    const observer = new ResizeObserver(mark);
    for (const it of [element, ...element.children]) observer.observe(it);
    element.addEventListener("scroll", mark);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", mark);
    };
  }, [contents]);
}
