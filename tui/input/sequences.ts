// deno-lint-ignore-file no-control-regex
/**
 * Cuts a terminal's bytes into whole sequences. A read may end in the middle of one, above all over
 * SSH, and the rest must not be taken for letters. A paste comes out as one sequence, with its marks.
 * Stray bytes are dropped.
 */

/** An Escape that nothing follows within this time is the Escape key, not a sequence's start. */
const ESCAPE_MS = 45;
/** Any other unfinished sequence, or an unfinished paste, is dropped after this long. */
const PATIENCE_MS = 600;
/** No real sequence is longer. */
const MAX_SEQUENCE = 4096;
/** The most of a paste that is kept. It is twice as much as the longest link. */
const MAX_PASTE = 64_000;

const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

/**
 * An old-style mouse report, a Linux console's F key, CSI, SS3, or a string such as OSC.
 * Ctrl+C cuts a string short, so that Alt+], which begins like one, can never swallow it.
 */
const WHOLE =
  /\x1b(?:\[M.{3}|\[\[.|\[(?![M[])[0-?]*[ -/]*[@-~]|O[ -~]|[\]P_][^\x03\x07\x1b]*(?:\x07|\x1b\\))/sy;
const UNFINISHED = /\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O|[\]P_][^\x03\x07\x1b]*\x1b?)?$/sy;
/** The start of a sequence that something else has cut off. */
const BROKEN = /\x1b\[[0-?]*[ -/]*/y;
/** The rest of an arrow key's sequence or the like, without the Escape that begins it. */
const TAIL = /^(?:\[[0-?]*[A-~]|O[A-D]|_Gi=|P>\|)/;

/** The text of a sequence that is a paste. */
export function pastedText(sequence: string): string | undefined {
  if (!sequence.startsWith(PASTE_START)) return undefined;
  return sequence.slice(PASTE_START.length, -PASTE_END.length);
}

export interface Reader {
  /** Takes bytes, and gives the sequences and characters that are now whole. */
  feed(bytes: Uint8Array, now: number): string[];
  /**
   * When `expire` should be called, if anything is waiting. While an answer from the terminal is
   * expected, a lone Escape may be its start, and is given longer.
   */
  deadline(expectsAnswer?: boolean): number | undefined;
  /** Stops waiting for the rest of a sequence. A lone Escape comes out as the key. */
  expire(): string[];
}

export function createReader(): Reader {
  const decoder = new TextDecoder();
  let pending = "";
  let pasting = false;
  let pasted = "";
  let fedAt = 0;
  /**
   * Whether the last thing returned was a lone Escape. The rest of its sequence may still arrive.
   */
  let gaveEscape = false;

  function cut(text: string): string[] {
    const found: string[] = [];
    let at = 0;
    const match = (pattern: RegExp) => Object.assign(pattern, { lastIndex: at }).exec(text)?.[0];
    while (at < text.length) {
      if (pasting) {
        const end = text.indexOf(PASTE_END, at);
        pasting = end < 0;
        // The end mark may have been split, so the last few characters wait for the next read.
        const taken = pasting ? Math.max(at, text.length - PASTE_END.length) : end;
        pasted = (pasted + text.slice(at, taken)).slice(0, MAX_PASTE);
        at = taken;
        if (pasting) break;
        at += PASTE_END.length;
        found.push(PASTE_START + pasted + PASTE_END);
        continue;
      }
      const whole = match(WHOLE);
      if (!whole && match(UNFINISHED)) break;
      const broken = whole ? undefined : match(BROKEN);
      const piece = whole ?? broken ?? String.fromCodePoint(text.codePointAt(at)!);
      at += piece.length;
      if (piece === PASTE_START) [pasting, pasted] = [true, ""];
      else if (!broken && piece !== "\uFFFD") found.push(piece);
    }
    pending = text.length - at > MAX_SEQUENCE ? "" : text.slice(at);
    return found;
  }

  return {
    feed(bytes, now) {
      const text = decoder.decode(bytes, { stream: true });
      const late = gaveEscape && now - fedAt < PATIENCE_MS && TAIL.test(text);
      fedAt = now;
      gaveEscape = false;
      return cut((late ? "\x1b" : pending) + text);
    },
    deadline(expectsAnswer) {
      if (!pending && !pasting) return undefined;
      return fedAt + (pending === "\x1b" && !pasting && !expectsAnswer ? ESCAPE_MS : PATIENCE_MS);
    },
    expire() {
      gaveEscape = pending === "\x1b" && !pasting;
      pending = "";
      pasting = false;
      return gaveEscape ? ["\x1b"] : [];
    },
  };
}
